package qboard.hands;

import org.jspecify.annotations.Nullable;
import qboard.chess.Side;
import qboard.game.Game;

/** What the sensors cannot settle, and a press would. */
public sealed interface Question {
    Question NONE = new None();

    /** Nothing is asked. */
    record None() implements Question {}

    /** Has the last ply of this game been made? {@code targets} are the squares where it, or another, may have ended. */
    record Confirm(Game game, long targets) implements Question {}

    /** Was it this game rather than the announced one? */
    record Switch(Game other) implements Question {}

    /** Is the board turned round, so that this is the game? */
    record Turn(Game game) implements Question {}

    /** Both kings stand in the centre, on these squares. Is that the result? A draw has no winner. */
    record Conclude(@Nullable Side winner, long kings) implements Question {}
}
