package qboard.referee;

import java.util.List;
import java.util.Optional;
import qboard.text.InputException;

/** Whatever runs the play at the table. It is driven by one thread, and the same inputs give the same views. */
public interface Host {
    /**
     * Lets time pass up to {@code atMs}, then takes an input. While the view wishes for a toss, only its answer may be
     * given.
     *
     * @return why a command was refused
     */
    Optional<String> accept(long atMs, Input input);

    /** As {@link #accept}, with the refusal not yet in words. */
    default Optional<InputException> take(long atMs, Input input) {
        return accept(atMs, input).map(InputException::new);
    }

    void advanceTo(long nowMs);

    /** When the view will next change by itself; {@link Long#MAX_VALUE} for never. */
    long nextDeadlineMs();

    View view();

    /** The lines that a trace beginning here needs beside the view's game and settings. */
    default List<String> traceLines() {
        return List.of();
    }
}
