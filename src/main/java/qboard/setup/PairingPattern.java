package qboard.setup;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import qboard.board.Rotation;
import qboard.chess.Squares;

/** Four lit squares, which only someone at the board can see. */
record PairingPattern(long squares) {
    static final int SIZE = 4;

    /** No two touch or share a line, so that lights on the corners cannot suggest a fifth. */
    static PairingPattern draw(Random random) {
        while (true) {
            int[] picked = random.ints(SIZE, 0, Squares.COUNT).toArray();
            if (IntStream.range(0, SIZE)
                    .allMatch(one -> IntStream.range(0, one).allMatch(other -> apart(picked[one], picked[other])))) {
                return new PairingPattern(Squares.setOf(IntStream.of(picked)));
            }
        }
    }

    private static boolean apart(int one, int other) {
        return Squares.file(one) != Squares.file(other)
                && Squares.rank(one) != Squares.rank(other)
                && Squares.distance(one, other) > 1;
    }

    /** From whichever side the board is seen. */
    boolean matches(long tapped) {
        return Stream.of(Rotation.values())
                .anyMatch(
                        turn -> Squares.setOf(IntStream.of(Squares.each(tapped)).map(turn::apply)) == squares);
    }
}
