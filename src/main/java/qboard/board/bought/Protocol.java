package qboard.board.bought;

import java.util.Optional;
import qboard.board.Frame;
import qboard.board.Lamps;

/** One maker's bytes, for one connection. Its squares are the maker's, whichever way round the pieces stand. */
interface Protocol {
    /** What the bytes say. */
    interface Listener {
        void saw(Placement placement);

        /** A scan that cannot be read until the pieces are learnt, for which these squares still lack one. */
        void sawStrangers(long lacking);

        void pressed();
    }

    /** A command that makes the board report, to be sent when it has not done so for this long. */
    @SuppressWarnings("ArrayRecordComponent") // It is only ever written.
    record Reminder(byte[] command, int afterMs) {}

    /** Takes what one read gave. Whatever is cut or garbled is dropped. */
    void read(byte[] bytes, int count, Listener listener);

    /** The board, as far as it is known by now. */
    String model();

    /** All commands keep to their pace, not just those for the lights. */
    Lamps lamps();

    /** How long a piece may seem to be gone while it stands still. */
    int flickerMs();

    default Optional<Reminder> reminder() {
        return Optional.empty();
    }

    /** Takes the next command that has to come before any picture. */
    default Optional<byte[]> nextPreparation() {
        return Optional.empty();
    }

    byte[] lights(Frame frame);
}
