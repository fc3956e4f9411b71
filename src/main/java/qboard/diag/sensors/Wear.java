package qboard.diag.sensors;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import qboard.board.virtual.Fault;
import qboard.chess.Squares;
import qboard.diag.Parts;
import qboard.diag.Report;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;
import qboard.diag.report.Layout;
import qboard.text.Json;

/** How each square has behaved in ordinary play, lately and before that. It is thread-safe. */
public final class Wear {
    public static final int VERSION = 1;

    /** After this many landings, about a dozen games, half of what is recent counts as earlier. */
    static final int PERIOD_LANDINGS = 1_000;

    /** A piece that slides into place may read on, off and on. */
    private static final int SETTLE_MS = 1_000;

    private static final int DROPOUTS_EXCUSED = 2;
    private static final int WORSE_FACTOR = 3;

    /** Fewer landings on a square say nothing about its bounce. */
    private static final int FEWEST_LANDINGS = 10;

    private static final int BOUNCES_EXCUSED_A_LANDING = 2;

    private final Counts recent = new Counts();
    private final Counts earlier = new Counts();
    private final long[] landedMs = new long[Squares.COUNT];
    private final Tally tally;

    /** The squares that have been emptied since the last landing. */
    private long inTheAir;

    private static final class Counts {
        private final int[] landings = new int[Squares.COUNT];
        private final int[] bounces = new int[Squares.COUNT];
        private final int[] dropouts = new int[Squares.COUNT];
        private final Map<String, int[]> columns =
                new TreeMap<>(Map.of("landings", landings, "bounces", bounces, "dropouts", dropouts));

        long play() {
            return IntStream.of(landings).asLongStream().sum();
        }

        ObjectNode json(int square) {
            ObjectNode json = Json.object();
            columns.forEach((name, column) -> json.put(name, column[square]));
            return json;
        }

        void read(int square, JsonNode json) {
            columns.forEach((name, column) ->
                    column[square] = Math.max(0, json.path(name).asInt()));
        }
    }

    /** Goes on from the {@link #squares} of an earlier run. */
    public Wear(int bounceMs, JsonNode squares) {
        tally = new Tally(bounceMs);
        read(squares);
    }

    private void read(JsonNode squares) {
        for (int square = 0; square < Squares.COUNT; square++) {
            recent.read(square, squares.path(Squares.name(square)).path("recent"));
            earlier.read(square, squares.path(Squares.name(square)).path("earlier"));
        }
    }

    /** While another piece is in the air, a blink may be a capture, and is not held against the square. */
    public synchronized void edge(long atMs, int square, boolean occupied) {
        inTheAir = occupied ? inTheAir & ~Squares.bit(square) : inTheAir | Squares.bit(square);
        switch (tally.edge(atMs, square, occupied)) {
            case Tally.BOUNCE -> recent.bounces[square]++;
            case Tally.DROPOUT ->
                recent.dropouts[square] += inTheAir != 0 || atMs - landedMs[square] < SETTLE_MS ? 0 : 1;
            default -> {
                if (occupied) {
                    inTheAir = 0;
                    landedMs[square] = atMs;
                    recent.landings[square]++;
                    age();
                }
            }
        }
    }

    private void age() {
        if (recent.play() < PERIOD_LANDINGS) {
            return;
        }
        recent.columns.forEach((name, column) -> {
            int[] older = Objects.requireNonNull(earlier.columns.get(name));
            for (int square = 0; square < Squares.COUNT; square++) {
                older[square] += column[square] - column[square] / 2;
                column[square] /= 2;
            }
        });
    }

    /** For after a repair. */
    public synchronized void forget() {
        read(Json.object());
    }

    public synchronized boolean isEmpty() {
        return recent.play() == 0 && IntStream.of(recent.dropouts).sum() == 0;
    }

    /** Each square's {@code recent} and {@code earlier} counts. */
    public synchronized ObjectNode squares() {
        ObjectNode squares = Json.object();
        for (int square = 0; square < Squares.COUNT; square++) {
            ObjectNode counts = squares.putObject(Squares.name(square));
            counts.set("recent", recent.json(square));
            counts.set("earlier", earlier.json(square));
        }
        return squares;
    }

    public synchronized Check check(Parts parts) {
        if (isEmpty()) {
            return Check.notTested("wear", "nothing has been played since the counts began");
        }
        List<Finding> faults = new ArrayList<>();
        for (int square = 0; square < Squares.COUNT; square++) {
            Finding repair = new Repairs(parts).of(new Fault(Fault.Kind.CHATTER, square));
            complaint(square)
                    .ifPresent(cause -> faults.add(Finding.of(
                                    "wear",
                                    repair.where(),
                                    cause,
                                    repair.remedy() + " Then run 'qboard diag wear --forget'.")
                            .measured(repair.part(), repair.meter())));
        }
        return Check.of("wear", "no square has misbehaved in the last " + recent.play() + " landings", faults);
    }

    private Optional<String> complaint(int square) {
        String name = Squares.name(square);
        long dropouts = recent.dropouts[square];
        if (dropouts > DROPOUTS_EXCUSED) {
            boolean worse = earlier.play() > 0
                    && dropouts * earlier.play() >= WORSE_FACTOR * recent.play() * earlier.dropouts[square];
            return Optional.of(name + (worse ? " is getting worse" : " keeps dropping out")
                    + ": its piece has vanished " + dropouts + " times lately with nothing moving"
                    + (earlier.play() > 0 ? ", and " + earlier.dropouts[square] + " times in all earlier play." : "."));
        }
        if (Math.min(recent.landings[square], earlier.landings[square]) < FEWEST_LANDINGS) {
            return Optional.empty();
        }
        double now = (double) recent.bounces[square] / recent.landings[square];
        double before = (double) earlier.bounces[square] / earlier.landings[square];
        return now > BOUNCES_EXCUSED_A_LANDING && now >= WORSE_FACTOR * before
                ? Optional.of(String.format(
                        Locale.ROOT,
                        "%s is getting worse: it bounces %.1f times a landing, up from %.1f.",
                        name,
                        now,
                        before))
                : Optional.empty();
    }

    public synchronized Report report(Parts parts) {
        Report report = new Report(check(parts));
        report.figures().set("squares", squares());
        List<String> grid = Layout.grid(
                9,
                square -> " %-8s"
                        .formatted(
                                recent.bounces[square] + recent.dropouts[square] == 0
                                        ? "."
                                        : Watch.brief(recent.bounces[square]) + "/"
                                                + Watch.brief(recent.dropouts[square])));
        grid.replaceAll(String::stripTrailing);
        grid.add("    2/1 bounces/dropouts in recent play");
        return report.note(grid);
    }
}
