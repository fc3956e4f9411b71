package qboard.opponent;

/**
 * What a position is worth to the side to move. A score is in proportion to the expected result, not to material, so
 * that the mean of two scores is the worth of a toss between them.
 */
final class Score {
    static final int DRAW = 0;
    static final int MATE = 30_000;
    static final int INFINITE = MATE + 1;

    /** Beyond this the mate is forced, whatever the coin says. */
    static final int FORCED = MATE - 500;

    /** The lead in centipawns at which the expected result is tanh(1), about 88%. */
    private static final double SCALE = 600;

    private static final int MAX_CENTIPAWNS = 4_000;
    private static final short[] OF_CENTIPAWNS = new short[MAX_CENTIPAWNS + 1];

    static {
        for (int lead = 0; lead <= MAX_CENTIPAWNS; lead++) {
            OF_CENTIPAWNS[lead] = (short) curve(lead);
        }
    }

    private Score() {}

    /** {@link #of}, unrounded. The linear part keeps a side that is sure to win making progress. */
    static double curve(double centipawns) {
        return 25_000 * StrictMath.tanh(centipawns / SCALE) + centipawns;
    }

    static int of(int centipawns) {
        return Integer.signum(centipawns) * OF_CENTIPAWNS[Math.min(Math.abs(centipawns), MAX_CENTIPAWNS)];
    }

    /** As a result from 0 to 1. */
    static double expected(int score) {
        return Math.abs(score) > FORCED ? Math.max(0, Integer.signum(score)) : 0.5 + score / (2.0 * MATE);
    }

    static int matedAt(int ply) {
        return ply - MATE;
    }

    static int mean(int heads, int tails) {
        return (heads + tails) >> 1;
    }

    /** What one outcome of a toss must score for the mean to reach a bound, given the other outcome. */
    static int needed(int bound, int other) {
        return 2 * Math.max(-INFINITE, Math.min(INFINITE, bound)) - other;
    }
}
