package qboard.board.serial;

import java.util.List;
import java.util.Optional;
import qboard.board.Lamps;
import qboard.board.NoiseSource;

/** What the board says. Its times are milliseconds on its own clock, which wraps at 2^32. */
sealed interface BoardMessage {
    /** The input after the 64 reeds. */
    int BUTTON = 64;

    int NOISE_BYTES = 32;

    record Inputs(long occupied, boolean buttonDown) {
        Inputs after(Change change) {
            if (change.input() == BUTTON) {
                return new Inputs(occupied, change.closed());
            }
            long bit = 1L << change.input();
            return new Inputs(change.closed() ? occupied | bit : occupied & ~bit, buttonDown);
        }

        @Override
        public String toString() {
            return "%016x, button %s".formatted(occupied, buttonDown ? "down" : "up");
        }
    }

    record Change(int input, boolean closed, int atMs) {
        @Override
        public String toString() {
            return (closed ? "+" : "-") + (input == BUTTON ? "button" : input) + "@" + Integer.toUnsignedString(atMs);
        }
    }

    /** What a board says that it has. */
    record Declaration(Lamps lamps, Optional<NoiseSource.Kind> noise, boolean button, boolean ours) {
        /** For one that says nothing. */
        static Declaration assumed(boolean ours) {
            return new Declaration(Lamps.FULL, Optional.of(NoiseSource.Kind.MULTIPLIER), true, ours);
        }
    }

    record Welcome(
            String version, int token, StartCause cause, int atMs, Inputs inputs, Optional<Declaration> declaration)
            implements BoardMessage {}

    /** A welcome in another protocol, of which no more than the number can be read. */
    record Foreign(int protocol) implements BoardMessage {}

    record Edges(int first, List<Change> changes) implements BoardMessage {}

    record Status(int tag, int atMs, int nextEdge, Inputs inputs, int overflows, int badFrames, boolean lit)
            implements BoardMessage {}

    record Got(int picture, int parts) implements BoardMessage {}

    record Noise(int tag, String bits) implements BoardMessage {}

    record Idle(StartCause cause) implements BoardMessage {}

    /** From later firmware, and passed over. */
    record Unknown(int type) implements BoardMessage {}
}
