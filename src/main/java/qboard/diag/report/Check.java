package qboard.diag.report;

import java.util.List;
import java.util.stream.Collectors;
import qboard.text.Words;

/** One line of a report, and the faults behind it. */
public record Check(String name, Status status, String detail, List<Finding> faults) {
    private static final int SHORT_PLACE = 16;

    public enum Status {
        PASS,
        FAIL,
        NOT_TESTED
    }

    public static Check pass(String name, String detail) {
        return new Check(name, Status.PASS, detail, List.of());
    }

    public static Check notTested(String name, String why) {
        return new Check(name, Status.NOT_TESTED, why, List.of());
    }

    public static Check fail(String name, Finding fault) {
        return of(name, "", List.of(fault));
    }

    /** Passes, with this detail, unless there are faults. */
    public static Check of(String name, String detail, List<Finding> faults) {
        if (faults.isEmpty()) {
            return pass(name, detail);
        }
        String named = faults.stream()
                .map(fault -> fault.where().length() > SHORT_PLACE ? fault.kind() : fault.id())
                .distinct()
                .collect(Collectors.joining(", "));
        return new Check(name, Status.FAIL, named, List.copyOf(faults));
    }

    /** One line for a test of several stages. It passes only if they all did. */
    public static Check summary(String name, String detail, List<Check> stages) {
        List<Finding> faults =
                stages.stream().flatMap(stage -> stage.faults.stream()).toList();
        List<String> left = stages.stream()
                .filter(stage -> stage.status == Status.NOT_TESTED)
                .map(Check::name)
                .toList();
        return faults.isEmpty() && !left.isEmpty()
                ? notTested(name, "no fault so far; skipped " + Words.list(left, "and"))
                : of(name, detail, faults);
    }
}
