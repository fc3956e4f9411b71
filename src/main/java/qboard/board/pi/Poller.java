package qboard.board.pi;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import qboard.board.BoardEvent;
import qboard.board.Ticker;
import qboard.chess.Squares;
import qboard.text.InputException;

/** Turns readings into events, and decides when to read next. It has no thread of its own. */
final class Poller implements AutoCloseable {
    static final int IDLE_MS = 12;

    private static final int BUSY_MS = 1;
    private static final int BUSY_FOR_MS = 100;

    /** A piece that is gone for longer with nothing else touched is in no hand, and must not keep a core busy. */
    static final int PIECE_UP_FOR_MS = 60_000;

    private static final int PATIENCE_MS = 100;
    private static final int RETRY_MS = 250;
    private static final int REOPEN_MS = 2_000;
    private static final int MAX_BACKDATING_MS = 30;
    private static final long LONG_AGO = Long.MIN_VALUE / 2;

    private final Supplier<Inputs> opener;
    private final Ticker ticker;
    private final Consumer<BoardEvent> listener;
    private final long[] changedAtMs = new long[Squares.COUNT];
    private final LightsNews lightsNews = new LightsNews();
    private @Nullable Inputs inputs;
    private String fault = "";
    private boolean up;
    private boolean gap;
    private long closed;
    private boolean down;
    private long scannedAtMs;
    private long activeAtMs = LONG_AGO;
    private long reportedAtMs = LONG_AGO;

    Poller(Supplier<Inputs> opener, Ticker ticker, Consumer<BoardEvent> listener) {
        this.opener = opener;
        this.ticker = ticker;
        this.listener = listener;
        Arrays.fill(changedAtMs, LONG_AGO);
    }

    /** Reads everything once, and returns the milliseconds to wait before the next time. */
    int poll(boolean pushExpected) {
        long startMs = ticker.nowMs();
        boolean nowDown;
        long nowClosed;
        try {
            if (inputs == null) {
                inputs = opener.get();
            }
            nowDown = inputs.buttonDown();
            nowClosed = inputs.closedSensors();
        } catch (RuntimeException | LinkageError e) {
            return failed(Faults.describe(e, "the sensors cannot be read"));
        }
        long nowMs = ticker.nowMs();
        if (!up) {
            up = true;
            fault = "";
            report(new BoardEvent.Link(nowMs, true, ""));
            report(new BoardEvent.Snapshot(nowMs, nowClosed));
        } else {
            reportEdges(nowClosed, nowMs);
            if (gap) {
                report(new BoardEvent.Snapshot(nowMs, nowClosed));
            }
        }
        if (nowDown != down) {
            activeAtMs = nowMs;
            report(new BoardEvent.Button(nowMs, nowDown));
        }
        gap = false;
        closed = nowClosed;
        down = nowDown;
        scannedAtMs = startMs;
        return nowMs - activeAtMs < (pushExpected ? PIECE_UP_FOR_MS : BUSY_FOR_MS) ? BUSY_MS : IDLE_MS;
    }

    /** The lights are reported from here too, since events must come in order. */
    void lights(Optional<InputException> lightsFault) {
        lightsNews.at(ticker.nowMs(), lightsFault).ifPresent(this::report);
    }

    @Override
    public void close() {
        if (inputs != null) {
            inputs.close();
        }
    }

    /**
     * A change from rest gets the earliest time it could have had, and its return the latest. So a lift never measures
     * shorter than it was, and one that just counts as a capture still does.
     */
    private void reportEdges(long nowClosed, long nowMs) {
        int[] changed = Squares.each(closed ^ nowClosed);
        long earliestMs = Math.max(reportedAtMs, Math.max(scannedAtMs, nowMs - MAX_BACKDATING_MS));
        for (int sensor : changed) {
            if (nowMs - changedAtMs[sensor] >= BUSY_FOR_MS) {
                report(new BoardEvent.Edge(earliestMs, sensor, Squares.has(nowClosed, sensor)));
            }
        }
        for (int sensor : changed) {
            if (nowMs - changedAtMs[sensor] < BUSY_FOR_MS) {
                report(new BoardEvent.Edge(nowMs, sensor, Squares.has(nowClosed, sensor)));
            }
            changedAtMs[sensor] = nowMs;
            activeAtMs = nowMs;
        }
    }

    private int failed(InputException failure) {
        long nowMs = ticker.nowMs();
        boolean firstFailure = !gap;
        gap = true;
        if (up && (firstFailure || nowMs - scannedAtMs < PATIENCE_MS)) {
            return BUSY_MS;
        }
        up = false;
        if (!failure.advice().equals(fault)) {
            fault = failure.advice();
            report(new BoardEvent.Link(nowMs, false, failure.problem(), failure.remedy(), failure instanceof PinTaken));
        }
        return inputs == null ? REOPEN_MS : RETRY_MS;
    }

    private void report(BoardEvent event) {
        reportedAtMs = event.atMs();
        listener.accept(event);
    }
}
