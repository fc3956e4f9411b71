package qboard.diag.sensors;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import qboard.board.SensorMap;
import qboard.board.virtual.Fault;
import qboard.board.virtual.Fault.Kind;
import qboard.board.virtual.Scan;
import qboard.chess.Squares;
import qboard.config.ConfigFile;
import qboard.diag.Boards;
import qboard.diag.Report;
import qboard.diag.report.Finding;

/** The diagnosis sees only what the sensors say. {@code -Ddiag.boards=N} tries more boards of each kind. */
class SensorAccuracyTest {
    private static final int BOARDS = Integer.getInteger("diag.boards", 100);
    private static final List<Kind> KINDS = List.copyOf(EnumSet.range(Kind.STUCK_OPEN, Kind.STRONG_MAGNET));

    private static Fault draw(Kind kind, Random random) {
        int square = random.nextInt(64);
        int line = random.nextInt(8);
        return switch (kind) {
            case DEAD_ROW, DEAD_COLUMN, GROUNDED_ROW, GROUNDED_COLUMN -> new Fault(kind, line);
            case BRIDGED_ROWS, BRIDGED_COLUMNS -> new Fault(kind, line, (line + 1 + random.nextInt(7)) % 8);
            case BRIDGED_INPUTS -> new Fault(kind, square, (square + 1) % 64);
            case CROSSTALK -> new Fault(kind, square, pick(Fault.neighbours(square), random));
            case WEAK_MAGNET, STRONG_MAGNET -> new Fault(kind, pick(Squares.START, random));
            case MISSING_EXPANDER, MISADDRESSED_EXPANDER -> new Fault(kind, random.nextInt(5));
            default -> new Fault(kind, square);
        };
    }

    private static int pick(long squares, Random random) {
        return Squares.each(squares)[random.nextInt(Long.bitCount(squares))];
    }

    private static List<Kind> kinds(Scan scan) {
        return KINDS.stream().filter(kind -> kind.fits(scan)).toList();
    }

    private static List<String> names(List<Fault> faults) {
        return faults.stream().map(Fault::toString).sorted().toList();
    }

    @ParameterizedTest
    @EnumSource
    void namesEverySingleFault(Scan scan) {
        Random random = new Random(scan.ordinal());
        for (int board = 0; board < BOARDS / 2; board++) {
            List<Fault> faults =
                    List.of(draw(kinds(scan).get(board % kinds(scan).size()), random));
            assertThat(Boards.named(Boards.auto(scan, faults).sensors())).isEqualTo(names(faults));
        }
    }

    @Test
    void namesFaultsThatComeTogether() {
        Score all = new Score();
        for (Scan scan : Scan.values()) {
            Random random = new Random(100 + scan.ordinal());
            Score score = new Score();
            for (int board = 0; board < BOARDS; board++) {
                List<Fault> faults = Stream.generate(() ->
                                draw(kinds(scan).get(random.nextInt(kinds(scan).size())), random))
                        .distinct()
                        .limit(2 + board % 2)
                        .toList();
                score.add(scan, faults, all);
            }
            System.out.println(scan + ": " + score);
        }
        System.out.println("All: " + all);
        assertThat(all.named).isGreaterThanOrEqualTo(0.95 * all.planted);
        assertThat(all.cured).isGreaterThanOrEqualTo(0.99 * all.boards);
    }

    @ParameterizedTest
    @EnumSource
    void neverAccusesAHealthyBoardHoweverItIsWired(Scan scan) {
        Random random = new Random(200 + scan.ordinal());
        for (int board = 0; board < BOARDS / 10; board++) {
            List<String> map = new ArrayList<>(SensorMap.STRAIGHT.names());
            Collections.shuffle(map, random);
            ConfigFile file = Boards.config("[sensors]\nmap = [\"%s\"]\nrotation = %d\npolarity = \"%s\""
                    .formatted(String.join(" ", map), 90 * random.nextInt(4), board % 2 == 0 ? "normal" : "inverted"));
            assertThat(Boards.statuses(Boards.auto(file, scan, List.of()).sensors()))
                    .isNotEmpty()
                    .allMatch(check -> check.endsWith(" pass"));
        }
    }

    private static final class Score {
        private double boards;
        private double planted;
        /** In the first run, and as the likeliest cause. */
        private double named;
        /** Boards whose first run gave all their faults and no other. */
        private double exact;
        /** Boards left faultless by repairing what is listed and testing again, with no repair in vain. */
        private double cured;

        void add(Scan scan, List<Fault> faults, Score total) {
            Report report = Boards.auto(scan, faults).sensors();
            List<String> first = Boards.named(report).stream().sorted().toList();
            boolean isCured = isCured(scan, faults, report);
            for (Score score : List.of(this, total)) {
                score.boards++;
                score.planted += faults.size();
                score.named +=
                        (double) names(faults).stream().filter(first::contains).count();
                score.exact += first.equals(names(faults)) ? 1 : 0;
                score.cured += isCured ? 1 : 0;
            }
        }

        private static boolean isCured(Scan scan, List<Fault> faults, Report report) {
            List<Fault> left = new ArrayList<>(faults);
            for (Finding finding : report.faults()) {
                List<String> listed = Stream.concat(Stream.of(finding), finding.alternatives().stream())
                        .map(Finding::id)
                        .toList();
                if (faults.stream().noneMatch(fault -> listed.contains(fault.toString()))) {
                    return false;
                }
                left.removeIf(fault -> listed.contains(fault.toString()));
            }
            return left.isEmpty()
                    || (left.size() < faults.size()
                            && isCured(scan, left, Boards.auto(scan, left).sensors()));
        }

        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "%.0f boards; %.1f%% of faults named, %.1f%% of boards exact, %.1f%% cured",
                    boards,
                    100 * named / planted,
                    100 * exact / boards,
                    100 * cured / boards);
        }
    }
}
