package qboard.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import qboard.chess.Squares;
import qboard.testing.Emulator;
import qboard.testing.Players;
import qboard.testing.RunningService;

/**
 * From a reed's edge to the strip's latch, with Entanglement hints on show, beside {@link LatencyFloor}: on a Pi's chip
 * models, and through the Nano's real firmware and {@code ./qboard play}. The argument is the number of lifts.
 */
public final class LatencyBenchmark {
    /** Narrows some pieces and leaves most open, so that a lift has many moves and links to work out. */
    static final String OPENING = "e2e4 d7d5 b2b3 g7g6 d2d3 b7b6";

    private static final int LIFTS = 400;

    /** The time that people take from switching the board on to their first move, at the least. */
    private static final int FIRST_LIFT_AFTER_MS = 3_000;

    private static final List<String> LIFTED = List.of("a2a4", "c2c4", "f2f4", "g2g4", "h2h4");

    private interface Lift {
        double millis(String move) throws IOException;
    }

    private LatencyBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int lifts = args.length > 0 ? Integer.parseInt(args[0]) : LIFTS;
        onPi(lifts);
        onNano(lifts);
    }

    private static void onPi(int lifts) throws IOException, InterruptedException {
        try (Program qboard = Program.of(ModelPiProbe.class, folder().toString());
                Program floor = Program.of(ModelPiProbe.class)) {
            qboard.await(LatencyFloor.READY);
            floor.await(LatencyFloor.READY);
            Thread.sleep(FIRST_LIFT_AFTER_MS);
            compare(
                    "Pi",
                    move -> Double.parseDouble(qboard.ask(move)),
                    move -> Double.parseDouble(floor.ask(move)),
                    lifts);
        }
    }

    private static void onNano(int lifts) throws IOException {
        Path data = folder();
        Path config = Files.writeString(data.resolve("qboard.toml"), "[game]\nvariant = 'entanglement'\n");
        try (Emulator board = new Emulator();
                Emulator floorsBoard = new Emulator();
                Program floor = Program.of(LatencyFloor.class, floorsBoard.port());
                RunningService service = RunningService.start(play(board, data, config), data.resolve("stderr"))) {
            floor.await(LatencyFloor.READY);
            board.awaitLights("the pieces", lights -> lights.square(Squares.parse("h8")) != 0);
            board.pause(FIRST_LIFT_AFTER_MS);
            LatencyProbe qboard = new LatencyProbe(board);
            System.out.printf(Locale.ROOT, "Nano, first lift after starting: %.2f ms%n", qboard.lift(LIFTED.get(0)));

            board.pause(100);
            new Players(service, board, new Random(1), (game, choices, state) -> {}).play(OPENING);
            compare("Nano", qboard::lift, new LatencyProbe(floorsBoard)::lift, lifts);
        }
    }

    private static Path folder() throws IOException {
        return Files.createTempDirectory(Path.of("target"), "latency");
    }

    private static List<String> play(Emulator board, Path data, Path config) {
        return List.of(
                "./qboard",
                "play",
                "--board=serial:" + board.port(),
                "--port=0",
                "--data=" + data,
                "--config=" + config);
    }

    /** The two hosts take turns, so that a busy moment slows both. No lift is left out as a warm-up. */
    private static void compare(String board, Lift qboard, Lift floor, int lifts) throws IOException {
        List<Double> ours = new ArrayList<>();
        List<Double> least = new ArrayList<>();
        for (int lift = 0; lift < lifts; lift++) {
            String move = LIFTED.get(lift % LIFTED.size());
            ours.add(qboard.millis(move));
            least.add(floor.millis(move));
        }
        report(board + ", 99th percentile", Times.percentile(ours, 99), Times.percentile(least, 99));
        report(board + ", median", Times.percentile(ours, 50), Times.percentile(least, 50));
    }

    private static void report(String name, double ours, double floor) {
        System.out.printf(
                Locale.ROOT,
                "%s: qboard %.2f ms, floor %.2f ms, added %.2f ms, ratio %.2f%n",
                name,
                ours,
                floor,
                ours - floor,
                ours / floor);
    }
}
