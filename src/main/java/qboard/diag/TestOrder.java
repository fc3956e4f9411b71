package qboard.diag;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import qboard.diag.bench.Bench;
import qboard.diag.coin.CoinCheck;
import qboard.diag.protocol.ProtocolCheck;
import qboard.diag.report.Finding;
import qboard.diag.sensors.Wear;
import qboard.text.InputException;

/**
 * One of the tests and its options, as the command line and the page both ask for it.
 *
 * @param auto whether simulated hands follow the instructions
 * @param count the seconds of a watch or of the protocol's wait for a move, the windows of the coin, or the pings of the link; 0 for the usual
 * @param flag whether calibration saves without asking, the link shows its frames, or the wear is forgotten
 */
public record TestOrder(Test test, boolean auto, int count, boolean flag) {
    private static final int UNATTENDED_WATCH_SECONDS = 10;

    /** docs/troubleshooting.md describes each. */
    public enum Test {
        CHECKLIST(0, 0),
        WATCH(Integer.MAX_VALUE, 86_400),
        SENSORS(0, 0),
        LIGHTS(0, 0),
        CALIBRATE(0, 0),
        COIN(100, CoinCheck.MOST_WINDOWS),
        LINK(200, 100_000),
        PROTOCOL(0, 600),
        PARTS(0, 0),
        WEAR(0, 0),
        /** No test: the board is left alone until it is stopped, for another program to open. */
        LEND(0, 0);

        private final int usual;
        private final int most;

        Test(int usual, int most) {
            this.usual = usual;
            this.most = most;
        }

        /** The greatest count. */
        public int most() {
            return most;
        }

        public boolean opensBoard() {
            return this != PARTS && this != WEAR;
        }
    }

    public TestOrder {
        if (count < 0 || count > test.most) {
            throw new InputException("a count of " + count + " will not do", "give at most " + test.most);
        }
    }

    /** Why it cannot be run on this board by these means, in the words of the command line. */
    public Optional<String> objection(boolean virtual, boolean attended) {
        boolean guided = test == Test.SENSORS || test == Test.LIGHTS || test == Test.CALIBRATE;
        if (auto && !virtual && test.opensBoard()) {
            return Optional.of("--auto is for the virtual board; add --board virtual");
        } else if (guided && !auto && virtual) {
            return Optional.of(
                    "this is the virtual board; add --auto to watch it being tested, or choose --board pi or --board serial");
        } else if (guided && !auto && !attended) {
            return Optional.of("this test needs someone at the board; run it in a terminal (with ssh, use 'ssh -t')");
        }
        return Optional.empty();
    }

    /**
     * Runs it.
     *
     * @param config the file that calibration writes
     * @param lines takes edges and frames as they come
     */
    public Outcome run(
            Subject subject, Diagnosis diagnosis, Terminal terminal, Path config, Wear wear, Consumer<String> lines) {
        if ((test == Test.CALIBRATE || test == Test.PARTS)
                && subject.equipment().bought()) {
            throw new InputException(
                    "a " + subject.board().name() + " board names its own squares, and has no parts of ours",
                    "run 'qboard diag' to test it");
        }
        int times = count != 0
                ? count
                : test == Test.WATCH && !terminal.attended() && !auto ? UNATTENDED_WATCH_SECONDS : test.usual;
        return switch (test) {
            case CHECKLIST -> {
                Report report = diagnosis.checklist();
                yield wear.isEmpty() ? report : report.add(wear.check(subject.parts()));
            }
            case WATCH -> diagnosis.watch(1000L * times, lines);
            case SENSORS -> diagnosis.sensors();
            case LIGHTS -> diagnosis.lights();
            case CALIBRATE -> diagnosis.calibrate(config, flag);
            case COIN -> diagnosis.coin(times);
            case LINK -> diagnosis.link(times, flag ? Optional.of(lines) : Optional.empty());
            case PROTOCOL ->
                ProtocolCheck.run(
                        subject.board(),
                        subject.file().orThrow(),
                        Duration.ofSeconds(times),
                        () -> terminal.say(ProtocolCheck.LIFT_A_PIECE));
            case PARTS -> new PartsTable(subject.parts());
            case WEAR -> {
                if (flag) {
                    wear.forget();
                }
                yield wear.report(subject.parts());
            }
            case LEND -> {
                while (!Thread.currentThread().isInterrupted()) {
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(Bench.TICK_MS));
                }
                yield new Report();
            }
        };
    }

    private record PartsTable(Parts parts) implements Outcome {
        @Override
        public ObjectNode json() {
            return parts.json();
        }

        @Override
        public List<String> lines(boolean colour) {
            return parts.lines();
        }

        @Override
        public List<Finding> faults() {
            return List.of();
        }
    }
}
