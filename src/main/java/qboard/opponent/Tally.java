package qboard.opponent;

import qboard.chess.Kind;

/** Adds up weighted counts. The tuner extends it to see the counts themselves. For one thread. */
class Tally {
    /** The phase with full armies. At 0 only the weights of the ending count. */
    static final int OPENING = 24;

    /** Each holds a weight for the opening in its high half, so that one addition serves both phases. */
    private final int[] weights;

    private int sum;

    Tally(int[] weights) {
        this.weights = weights;
    }

    static int pair(int opening, int ending) {
        return (opening << 16) + ending;
    }

    static int opening(int pair) {
        return (pair + 0x8000) >> 16;
    }

    static int ending(int pair) {
        return (short) pair;
    }

    /** 1 if there are any squares, else 0; without a branch, which would be mispredicted. */
    static int any(long squares) {
        return (int) ((squares | -squares) >>> 63);
    }

    void add(Term term, int index, int count) {
        sum += weights[term.first() + index] * count;
    }

    final void add(Term term, int count) {
        add(term, 0, count);
    }

    final void add(Term term, int index, boolean applies) {
        add(term, index, applies ? 1 : 0);
    }

    /** What has been counted so far now counts against what follows. */
    void turn() {
        sum = -sum;
    }

    /** The sum in centipawns, after which the tally begins anew. */
    int take(int phase) {
        int total = blend(sum, phase);
        sum = 0;
        return total;
    }

    /** One weight of a term that has one for each {@link Kind}. */
    final int weight(Term term, Kind kind, int phase) {
        return blend(weights[term.first() + kind.ordinal()], phase);
    }

    private static int blend(int pair, int phase) {
        return (opening(pair) * phase + ending(pair) * (OPENING - phase)) / OPENING;
    }
}
