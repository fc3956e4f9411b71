package qboard.lights;

import java.util.stream.IntStream;
import qboard.board.Frame;

/** Between colours as the eye sees them and the levels that drive a light. */
public final class Gamma {
    private static final double EXPONENT = 2.2;
    private static final int FULL = 255;

    /** A lit light's strongest colour gets at least this, so that a dim hint stays visible and keeps some hue. */
    private static final double DIMMEST = 2;

    /** Full colour at a brightness of 0 would be this level. With fewer levels, rounding makes hues alike. */
    private static final double FEWEST_LEVELS = 15.5;

    private static final double[] LINEAR = IntStream.rangeClosed(0, FULL)
            .mapToDouble(level -> FULL * Math.pow((double) level / FULL, EXPONENT))
            .toArray();

    private Gamma() {}

    /** The share of full power that a full colour gets. */
    static double power(int brightnessPercent) {
        return Math.max(brightnessPercent / 100.0, (FEWEST_LEVELS + brightnessPercent) / FULL);
    }

    static Frame drive(Frame meant, int brightnessPercent) {
        return meant.driven(seen -> drive(seen, brightnessPercent));
    }

    static int drive(int seen, int brightnessPercent) {
        if (seen == 0) {
            return 0;
        }
        double strongest = LINEAR[Math.max(seen >> 16, Math.max(seen >> 8 & FULL, seen & FULL))];
        double scale = Math.max(power(brightnessPercent), DIMMEST / strongest);
        int levels = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            levels |= (int) Math.round(LINEAR[seen >> shift & FULL] * scale) << shift;
        }
        return levels;
    }

    /** What the levels of a frame look like to an eye that has adapted to this brightness. */
    public static int seen(int levels, int brightnessPercent) {
        int seen = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            double linear = Math.min(1, (levels >> shift & FULL) / (FULL * power(brightnessPercent)));
            seen |= (int) Math.round(FULL * Math.pow(linear, 1 / EXPONENT)) << shift;
        }
        return seen;
    }

    /** A colour that is {@code part} of the way from one to another. */
    static int blend(int from, int to, double part) {
        int blended = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            blended |= (int) Math.round((from >> shift & FULL) * (1 - part) + (to >> shift & FULL) * part) << shift;
        }
        return blended;
    }
}
