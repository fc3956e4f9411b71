package qboard.lights;

/** How a light's strength changes with time. All lights of one motion keep step, and none passes 3 Hz. */
public enum Motion {
    STEADY(0),
    BREATHE(3_000),
    PULSE(1_000),
    BLINK(500);

    static final int SMOOTH_STEP_MS = 40;
    private static final double PULSE_FLOOR = 0.5;

    private final int periodMs;

    Motion(int periodMs) {
        this.periodMs = periodMs;
    }

    /** A blink dips rather than going dark, so that the light answers a touch at any moment. */
    double strength(long nowMs) {
        if (this == STEADY) {
            return 1;
        }
        double phase = (double) (nowMs % periodMs) / periodMs;
        if (this == BLINK) {
            return phase < 0.5 ? 1 : 0.25;
        }
        return PULSE_FLOOR + (1 - PULSE_FLOOR) * (1 + Math.cos(2 * Math.PI * phase)) / 2;
    }

    /** On slow lights every frame holds up the next, so only what asks for a hand moves. */
    double onBeat(int beat) {
        return beat % 2 == 0 || this == STEADY || this == BREATHE ? 1 : strength(periodMs / 2);
    }

    long nextChangeMs(long nowMs) {
        return switch (this) {
            case STEADY -> Long.MAX_VALUE;
            case BLINK -> nextMultiple(nowMs, periodMs / 2);
            case PULSE -> nextSmoothStep(nowMs);
            case BREATHE -> nextMultiple(nowMs, 3 * SMOOTH_STEP_MS);
        };
    }

    static long nextSmoothStep(long nowMs) {
        return nextMultiple(nowMs, SMOOTH_STEP_MS);
    }

    static long nextMultiple(long nowMs, int stepMs) {
        return (nowMs / stepMs + 1) * stepMs;
    }
}
