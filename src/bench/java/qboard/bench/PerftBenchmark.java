package qboard.bench;

import java.util.List;
import java.util.Locale;
import qboard.chess.Perft;
import qboard.chess.Position;

/** Counts the paths from the start position, in turn with Stockfish. Neither makes the last move or has a hash. */
public final class PerftBenchmark {
    private static final int DEPTH = 6;
    private static final long PATHS = 119_060_324;
    private static final int WARM_UP_ROUNDS = 2;
    private static final int ROUNDS = 10;

    private PerftBenchmark() {}

    public static void main(String[] args) {
        try (Stockfish stockfish = new Stockfish()) {
            double ours = 0;
            double theirs = 0;
            for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
                double our = Cpu.secondsFor(ProcessHandle.current(), () -> check(Perft.count(Position.START, DEPTH)));
                double their = Cpu.secondsFor(stockfish.process(), () -> check(count(stockfish)));
                ours += round < 0 ? 0 : our / ROUNDS;
                theirs += round < 0 ? 0 : their / ROUNDS;
            }
            report("qboard", ours);
            report(stockfish.name(), theirs);
            System.out.println("Not like for like: Stockfish lists the moves of the last ply, while qboard only counts"
                    + " them. This Stockfish is built " + (usesPopcnt(stockfish) ? "with" : "without")
                    + " POPCNT, which Java uses where the processor has it.");
            System.out.printf(Locale.ROOT, "perft %d, our speed over Stockfish's: %.2f%n", DEPTH, theirs / ours);
        }
    }

    private static boolean usesPopcnt(Stockfish stockfish) {
        return stockfish.ask("compiler\nisready", "readyok").stream().anyMatch(line -> line.contains("POPCNT"));
    }

    private static long count(Stockfish stockfish) {
        String total = "Nodes searched: ";
        List<String> answer = stockfish.ask("position startpos\ngo perft " + DEPTH, total);
        return Long.parseLong(answer.get(answer.size() - 1).substring(total.length()));
    }

    private static void check(long paths) {
        if (paths != PATHS) {
            throw new IllegalStateException("counted " + paths + " paths, not " + PATHS);
        }
    }

    private static void report(String name, double seconds) {
        System.out.printf(
                Locale.ROOT, "%s: %.3f s, %.0f million paths a second%n", name, seconds, PATHS / seconds / 1e6);
    }
}
