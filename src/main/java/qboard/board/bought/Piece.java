package qboard.board.bought;

import org.jspecify.annotations.Nullable;
import qboard.chess.Side;

/**
 * What a board says stands on a square. The code only tells pieces apart: in the token games a rook is no rook.
 *
 * @param side null if the board cannot tell
 */
record Piece(long code, @Nullable Side side) {
    /** A letter as in FEN, or a dot for none. */
    static @Nullable Piece lettered(char letter) {
        return letter == '.' ? null : new Piece(letter, Character.isUpperCase(letter) ? Side.WHITE : Side.BLACK);
    }
}
