package qboard.demo;

import java.util.Arrays;
import qboard.chess.Squares;

/** Tells a visitor's hands from a flickering sensor, which must not keep the stand awake all day. */
final class Touches {
    /** This many edges on one square, with no press and no move between them, are nobody's doing. */
    private static final int RESTLESS_EDGES = 24;

    private final int[] edges = new int[Squares.COUNT];
    private long restless;
    private long latest;

    Touches(long restless) {
        this.restless = restless;
    }

    /** Counts an edge, and says whether to take it for a person's. */
    boolean byHand(int square) {
        latest = Squares.bit(square);
        if (++edges[square] > RESTLESS_EDGES) {
            restless |= Squares.bit(square);
        }
        return !Squares.has(restless, square);
    }

    long restless() {
        return restless;
    }

    /** The square of the last edge that was counted, as a set. */
    long latest() {
        return latest;
    }

    /** Someone is certainly there, so every square is believed again. */
    void trust() {
        restless = 0;
        forgetCounts();
    }

    void forgetCounts() {
        Arrays.fill(edges, 0);
        latest = 0;
    }
}
