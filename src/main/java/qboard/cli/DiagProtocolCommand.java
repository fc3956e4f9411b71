package qboard.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;
import qboard.diag.Terminal;
import qboard.diag.TestOrder;

@Command(name = "protocol", description = "Holds your own firmware to the serial protocol, rule by rule.")
final class DiagProtocolCommand implements Callable<Integer> {
    private static final int ATTENDED_SECONDS = 20;

    @Spec
    private CommandSpec spec;

    @ParentCommand
    private DiagCommand diag;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "How long to wait for a piece to move. Default: 20, or 0 with no terminal.")
    private @Nullable Integer seconds;

    @Override
    public Integer call() {
        PrintWriter err = spec.commandLine().getErr();
        int patience = seconds != null ? seconds : Terminal.system(err).attended() ? ATTENDED_SECONDS : 0;
        if (patience < 0 || patience > TestOrder.Test.PROTOCOL.most()) {
            throw new ParameterException(
                    spec.commandLine(),
                    "--seconds " + patience + " will not do; give a number from 0 to "
                            + TestOrder.Test.PROTOCOL.most());
        }
        return diag.run(TestOrder.Test.PROTOCOL, patience, false);
    }
}
