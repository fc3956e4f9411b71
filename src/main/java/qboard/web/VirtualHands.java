package qboard.web;

import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import qboard.board.virtual.VirtualDevice;
import qboard.chess.Squares;
import qboard.hands.Timers;
import qboard.referee.Input;
import qboard.table.Arrangement;
import qboard.table.Table;
import qboard.threads.Threads;

/** Moves the virtual board's pieces and button, one request after another, and no faster than a hand could. */
final class VirtualHands implements AutoCloseable {
    static final int MAX_WAITING = 32;
    private static final int SHORTEST_GAP_MS = 60;
    private static final int BUTTON = Squares.COUNT;

    private final VirtualDevice board;
    private final Table table;
    private final ExecutorService thread = new ThreadPoolExecutor(
            0, 1, 1, TimeUnit.MINUTES, new ArrayBlockingQueue<>(MAX_WAITING), Threads.named("virtual-hands"));
    /** When each square, and after them the button, may next change. */
    private final long[] readyAtMs = new long[BUTTON + 1];

    VirtualHands(VirtualDevice board, Table table) {
        this.board = board;
        this.table = table;
    }

    /** Completes once the board has reported every event. */
    CompletableFuture<Void> play(List<Input> events) {
        return later(() -> events.forEach(this::apply));
    }

    /** Puts the pieces where the game has them. */
    CompletableFuture<Void> arrange() {
        return later(() -> Arrangement.of(Replies.inTime(table.settled()).join().view(), board.pieces())
                .forEach(this::apply));
    }

    private void apply(Input event) {
        if (event instanceof Input.Edge edge && edge.occupied() != Squares.has(board.pieces(), edge.square())) {
            paced(edge.square(), () -> board.setSquare(edge.square(), edge.occupied()));
        } else if (event instanceof Input.Button button) {
            paced(BUTTON, () -> board.setButton(button.down()));
        }
    }

    /** Edges that came closer together would be taken for contact bounce, or be too brief for a capture. */
    private void paced(int contact, Runnable change) {
        try {
            TimeUnit.MILLISECONDS.sleep(readyAtMs[contact] - table.nowMs());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE, "the service is stopping; start it again");
        }
        change.run();
        Timers timers = table.scene().view().settings().timers();
        readyAtMs[contact] = table.nowMs() + 1 + Math.max(SHORTEST_GAP_MS, timers.captureMs() + 2L * timers.bounceMs());
    }

    private CompletableFuture<Void> later(Runnable work) {
        try {
            return CompletableFuture.runAsync(work, thread);
        } catch (RejectedExecutionException e) {
            throw new Refusal(
                    HttpStatus.TOO_MANY_REQUESTS,
                    MAX_WAITING + " requests are waiting for the pieces; wait for an answer before sending more");
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
