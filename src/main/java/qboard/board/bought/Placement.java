package qboard.board.bought;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import qboard.chess.Side;
import qboard.chess.Squares;

/** The pieces of one scan, by their squares. */
record Placement(Map<Integer, Piece> pieces) {
    static final Placement EMPTY = new Placement(Map.of());

    static Placement of(IntFunction<@Nullable Piece> pieceOn) {
        Map<Integer, Piece> pieces = new HashMap<>();
        for (int square = 0; square < Squares.COUNT; square++) {
            Piece piece = pieceOn.apply(square);
            if (piece != null) {
                pieces.put(square, piece);
            }
        }
        return new Placement(pieces);
    }

    static long squares(IntPredicate test) {
        return Squares.setOf(IntStream.range(0, Squares.COUNT).filter(test));
    }

    @Nullable
    Piece on(int square) {
        return pieces.get(square);
    }

    long occupied() {
        return squares(pieces::containsKey);
    }

    /** With null, the pieces of no known colour. */
    long ofSide(@Nullable Side side) {
        return squares(square -> {
            Piece piece = on(square);
            return piece != null && piece.side() == side;
        });
    }

    /** The squares with a piece like this one. */
    long like(@Nullable Piece piece) {
        return squares(square -> piece != null && piece.equals(on(square)));
    }

    long differences(Placement other) {
        return squares(square -> !Objects.equals(on(square), other.on(square)));
    }

    /** How many more pieces stand on their own two ranks than on the enemy's: 32 at the start. */
    int atHome() {
        long near = Squares.wholeRank(0) | Squares.wholeRank(1);
        long far = Long.reverse(near);
        long white = ofSide(Side.WHITE);
        long black = ofSide(Side.BLACK);
        return Long.bitCount((white & near) | (black & far)) - Long.bitCount((white & far) | (black & near));
    }

    Placement turned() {
        return of(square -> on(Squares.COUNT - 1 - square));
    }
}
