package qboard.diag.sensors;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import qboard.board.virtual.Fault;
import qboard.chess.Squares;
import qboard.diag.Parts;
import qboard.diag.bench.Bench;
import qboard.diag.bench.Guide;
import qboard.diag.bench.Reading;
import qboard.diag.bench.Title;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;
import qboard.diag.report.Layout;

/** The guided test of the reeds: an empty board, every square, every piece, and ghost patterns. */
public final class SensorCheck {
    private static final String SQUARES = "squares";

    private static final int MOST_FOLLOW_UPS = 16;
    /** No two share a rank or file, so that no fault of one line can spoil two. */
    private static final List<String> TRIAL_SQUARES = List.of("d4", "e6", "f3", "c5", "g7", "b2", "h1", "a8");

    private static final List<String> TRIAL_PIECES = List.of("e1", "d1", "e8", "d8");
    /** Each staircase is three squares wide, so these three cover the board. */
    private static final List<Integer> STAIRCASE_SHIFTS = List.of(0, 3, 5);

    private final Bench bench;
    private final Guide guide;
    private final Parts parts;
    private final Evidence evidence;
    private final Inference inference;
    private final Magnets magnets;
    private Reading empty = Reading.steady(0);
    private int tester = Squares.parse(TRIAL_PIECES.get(0));
    private long walked;
    private long good;
    private long misplaced;

    public SensorCheck(Bench bench, Guide guide) {
        this.bench = bench;
        this.guide = guide;
        parts = bench.parts();
        evidence = new Evidence(parts, bench.unread());
        inference = new Inference(evidence, parts.scan());
        magnets = new Magnets(bench, guide);
    }

    public List<Check> run() {
        if (!observe(
                new Title(stage(1, "the empty board")),
                "Take every piece off the board, well away from it, and press Enter.",
                0)) {
            return List.of(Check.notTested(SQUARES, "skipped"));
        }
        empty = evidence.of(0).orElseThrow();
        Optional<Finding> obstacle = chooseTester().or(this::walk);
        if (obstacle.isPresent()) {
            return List.of(Check.fail(SQUARES, obstacle.get()));
        }
        Check pieces = magnets.test(stage(3, "every piece"), empty, good);
        boolean diodesTested = parts.isMatrix() && ghostPatterns();
        List<Fault> faults = followUp(diodesTested);
        bench.darken();
        return new SensorVerdict(parts, evidence, inference, parts.squares(bench.unread()))
                .checks(faults, walked, pieces, diodesTested);
    }

    private String stage(int number, String name) {
        return "Stage " + number + " of " + (parts.isMatrix() ? 4 : 3) + ": " + name;
    }

    /** Finds a piece that closes one reed cleanly, or a bad magnet would make every square look bad. */
    private Optional<Finding> chooseTester() {
        long changed = 0;
        List<String> squares = TRIAL_SQUARES.stream()
                .filter(name -> !Squares.has(parts.squares(bench.unread()), Squares.parse(name)))
                .toList();
        for (int trial = 0; trial < squares.size(); trial++) {
            int piece = Squares.parse(TRIAL_PIECES.get(trial % TRIAL_PIECES.size()));
            String square = squares.get(trial);
            String text = (trial == 0 ? "Put " : "That was not a clean reading. Instead, put ") + Magnets.name(piece)
                    + " (or any one magnet) on " + square + ". If nothing happens, press Enter.";
            Optional<Guide.Done> done = guide.perform(
                    Guide.Step.arrange(
                            new Title(stage(2, "every square")),
                            text,
                            Squares.bit(Squares.parse(square)),
                            List.of(piece)),
                    closed -> ((closed ^ empty.ever()) & ~empty.flickering()) != 0);
            if (done.isEmpty()) {
                return Optional.empty();
            }
            long now = done.get().reading().changedFrom(empty);
            changed |= now;
            if (Long.bitCount(now) == 1) {
                tester = piece;
                return polarityFault();
            }
        }
        return changed != 0 ? Optional.empty() : Optional.of(noSignal());
    }

    private Finding noSignal() {
        String cause = "No sensor changed for any piece tried.";
        if (!parts.ours()) {
            return Finding.of(
                    "no-signal",
                    "every square",
                    cause,
                    "Check the sensors' supply and wiring, and that these pieces suit them.");
        }
        return Finding.of(
                        "no-signal",
                        "every square",
                        cause,
                        parts.isMatrix()
                                ? "See that P1 is in J1 and P2 in J2, and that the diodes' bands face away from the reeds."
                                : "Join the reeds' common wire to the expanders' ground.")
                .measured(
                        parts.reed(0),
                        "Power off. Across " + parts.reed(0)
                                + ", a piece on a1 should give under 1 ohm. If not, the magnets are too weak or too far up.");
    }

