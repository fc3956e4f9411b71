package qboard.review;

/** The working time that all spectators together may ask for: some minutes at once, and then a tenth of the time. */
final class Allowance {
    static final long BURST_MS = 180_000;
    static final int ONE_PART_IN = 10;

    /** When all the work so far will have been paid off. */
    private long paidUpAtMs = Long.MIN_VALUE;

    boolean permits(long nowMs) {
        return paidUpAtMs < nowMs + BURST_MS * ONE_PART_IN;
    }

    void charge(long beganMs, long endedMs) {
        paidUpAtMs = Math.max(paidUpAtMs, beganMs) + (endedMs - beganMs) * ONE_PART_IN;
    }
}
