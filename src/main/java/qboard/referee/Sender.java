package qboard.referee;

import java.util.Optional;
import qboard.chess.Side;

/** Who gives a command. */
public enum Sender {
    /** Whoever is at the board, or has control of its page. */
    OPERATOR,
    /** Someone who speaks for one side only. */
    WHITE,
    BLACK;

    Optional<Side> side() {
        return this == OPERATOR ? Optional.empty() : Optional.of(this == WHITE ? Side.WHITE : Side.BLACK);
    }

    /** Whoever speaks for this side alone. */
    public static Sender of(Side side) {
        return side == Side.WHITE ? WHITE : BLACK;
    }
}
