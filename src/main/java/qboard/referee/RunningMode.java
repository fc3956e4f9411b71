package qboard.referee;

import java.util.Optional;
import qboard.text.InputException;
import qboard.text.Message;

/** A host that has the board for a while. Play's is the {@link Referee}. */
public interface RunningMode extends Host {
    @Override
    Optional<InputException> take(long atMs, Input input);

    @Override
    default Optional<String> accept(long atMs, Input input) {
        return take(atMs, input).map(InputException::sentence);
    }

    /** Whether the board is to go back to the players' game. */
    default boolean over() {
        return false;
    }

    /** What the players are told as they get it back. */
    default Message parting() {
        return Message.NONE;
    }
}
