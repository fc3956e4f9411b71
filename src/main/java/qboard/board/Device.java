package qboard.board;

import java.util.Optional;
import java.util.function.Consumer;

/** A board as it is wired: 64 numbered sensors, a chain of lights and a button. Each adapter implements this. */
public interface Device extends AutoCloseable {
    /**
     * Starts reporting, in order and from one thread at a time, and returns at once. An absent board is no error: it
     * is reported as a link that is down, and tried again. A link that comes up is followed by a snapshot.
     */
    void start(Consumer<BoardEvent> listener);

    /**
     * Shows three bytes a light, in chain order and in the strip's own colour order. Never blocks: a frame that has
     * not gone out yet is replaced. The device owns the array afterwards.
     */
    void show(byte[] chain);

    /** A board whose protocol names squares or corners, and has no chain, takes the frame as it is. */
    default void show(Frame frame, Wiring wiring) {
        show(wiring.encode(frame));
    }

    /**
     * Says whether a piece is up, and so may be pushed onto another. That opens a reed for a few milliseconds, which a
     * board that scans slowly at rest would miss. Never blocks.
     */
    default void expectPush(boolean expected) {}

    /** The board's own source of raw random bits. */
    Optional<NoiseSource> noise();

    /** Turns the lights off and lets go of the hardware. */
    @Override
    void close();
}
