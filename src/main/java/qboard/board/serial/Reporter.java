package qboard.board.serial;

import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.board.BoardEvent;
import qboard.board.DeviceException;
import qboard.board.Fittings;
import qboard.board.Ticker;
import qboard.board.serial.BoardMessage.Change;
import qboard.board.serial.BoardMessage.Inputs;

/** Tells the listener, across connections: times never fall, and the same complaint is not made twice running. */
final class Reporter {
    private static final Logger LOG = LoggerFactory.getLogger(Reporter.class);

    private final Ticker ticker;
    private final Consumer<BoardEvent> listener;
    private long latestMs = Long.MIN_VALUE;
    private boolean buttonDown;
    private boolean lightsWork = true;
    private Fittings told = Fittings.DEFAULT;
    private String complaint = "";

    Reporter(Ticker ticker, Consumer<BoardEvent> listener) {
        this.ticker = ticker;
        this.listener = listener;
    }

    long nowMs() {
        return ticker.nowMs();
    }

    void up(String detail) {
        complaint = "";
        tell(new BoardEvent.Link(stamp(nowMs()), true, detail));
    }

    void down(DeviceException why) {
        if (!why.toString().equals(complaint)) {
            complaint = why.toString();
            tell(new BoardEvent.Link(
                    stamp(nowMs()), false, why.problem(), why.remedy(), why instanceof DeviceException.Held));
        }
    }

    /** A board of qboard's own design needs no word, unless it takes the place of another. */
    void fitted(Fittings fittings) {
        if (!fittings.equals(Fittings.DEFAULT) || !told.equals(Fittings.DEFAULT)) {
            tell(fittings.event(stamp(nowMs())));
        }
        told = fittings;
    }

    void lights(boolean work, Peer peer) {
        if (work != lightsWork) {
            lightsWork = work;
            tell(
                    work
                            ? new BoardEvent.Lights(stamp(nowMs()), true, "", "")
                            : new BoardEvent.Lights(
                                    stamp(nowMs()),
                                    false,
                                    "the board answers, but does not take the pictures for its lights",
                                    peer.mend()
                                            + ", or check that the firmware takes as many lights as are configured"));
        }
    }

    void snapshot(long atMs, Inputs inputs) {
        tell(new BoardEvent.Snapshot(stamp(atMs), inputs.occupied()));
        if (inputs.buttonDown() != buttonDown) {
            button(atMs, inputs.buttonDown());
        }
    }

    void change(long atMs, Change change) {
        if (change.input() == BoardMessage.BUTTON) {
            button(atMs, change.closed());
        } else {
            tell(new BoardEvent.Edge(stamp(atMs), change.input(), change.closed()));
        }
    }

    private void button(long atMs, boolean down) {
        buttonDown = down;
        tell(new BoardEvent.Button(stamp(atMs), down));
    }

    private long stamp(long atMs) {
        latestMs = Math.max(latestMs, Math.min(atMs, nowMs()));
        return latestMs;
    }

    private void tell(BoardEvent event) {
        try {
            listener.accept(event);
        } catch (RuntimeException fault) {
            LOG.error("the listener failed on {}", event, fault);
        }
    }
}
