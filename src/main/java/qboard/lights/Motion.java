package qboard.lights;

import qboard.text.Message;

/** How a light's strength changes with time. All lights of one motion keep step, and none passes 3 Hz. */
public enum Motion {
    /** It only informs. */
    STEADY(0),
    /** So things stand. */
    BREATHE(3_000),
    /** You may do this now. */
    PULSE(1_000),
    /** The board waits for this. */
    BLINK(500),
    /** With the next, one light that hops from a piece to its square. */
    HOP_FROM(1_400),
    HOP_TO(1_400);

    static final int SMOOTH_STEP_MS = 40;
    private static final double PULSE_FLOOR = 0.45;
    private static final double BLINK_FLOOR = 0.25;
    private static final double HOP_FLOOR = 0.4;

    private final int periodMs;

    Motion(int periodMs) {
        this.periodMs = periodMs;
    }

    /** A blink dips rather than going dark, so that the light answers a touch at any moment. */
    public double strength(long nowMs) {
        double phase = this == STEADY ? 0 : (double) (nowMs % periodMs) / periodMs;
        return switch (this) {
            case STEADY -> 1;
            case BLINK -> phase < 0.5 ? 1 : BLINK_FLOOR;
            case HOP_FROM -> phase < 0.5 ? 1 : HOP_FLOOR;
            case HOP_TO -> phase < 0.5 ? HOP_FLOOR : 1;
            case PULSE, BREATHE -> PULSE_FLOOR + (1 - PULSE_FLOOR) * (1 + Math.cos(2 * Math.PI * phase)) / 2;
        };
    }

    /** Whether a pulse that has this strength is in the stronger half of its time. */
    static boolean high(double strength) {
        return strength > (1 + PULSE_FLOOR) / 2;
    }

    /** For legends. */
    public Message label() {
        return Message.naming("motion", this);
    }

    /** On slow lights, where a period is two beats. */
    double onBeat(int beat) {
        return strength((long) beat * periodMs / 2);
    }

    long nextChangeMs(long nowMs) {
        return switch (this) {
            case STEADY -> Long.MAX_VALUE;
            case BLINK, HOP_FROM, HOP_TO -> nextMultiple(nowMs, periodMs / 2);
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
