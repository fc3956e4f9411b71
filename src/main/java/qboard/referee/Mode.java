package qboard.referee;

import java.util.List;
import java.util.Optional;
import qboard.text.InputException;

/**
 * Something that the board can do in place of play, while the players' game waits. A line in {@code META-INF/services}
 * registers one, which gives it a command, an entry in the menu and lines in a trace. Each table has its own, and like
 * the referee it is pure.
 */
public interface Mode {
    /** The first word of its commands, and of its lines in a trace. */
    String name();

    /** Reads what follows the name in a command. The menu gives it nothing. */
    Request.ForMode read(String argument);

    /** Acts on a request that is made during play, and gives what is to take the board, if anything. */
    Optional<RunningMode> ask(Request.ForMode request, ModeContext context, long nowMs);

    /** What play is to do instead, for a request that has a meaning there. */
    default Optional<Request> inPlay(Request.ForMode request, Settings settings) {
        return Optional.empty();
    }

    /** Whether it may take the board from any other mode, which then gets it back. */
    default boolean interrupts() {
        return false;
    }

    default boolean inMenu() {
        return true;
    }

    /** Whether the menu asks again before it gives the command. */
    default boolean needsConfirming() {
        return true;
    }

    /** Called once, after any {@link #restore}; gives what is to have the board from the start, if anything. */
    default Optional<RunningMode> open(ModeContext context) {
        return Optional.empty();
    }

    /** The context has heard an input, whichever mode has the board. */
    default void heard() {}

    /** What a trace that begins now needs in order to replay this mode. */
    default List<String> traceLines() {
        return List.of();
    }

    /** Takes one of those lines, without the name. */
    default void restore(String line) {
        throw new InputException(name() + " has no lines in a trace", "take this one out");
    }
}
