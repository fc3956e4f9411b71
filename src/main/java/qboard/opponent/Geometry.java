package qboard.opponent;

import qboard.chess.Side;
import qboard.chess.Squares;

/** Measures of where a square lies. */
final class Geometry {
    private Geometry() {}

    /** From 0 in a corner to 6 in the centre. */
    static int centrality(int square) {
        return fromEdge(Squares.file(square)) + fromEdge(Squares.rank(square));
    }

    /** Ranks from a side's own edge. */
    static int advance(Side side, int square) {
        return side == Side.WHITE ? Squares.rank(square) : 7 - Squares.rank(square);
    }

    /** The squares as they would be if this side were White. */
    static long upTheBoard(Side side, long squares) {
        return side == Side.WHITE ? squares : Long.reverseBytes(squares);
    }

    /** Of a file or rank, from 0 to 3. */
    static int fromEdge(int line) {
        return Math.min(line, 7 - line);
    }
}
