package qboard.referee;

import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.game.Game;
import qboard.game.Seat;

/** What the referee needs from outside. It stands in the view until it is answered or no longer wanted. */
public sealed interface Wish {
    Wish NOTHING = new Nothing();

    /** Nothing is needed. */
    record Nothing() implements Wish {}

    /** A fresh bit: from the operating system's generator if the players chose that, else from the board's coin. */
    record Toss(boolean fromSystem) implements Wish {}

    /** A good move for the person to move in this game, or a good teleport if one is owed. */
    record Hint(Game game, @Nullable Move owed) implements Wish {}

    /** A seat's move in this game, or its teleport if one is owed. */
    record Choice(Game game, @Nullable Move owed, Seat seat) implements Wish {
        public Choice(Game game, @Nullable Move owed, int level) {
            this(game, owed, Seat.computer(level));
        }

        public int level() {
            return seat.level();
        }
    }
}
