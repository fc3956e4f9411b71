package qboard.bench;

import static qboard.bench.Times.percentile;
import static qboard.testing.RunningService.ok;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import qboard.remote.Broker;
import qboard.remote.Channel;
import qboard.testing.Await;
import qboard.testing.RunningService;

/**
 * From a move on a board to a spectator of the wall, with a hall of boards and with one; and the wall's memory. The
 * argument is the number of boards.
 */
public final class WallBenchmark {
    private static final int BOARDS = 200;

    /** That of blitz: five minutes each for sixty moves. */
    private static final double PAUSE_MS = 5_000;

    private static final int ROUNDS = 5;
    private static final int ROUND_S = 8;
    private static final int WARM_UP_S = 15;
    private static final int RUSHES = 5;
    private static final int RUSH_S = 8;

    private WallBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        int boards = args.length > 0 ? Integer.parseInt(args[0]) : BOARDS;
        Path folder = Files.createTempDirectory(Path.of("target"), "wall");
        List<Double> alone = new ArrayList<>();
        List<Double> crowded = new ArrayList<>();
        try (SimulatedHall one = new SimulatedHall(folder.resolve("one"));
                SimulatedHall many = new SimulatedHall(folder.resolve("many"))) {
            // Both walls are warmed alike, or the one with little to do would be slow for that reason alone.
            one.seat(10);
            one.play(WARM_UP_S, 0);
            many.seat(boards);
            many.play(WARM_UP_S, 0);
            for (int round = 0; round < ROUNDS; round++) {
                // The lone board moves as often as the whole hall, and begins each round with no past.
                one.seat(1);
                alone.addAll(one.play(ROUND_S, PAUSE_MS / boards));
                crowded.addAll(many.play(ROUND_S, PAUSE_MS));
            }
            rush(many);
            sizes(many, boards);
            restart(many);
        }
        System.out.println("1 board: " + summary(alone));
        System.out.println(boards + " boards: " + summary(crowded));
        System.out.printf(
                "%d boards / 1, 99th percentiles: %.2f%n", boards, percentile(crowded, 99) / percentile(alone, 99));
        System.out.printf("%d boards / 1, medians: %.2f%n", boards, percentile(crowded, 50) / percentile(alone, 50));
    }

    /** With no pause between moves, so that hours of play pass through the wall. */
    private static void rush(SimulatedHall hall) throws IOException, InterruptedException {
        long moves = hall.moves.get();
        long bytes = hall.pushedBytes.get();
        double wallSeconds = 0;
        double brokerSeconds = Cpu.seconds(hall.broker.process());
        memory(hall);
        for (int rush = 0; rush < RUSHES; rush++) {
            wallSeconds -= hall.wall.cpuSeconds();
            hall.play(RUSH_S, 0);
            wallSeconds += hall.wall.cpuSeconds();
            memory(hall);
        }
        moves = hall.moves.get() - moves;
        System.out.printf(
                "a move costs %.2f ms of the wall's processor, %.2f ms of the broker's, and %d bytes to a spectator%n",
                1e3 * wallSeconds / moves,
                1e3 * (Cpu.seconds(hall.broker.process()) - brokerSeconds) / moves,
                (hall.pushedBytes.get() - bytes) / moves);
    }

    private static void memory(SimulatedHall hall) throws IOException {
        System.out.printf(
                "after %d moves and %d games: %.1f MiB live in the wall's heap, %.0f MiB resident%n",
                hall.moves.get(), hall.games.get(), hall.wall.liveMebibytes(), hall.wall.mebibytes("VmRSS"));
    }

    private static void sizes(SimulatedHall hall, int boards) {
        Map<String, Integer> sizes = new ConcurrentHashMap<>();
        Channel.Listener measuring = new Channel.Listener() {
            @Override
            public void heard(Channel.Heard message) {
                sizes.put(message.topic(), message.payload().length);
            }
        };
        try (Channel kept = new Broker(hall.settings).open(List.of("qboard/1/board/#"), measuring)) {
            Await.until("what the broker keeps", () -> sizes.size() == 3 * boards);
        }
        System.out.printf(
                "on the broker: %d bytes for a board's present, and %d for each past game%n",
                total(sizes, "/now") / boards, total(sizes, "/day") / Math.max(1, hall.games.get()));
    }

    private static long total(Map<String, Integer> sizes, String subject) {
        return sizes.entrySet().stream()
                .filter(size -> size.getKey().endsWith(subject))
                .mapToLong(Map.Entry::getValue)
                .sum();
    }

    private static void restart(SimulatedHall hall) throws IOException, InterruptedException {
        int results = results(hall.wall);
        try (Program second = hall.startWall()) {
            while (results(second) < results) {
                Thread.sleep(250);
            }
            System.out.printf(
                    "a new wall has all %d results %.1f s after its start%n", results, second.secondsSinceStart());
        }
    }

    private static int results(Program wall) {
        return ok(RunningService.at(wall.url(), () -> {}).get("/api/results"))
                .path("results")
                .size();
    }

    private static String summary(List<Double> millis) {
        return "median %.2f ms, 99th percentile %.2f ms, over %d moves"
                .formatted(percentile(millis, 50), percentile(millis, 99), millis.size());
    }
}
