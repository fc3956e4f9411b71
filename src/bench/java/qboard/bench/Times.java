package qboard.bench;

import java.util.List;

/** Figures of measured times. */
final class Times {
    private Times() {}

    static double percentile(List<Double> millis, int percent) {
        return millis.stream().sorted().toList().get((int) Math.ceil(millis.size() * percent / 100.0) - 1);
    }
}
