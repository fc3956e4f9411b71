package qboard.chess;

import org.jspecify.annotations.Nullable;

/** Takes the parts of each {@link Move}, for a search that would make too many of them. */
public interface MoveTaker {
    void take(int from, int to, @Nullable Kind promotion);
}
