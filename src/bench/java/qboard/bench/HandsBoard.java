package qboard.bench;

import java.util.Optional;
import java.util.function.Consumer;
import qboard.board.BoardEvent;
import qboard.board.Device;
import qboard.board.NoiseSource;
import qboard.board.Ticker;
import qboard.chess.Squares;

/** A board with its pieces set up and a clock of its own, so that a game takes no longer than its work. */
final class HandsBoard implements Device, Ticker {
    private final Runnable onFrame;
    private final long occupied;
    private Consumer<BoardEvent> listener = event -> {};
    private volatile long nowMs;

    HandsBoard(long occupied, Runnable onFrame) {
        this.occupied = occupied;
        this.onFrame = onFrame;
    }

    void passTo(long ms) {
        nowMs = ms;
    }

    /** An event as a trace has it, such as {@code -e2} or {@code press}. */
    void report(String event) {
        listener.accept(
                isEdge(event)
                        ? new BoardEvent.Edge(nowMs, Squares.parse(event.substring(1)), event.startsWith("+"))
                        : new BoardEvent.Button(nowMs, event.equals("press")));
    }

    static boolean isEdge(String event) {
        return event.startsWith("+") || event.startsWith("-");
    }

    @Override
    public long nowMs() {
        return nowMs;
    }

    @Override
    public void start(Consumer<BoardEvent> table) {
        listener = table;
        table.accept(new BoardEvent.Link(nowMs, true, ""));
        table.accept(new BoardEvent.Snapshot(nowMs, occupied));
    }

    @Override
    public void show(byte[] chain) {
        onFrame.run();
    }

    @Override
    public Optional<NoiseSource> noise() {
        return Optional.empty();
    }

    @Override
    public void close() {}
}