    private Optional<Finding> polarityFault() {
        long readEmpty = ~parts.wiring().occupiedSquares(empty.ever()) & ~parts.squares(bench.unread());
        if (Long.bitCount(readEmpty) > 8) {
            return Optional.empty();
        }
        return Optional.of(Finding.of(
                "polarity",
                "every square",
                "The empty board reads as full, and a piece empties its square.",
                "Change polarity under [sensors], or run 'qboard diag calibrate'."));
    }

    /** Snakes along the ranks, so that the next square is always beside the last. */
    private Optional<Finding> walk() {
        for (int step = 0; step < Squares.COUNT; step++) {
            int square = step / 8 % 2 == 0 ? step : step ^ 7;
            long sensor = parts.sensors(Squares.bit(square));
            if ((sensor & bench.unread()) != 0) {
                continue;
            }
            boolean blind = Squares.has(parts.wiring().occupiedSquares(empty.ever()), square);
            String text = "Move that piece to " + Squares.name(square) + " and let go. "
                    + (blind
                            ? "This square reads as full already, so press Enter."
                            : "If nothing happens, press Enter.");
            bench.light(Squares.bit(square), Bench.DIM << 8);
            Optional<Guide.Done> done = guide.perform(
                    Guide.Step.arrange(
                            new Title(stage(2, "every square"), step, Squares.COUNT),
                            text,
                            Squares.bit(square),
                            List.of(tester)),
                    closed -> ((closed ^ empty.ever()) & sensor) != 0);
            if (done.isEmpty()) {
                break;
            }
            evidence.add(sensor, done.get().reading());
            long changed = done.get().reading().changedFrom(empty);
            walked |= Squares.bit(square);
            good |= changed == sensor && (done.get().reading().flickering() & sensor) == 0 ? Squares.bit(square) : 0;
            misplaced |= changed != sensor && Long.bitCount(changed) == 1 ? Squares.bit(square) : 0;
            // Bridges and ghosts also answer for other squares, but they leave some squares reading as themselves.
            if (good == 0 && Long.bitCount(misplaced) >= 12) {
                return Optional.of(SensorVerdict.wrongMap(misplaced));
            }
        }
        return Optional.empty();
    }

    /** In a staircase, every piece is the corner of an open rectangle, so a diode that leaks shows a ghost. */
    private boolean ghostPatterns() {
        for (int pattern = 0; pattern < STAIRCASE_SHIFTS.size(); pattern++) {
            long sensors = 0;
            for (int row = 0; row < 8; row++) {
                for (int step = 0; step < 3; step++) {
                    sensors |= Squares.bit(8 * row + (row + step + STAIRCASE_SHIFTS.get(pattern)) % 8);
                }
            }
            Title title = new Title(stage(4, "ghost patterns"), pattern, STAIRCASE_SHIFTS.size());
            if (!observe(
                    title,
                    "Put 24 pieces on the marked squares and none elsewhere, and press Enter. With too few pieces, skip this stage.",
                    sensors)) {
                return false;
            }
        }
        return true;
    }

    private List<Fault> followUp(boolean diodesTested) {
        FollowUps followUps = new FollowUps(parts, evidence, inference);
        List<Fault> faults = inference.explain();
        for (int round = 1; round <= MOST_FOLLOW_UPS; round++) {
            Optional<Long> next = followUps.next(faults, diodesTested);
            if (next.isEmpty()
                    || !observe(
                            new Title("A closer look, number " + round),
                            closerLook(parts.squares(next.get())),
                            next.get())) {
                break;
            }
            if (!evidence.against(faults).isEmpty() || faults.stream().anyMatch(isNeedlessIn(faults))) {
                faults = inference.explain();
            }
        }
        return faults;
    }

    private Predicate<Fault> isNeedlessIn(List<Fault> faults) {
        return fault ->
                evidence.against(Inference.without(faults, List.of(fault))).isEmpty();
    }

    private static String closerLook(long squares) {
        return squares == 0
                ? "Take every piece off the board, and press Enter."
                : "Put " + (Long.bitCount(squares) == 1 ? "a piece on " : "pieces on ") + Layout.squares(squares)
                        + " and none elsewhere. Let go, and press Enter.";
    }

    private boolean observe(Title title, String text, long sensors) {
        long squares = parts.squares(sensors);
        List<Integer> sound = magnets.sound();
        String warning = sound.size() < Long.bitCount(Squares.START) && squares != 0
                ? " Leave out the pieces that read wrong."
                : "";
        bench.light(squares, Bench.DIM << 8);
        Optional<Guide.Done> done = guide.perform(
                Guide.Step.arrange(title, text + warning, squares, sound.isEmpty() ? List.of(tester) : sound),
                Guide.ON_ENTER);
        done.ifPresent(step -> evidence.add(sensors, step.reading()));
        return done.isPresent();
    }
}
