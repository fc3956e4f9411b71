package qboard.board;

import java.util.function.Consumer;

/** A board as the game sees it: squares in, frames out. */
public interface Board extends AutoCloseable {
    /** As {@link Device#start}, with squares for sensor numbers. */
    void start(Consumer<BoardEvent> listener);

    /** Never blocks: a frame that has not gone out yet is replaced. */
    void show(Frame frame);

    /** As {@link Device#expectPush}. */
    default void expectPush(boolean expected) {}

    /** Turns the lights off and lets go of the hardware. */
    @Override
    void close();
}
