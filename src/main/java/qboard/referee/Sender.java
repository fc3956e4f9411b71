package qboard.referee;

import java.util.Optional;
import qboard.chess.Side;
import qboard.text.InputException;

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

    /** One side may make its own moves and resign its own game. */
    void check(Request request, Side toMove) {
        side().ifPresent(side -> {
            boolean moves = request instanceof Request.EnterMove || request instanceof Request.Declare;
            boolean resigns = request instanceof Request.Resign resign && resign.side() != side.other();
            if (request instanceof Request.Unreadable unreadable) {
                throw unreadable.refusal();
            }
            if (moves ? side != toMove : !resigns) {
                throw InputException.of("refused.sender", side.label());
            }
        });
    }
}
