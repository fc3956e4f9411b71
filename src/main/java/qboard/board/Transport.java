package qboard.board;

import java.io.IOException;

/** An open stream of bytes to a board. One thread reads, another writes, and any may close it. */
public interface Transport extends AutoCloseable {
    int READ_TIMEOUT_MS = 100;

    /** Makes transports of one sort. */
    interface Opener {
        /** A {@link DeviceException} says why it cannot be had, and what to do. */
        Transport open(String address) throws IOException;

        /** For a library that closes its transports as the program ends: the farewell must be said before that. */
        default void beforeExit(Runnable farewell) {}
    }

    /** Gives the count as soon as anything has come, or 0 after {@link #READ_TIMEOUT_MS}. Fails if the board is gone. */
    int read(byte[] buffer) throws IOException;

    /** May block until closed. A failure is left for the reading side to notice. */
    void write(byte[] bytes);

    @Override
    void close();
}
