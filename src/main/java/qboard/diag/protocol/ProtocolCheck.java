package qboard.diag.protocol;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import qboard.board.DeviceException;
import qboard.board.serial.Conformance;
import qboard.board.serial.Conformance.Verdict;
import qboard.board.serial.Line;
import qboard.config.BoardChoice;
import qboard.config.Config;
import qboard.diag.Report;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;
import qboard.diag.report.Layout;
import qboard.driver.SerialDriver;
import qboard.driver.TcpDriver;
import qboard.text.InputException;
import qboard.text.Words;

/** Tells a firmware's author which rules it breaks, with what was sent and what came back. */
public final class ProtocolCheck {
    public static final String LIFT_A_PIECE = "Lift a piece, or put one on the board.";

    private ProtocolCheck() {}

    /**
     * Opens the board's port or socket, and closes it again.
     *
     * @param patience how long to wait for a piece to move, after {@code askForLift} has shown {@link #LIFT_A_PIECE}
     * @throws InputException for a board that does not speak the protocol
     */
    public static Report run(BoardChoice board, Config config, Duration patience, Runnable askForLift) {
        boolean tcp = board.driver() instanceof TcpDriver;
        if (!tcp && !(board.driver() instanceof SerialDriver)) {
            throw new InputException(
                    "a " + board.name() + " board does not speak the serial protocol",
                    "add --board serial:PORT or --board tcp:HOST:PORT");
        }
        String address = board.port().orElseGet(() -> onlyPort(board.driver().ports(config.setup(board))));
        try {
            return report(
                    Conformance.check(tcp ? Line.tcp() : Line.serial(config.baud()), address, patience, askForLift));
        } catch (IOException closed) {
            DeviceException why = DeviceException.of(closed);
            return new Report(Check.fail("link", Finding.ofClauses("no-link", address, why.problem(), why.remedy())));
        }
    }

    /** A search goes by the handshake, which is among the things in doubt. */
    private static String onlyPort(List<String> ports) {
        if (ports.size() != 1) {
            throw new InputException(
                    ports.isEmpty()
                            ? "no USB serial port looks like the board's"
                            : "the board may be on " + Words.list(ports, "or"),
                    "name its port with --board serial:PORT");
        }
        return ports.get(0);
    }

    private static Report report(List<Verdict> verdicts) {
        Report report = new Report(verdicts.stream().map(ProtocolCheck::check).toList());
        ObjectNode exchanges = report.figures().putObject("exchanges");
        List<String> lines = new ArrayList<>();
        for (Verdict verdict : verdicts) {
            if (verdict.outcome() == Conformance.Outcome.BROKEN) {
                ArrayNode exchange = exchanges.putArray(verdict.rule());
                lines.add("The last words under '" + verdict.rule() + "' (> was sent, < came back):");
                for (String line : verdict.exchange()) {
                    exchange.add(line);
                    lines.addAll(Layout.hanging("  " + line.substring(0, 2), line.substring(2)));
                }
            }
        }
        return report.note(lines);
    }

    private static Check check(Verdict verdict) {
        return switch (verdict.outcome()) {
            case KEPT -> Check.pass(verdict.rule(), verdict.demand());
            case UNTRIED -> Check.notTested(verdict.rule(), verdict.detail());
            case BROKEN ->
                Check.fail(
                        verdict.rule(),
                        Finding.of(
                                "protocol",
                                verdict.rule(),
                                verdict.detail(),
                                verdict.demand() + " See '" + verdict.rule() + "' in firmware-protocol/README.md."));
        };
    }
}
