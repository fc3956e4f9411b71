package qboard.variant;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Squares;

/** One side's turn as it is recorded. {@code toString} gives coordinates. */
public sealed interface Ply {
    /** Where the piece left from and where it ended up. */
    long squares();

    /** The move that was made or tried; a forfeit has none. */
    default Optional<Move> attempted() {
        if (this instanceof Teleported teleport) {
            return Optional.of(teleport.attempt());
        }
        if (this instanceof Blocked blocked) {
            return Optional.of(blocked.attempt());
        }
        return this instanceof Played played ? Optional.of(played.move()) : Optional.empty();
    }

    /** Whether a player may choose this: a move or, if a teleport is owed, that teleport. */
    default boolean isChoice(@Nullable Move owed) {
        return owed == null
                ? this instanceof Played
                : this instanceof Teleported teleport && teleport.attempt().equals(owed);
    }

    /** An ordinary move, or a capture that succeeded. */
    record Played(Move move) implements Ply {
        @Override
        public long squares() {
            return move.squares();
        }

        @Override
        public String toString() {
            return move.toString();
        }
    }

    /** A capture that failed; the attacker went to {@code landing}. */
    record Teleported(Move attempt, int landing) implements Ply {
        @Override
        public long squares() {
            return Squares.bit(attempt.from()) | Squares.bit(landing);
        }

        @Override
        public String toString() {
            return attempt + "~" + Squares.name(landing);
        }
    }

    /** A capture that failed, with nowhere to teleport to. */
    record Blocked(Move attempt) implements Ply {
        @Override
        public long squares() {
            return Squares.bit(attempt.from());
        }

        @Override
        public String toString() {
            return attempt + "~";
        }
    }

    /** A turn lost to an invalid declaration. */
    record Forfeited() implements Ply {
        @Override
        public long squares() {
            return 0;
        }

        @Override
        public String toString() {
            return "--";
        }
    }
}
