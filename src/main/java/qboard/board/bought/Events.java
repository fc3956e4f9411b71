package qboard.board.bought;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import qboard.board.BoardEvent;
import qboard.board.DeviceException;
import qboard.board.Ticker;
import qboard.chess.Squares;

/** Gives events their times. What one scan shows took a while, so its edges are dated a little ahead of the clock. */
final class Events {
    /** Long enough for the hands to take a square's gap for a capture, and three lifts for no spill. */
    private static final int STEP_MS = 60;

    /** Chatter must not run the game's clock on. */
    private static final int MOST_AHEAD_MS = 500;

    private final Ticker ticker;
    private final Consumer<BoardEvent> listener;
    private final long[] edgeMs = new long[Squares.COUNT];
    private long latestMs;
    private String complaint = "";

    Events(Ticker ticker, Consumer<BoardEvent> listener) {
        this.ticker = ticker;
        this.listener = listener;
        Arrays.fill(edgeMs, -STEP_MS);
    }

    long nowMs() {
        return ticker.nowMs();
    }

    void tell(LongFunction<BoardEvent> event) {
        listener.accept(event.apply(stamp(0)));
    }

    void up(String detail) {
        complaint = "";
        tell(atMs -> new BoardEvent.Link(atMs, true, detail));
    }

    /** The same complaint is not made twice running. */
    void down(DeviceException why) {
        if (!why.toString().equals(complaint)) {
            complaint = why.toString();
            tell(atMs ->
                    new BoardEvent.Link(atMs, false, why.problem(), why.remedy(), why instanceof DeviceException.Held));
        }
    }

    void snapshot(long occupied) {
        tell(atMs -> new BoardEvent.Snapshot(atMs, occupied));
    }

    /** @param spaced whether it is a step after the edge before it, even on another square */
    void edge(int square, boolean occupied, boolean spaced) {
        edgeMs[square] = stamp((spaced ? latestMs : edgeMs[square]) + STEP_MS);
        listener.accept(new BoardEvent.Edge(edgeMs[square], square, occupied));
    }

    /** The board tells of a press only when it is over. */
    void press() {
        tell(atMs -> new BoardEvent.Button(atMs, true));
        listener.accept(new BoardEvent.Button(stamp(latestMs + STEP_MS), false));
    }

    private long stamp(long earliestMs) {
        long nowMs = nowMs();
        latestMs = Math.max(Math.max(latestMs, nowMs), Math.min(earliestMs, nowMs + MOST_AHEAD_MS));
        return latestMs;
    }
}
