package qboard.review;

import qboard.chess.Side;

/** Expected results as whole numbers, so that losses and luck add up exactly. */
final class Chances {
    /** A power of two, so that the sums are exact in floating point too. */
    static final int WIN = 4_096;

    static final int DRAW = WIN / 2;

    private Chances() {}

    static int of(double expected) {
        return (int) Math.round(expected * WIN);
    }

    /** From 0 for a loss to 1 for a win. */
    static double fraction(int chances) {
        return (double) chances / WIN;
    }

    /** White's as one side's, or that side's as White's. */
    static int turned(Side side, int chances) {
        return side == Side.WHITE ? chances : WIN - chances;
    }
}
