package qboard.app;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import qboard.board.Board;
import qboard.board.BoardEvent;
import qboard.board.Frame;
import qboard.board.WiredBoard;
import qboard.coin.Coin;
import qboard.coin.CoinFailure;

/** The table's board, which can be let go of for a while, or made to show something that no page sees. */
public final class LendableBoard implements Board {
    /** A Nano that was reset takes up to four seconds to answer. */
    private static final int RETURN_SECONDS = 10;

    private final Supplier<Hardware> reopen;
    private volatile Hardware hardware;
    private Board wired;
    private Consumer<BoardEvent> table = event -> {};
    private volatile Consumer<BoardEvent> listener = table;
    private final List<Consumer<BoardEvent>> observers = new CopyOnWriteArrayList<>();
    private Frame frame = Frame.DARK;
    private @Nullable Frame cover;
    private boolean pushExpected;
    private boolean lent;
    private boolean closed;

    /** {@code reopen} makes the same board anew, on the same clock. */
    LendableBoard(Hardware first, Supplier<Hardware> reopen) {
        this.hardware = first;
        this.reopen = reopen;
        this.wired = new WiredBoard(first.device(), first.wiring());
    }

    /** That of whichever device is open. */
    public Coin coin() {
        return new Coin() {
            @Override
            public String source() {
                return hardware.coin().source();
            }

            @Override
            public void startUp() throws CoinFailure {
                hardware.coin().startUp();
            }

            @Override
            public boolean toss() throws CoinFailure {
                return hardware.coin().toss();
            }
        };
    }

    /** Hears all that the table hears, on the board's own thread. */
    public void observe(Consumer<BoardEvent> observer) {
        observers.add(observer);
    }

    @Override
    public synchronized void start(Consumer<BoardEvent> forTable) {
        table = event -> {
            forTable.accept(event);
            observers.forEach(observer -> observer.accept(event));
        };
        listener = table;
        wired.start(event -> listener.accept(event));
    }

    @Override
    public synchronized void show(Frame next) {
        frame = next;
        light();
    }

    @Override
    public synchronized void expectPush(boolean expected) {
        pushExpected = expected;
        wired.expectPush(expected);
    }

    /** Shows this in place of the table's frames, until it is given null. */
    public synchronized void cover(@Nullable Frame secret) {
        cover = secret;
        light();
    }

    private void light() {
        if (!lent && !closed) {
            wired.show(cover == null ? frame : cover);
        }
    }

    /** Frees the hardware for someone else to open. A virtual board goes on, and reports to {@code meanwhile}. */
    public void lend(Consumer<BoardEvent> meanwhile) {
        Board open;
        synchronized (this) {
            lent = true;
            listener = meanwhile;
            open = wired;
        }
        if (hardware.virtual().isEmpty()) {
            open.close();
        }
    }

    /** Opens the board again, and returns once the table has been told where the pieces are, or why that is unknown. */
    public void takeBack() {
        CompletableFuture<Boolean> heard = new CompletableFuture<>();
        synchronized (this) {
            if (closed) {
                return;
            }
            if (hardware.virtual().isEmpty()) {
                hardware = reopen.get();
                wired = new WiredBoard(hardware.device(), hardware.wiring());
                wired.expectPush(pushExpected);
            }
            lent = false;
            listener = table.andThen(event -> {
                if (event instanceof BoardEvent.Snapshot || (event instanceof BoardEvent.Link link && !link.up())) {
                    heard.complete(true);
                }
            });
            wired.start(event -> listener.accept(event));
            light();
        }
        heard.completeOnTimeout(false, RETURN_SECONDS, TimeUnit.SECONDS).join();
    }

    @Override
    public synchronized void close() {
        closed = true;
        wired.close();
    }
}
