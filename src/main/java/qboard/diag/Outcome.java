package qboard.diag;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import qboard.diag.report.Finding;

/** What a command of diagnosis prints. */
public interface Outcome {
    ObjectNode json();

    List<String> lines(boolean colour);

    List<Finding> faults();
}
