package qboard.lights;

import java.util.ArrayList;
import java.util.List;
import qboard.chess.Squares;

/** The geometry of lights on corners. A square reads as lit when all four of its corners are, whoever lit them. */
final class Corners {
    private Corners() {}

    /** The squares that read as lit when the corners of these are. */
    static long completed(long squares) {
        long left = squares | (squares & ~Squares.FILE_H) << 1;
        long right = squares | (squares & ~Squares.FILE_A) >>> 1;
        return (left | left << 8) & (left | left >>> 8) & (right | right << 8) & (right | right >>> 8);
    }

    static boolean fakesNothing(long squares) {
        return completed(squares) == squares;
    }

    /**
     * Sets that each fake nothing, and together are these squares. Each takes what it can of those not yet shown, and
     * then of the others, so that as little as possible changes from one to the next.
     */
    static List<Long> parts(long squares) {
        List<Long> parts = new ArrayList<>();
        for (long left = squares; left != 0; ) {
            long part = grown(grown(0, left, squares), squares, squares);
            parts.add(part);
            left &= ~part;
        }
        return parts;
    }

    private static long grown(long part, long candidates, long meant) {
        long grown = part;
        for (int square : Squares.each(candidates)) {
            long larger = completed(grown | Squares.bit(square));
            grown = (larger & ~meant) == 0 ? larger : grown;
        }
        return grown;
    }
}
