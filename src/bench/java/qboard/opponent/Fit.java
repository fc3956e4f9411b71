package qboard.opponent;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Moves the weights toward the least squared error of the expected result, by Adam's gradient descent. */
final class Fit {
    private static final int EPOCHS = 12;
    private static final int BATCH = 512;
    private static final double FIRST_STEP_CENTIPAWNS = 2;

    /** A pull toward 0, so that what is seldom seen gets no wild weight. */
    private static final double RIDGE = 1e-9;

    /** A pull of each weight's two phases toward each other. */
    private static final double ALIKE = 4e-9;

    /** Each place has its opening's weight, and then its ending's. */
    private final double[] weights;

    Fit(int[] pairs) {
        weights = new double[2 * pairs.length];
        for (int place = 0; place < pairs.length; place++) {
            weights[2 * place] = Tally.opening(pairs[place]);
            weights[2 * place + 1] = Tally.ending(pairs[place]);
        }
    }

    int[] pairs() {
        int[] pairs = new int[weights.length / 2];
        for (int place = 0; place < pairs.length; place++) {
            pairs[place] = Tally.pair((int) Math.round(weights[2 * place]), (int) Math.round(weights[2 * place + 1]));
        }
        return pairs;
    }

    /** The root mean square, in points of expected result. */
    double error(List<Sample> samples) {
        double squares = samples.stream()
                .mapToDouble(sample -> Math.pow(miss(sample, lead(sample)), 2))
                .average()
                .orElseThrow();
        return 50 * Math.sqrt(squares);
    }

    void train(List<Sample> samples, Random random) {
        List<Sample> shuffled = new ArrayList<>(samples);
        double[] mean = new double[weights.length];
        double[] square = new double[weights.length];
        int batches = shuffled.size() / BATCH;
        for (int step = 0; step < EPOCHS * batches; step++) {
            int batch = step % batches;
            if (batch == 0) {
                Collections.shuffle(shuffled, random);
            }
            double[] gradient = gradient(shuffled.subList(batch * BATCH, (batch + 1) * BATCH));
            double size = FIRST_STEP_CENTIPAWNS * Math.pow(1 - (double) step / (EPOCHS * batches), 2);
            double warmth = 1 - Math.pow(0.999, step + 1);
            for (int i = 0; i < weights.length; i++) {
                mean[i] += 0.1 * (gradient[i] - mean[i]);
                square[i] += 0.001 * (gradient[i] * gradient[i] - square[i]);
                weights[i] -= size * mean[i] / (Math.sqrt(square[i] / warmth) + 1e-12);
            }
        }
    }

    private double[] gradient(List<Sample> batch) {
        double[] gradient = new double[weights.length];
        for (Sample sample : batch) {
            double lead = lead(sample);
            double slope = (Score.curve(lead + 0.5) - Score.curve(lead - 0.5)) / Score.MATE;
            double pull = miss(sample, lead) * slope / batch.size();
            for (int i = 0; i < sample.places.length; i++) {
                gradient[2 * sample.places[i]] += pull * sample.counts[i] * sample.opening;
                gradient[2 * sample.places[i] + 1] += pull * sample.counts[i] * (1 - sample.opening);
            }
        }
        for (int i = 0; i < weights.length; i++) {
            gradient[i] += RIDGE * weights[i] + ALIKE * (weights[i] - weights[i ^ 1]);
        }
        return gradient;
    }

    private static double miss(Sample sample, double lead) {
        return (Score.curve(lead) - sample.target) / Score.MATE;
    }

    private double lead(Sample sample) {
        double lead = sample.fixed;
        for (int i = 0; i < sample.places.length; i++) {
            int place = 2 * sample.places[i];
            lead += sample.counts[i] * (weights[place] * sample.opening + weights[place + 1] * (1 - sample.opening));
        }
        return lead;
    }
}
