package qboard.bench;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import qboard.game.PgnReader;
import qboard.game.Variant;
import qboard.json.GameJson;
import qboard.text.TextReader;

/** Replays a corpus of PGN files, and then a file of ten copies of it. */
final class ScalePgn {
    private static final Path CORPUS = Path.of("..", "shared", "corpus", "pgn");
    private static final int COPIES = 10;
    private static final int ROUNDS = 2;
    private static final int HEAP_SAMPLES = 10;

    private ScalePgn() {}

    /** With no files named, it takes the usual ones. */
    static void run(List<Path> named) throws IOException {
        List<Path> corpus = named.isEmpty() ? usualCorpus() : named;
        if (corpus.isEmpty()) {
            System.out.println("No PGN files are replayed; name some, as in 'src/bench/run scale games.pgn'");
            return;
        }
        Path small = joined(corpus, 1);
        Path large = joined(corpus, COPIES);
        int games = replay(small, game -> {});
        seconds(large); // Warms the compiler up.

        double smallSeconds = 0;
        double largeSeconds = 0;
        for (int round = 0; round < ROUNDS; round++) {
            smallSeconds += seconds(small) / ROUNDS;
            largeSeconds += seconds(large) / ROUNDS;
        }
        double smallHeap = report(small, games, smallSeconds);
        double largeHeap = report(large, games * COPIES, largeSeconds);
        System.out.printf(
                Locale.ROOT,
                "%d times the games, memory ratio %.2f, time ratio %.1f%n",
                COPIES,
                largeHeap / smallHeap,
                largeSeconds / smallSeconds);
    }

    private static List<Path> usualCorpus() throws IOException {
        if (!Files.isDirectory(CORPUS)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(CORPUS)) {
            return files.filter(file -> file.toString().endsWith(".pgn"))
                    .sorted()
                    .toList();
        }
    }

    private static Path joined(List<Path> corpus, int copies) throws IOException {
        Path joined = Files.createTempFile("qboard-scale", ".pgn");
        joined.toFile().deleteOnExit();
        try (OutputStream out = Files.newOutputStream(joined)) {
            for (int i = 0; i < copies * corpus.size(); i++) {
                Files.copy(corpus.get(i % corpus.size()), out);
                out.write('\n');
            }
        }
        return joined;
    }

    private static double seconds(Path file) {
        return Cpu.secondsFor(ProcessHandle.current(), () -> replay(file, game -> {}));
    }

    /** Returns the most heap that was still in use after a full collection, in the midst of reading. */
    private static double report(Path file, int games, double seconds) throws IOException {
        AtomicLong heap = new AtomicLong();
        replay(file, game -> {
            if (game % Math.max(1, games / HEAP_SAMPLES) == 0) {
                heap.accumulateAndGet(liveHeap(), Math::max);
            }
        });
        System.out.printf(
                Locale.ROOT,
                "%d games, %.1f MB: %.2f s, %.0f games a second, %.1f MB of live heap%n",
                games,
                Files.size(file) / 1e6,
                seconds,
                games / seconds,
                heap.get() / 1e6);
        return heap.doubleValue();
    }

    private static long liveHeap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    /** The work of {@code replay --json}. Returns the number of games. */
    private static int replay(Path file, IntConsumer afterGame) {
        int games = 0;
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        try (TextReader text = TextReader.open(file)) {
            for (PgnReader reader = new PgnReader(text, Variant.CLASSIC); reader.hasNext(); ) {
                nowhere.println(GameJson.of(reader.next().game()));
                afterGame.accept(++games);
            }
        }
        return games;
    }
}
