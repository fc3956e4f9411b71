package qboard.bench;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** How long the entanglement solver takes for a position. */
public final class SolverBenchmark {
    private static final int SCOUTING_ROUNDS = 100;

    private final List<SolverCase> cases = SolverCase.all();

    private SolverBenchmark() {}

    public static void main(String[] args) throws RunnerException {
        new SolverBenchmark().run();
    }

    private void run() throws RunnerException {
        double mean = microseconds("solver", "all", "mean of " + cases.size() + " positions");
        microseconds("withSharesAndLinks", "all", "with the shares and links of every piece");

        int index = slowest();
        SolverCase slowest = cases.get(index);
        String which = String.valueOf(index);
        microseconds("solver", which, "the slowest (game " + slowest.seed() + ", ply " + slowest.ply() + ")");
        microseconds("withSharesAndLinks", which, "with the shares and links of every piece");

        int longGames = SolverWork.select(cases, "late").size();
        microseconds("solver", "early", "ply " + SolverWork.EARLY_PLY + " of the " + longGames + " long games");
        microseconds("solver", "late", "ply " + SolverWork.LATE_PLY + " of the same games");

        System.out.printf(Locale.ROOT, "microseconds for a position's identities and moves: %.1f%n", mean);
    }

    /** Prints and returns the mean time for a position. */
    private double microseconds(String work, String which, String title) throws RunnerException {
        Options options = new OptionsBuilder()
                .include(SolverWork.class.getName() + "." + work + "$")
                .param("which", which)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.MICROSECONDS)
                .warmupIterations(3)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(10)
                .measurementTime(TimeValue.milliseconds(400))
                .forks(1)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        Result<?> result = new Runner(options).runSingle().getPrimaryResult();
        int positions = SolverWork.select(cases, which).size();
        double mean = result.getScore() / positions;
        System.out.printf(Locale.ROOT, "%s: %.2f +- %.2f us%n", title, mean, result.getScoreError() / positions);
        return mean;
    }

    /** The index of the position whose best time is the longest. JMH would need an hour to look at each. */
    private int slowest() {
        long[] bestNanos = new long[cases.size()];
        Arrays.fill(bestNanos, Long.MAX_VALUE);
        for (int round = 0; round < SCOUTING_ROUNDS; round++) {
            for (int i = 0; i < cases.size(); i++) {
                long start = System.nanoTime();
                if (SolverWork.answer(cases.get(i).reach()) == 0) {
                    throw new IllegalStateException("position " + i + " has no pieces");
                }
                bestNanos[i] = Math.min(bestNanos[i], System.nanoTime() - start);
            }
        }
        return IntStream.range(0, cases.size())
                .boxed()
                .max(Comparator.comparingLong(i -> bestNanos[i]))
                .orElseThrow();
    }
}
