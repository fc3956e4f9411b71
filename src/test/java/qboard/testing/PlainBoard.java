package qboard.testing;

import java.util.Optional;
import java.util.function.Consumer;
import qboard.board.BoardEvent;
import qboard.board.Device;
import qboard.board.Frame;
import qboard.board.Lamps;
import qboard.board.NoiseSource;
import qboard.board.Ticker;
import qboard.board.Wiring;
import qboard.board.virtual.VirtualDevice;

/** Another maker's board, with lesser lights and no button, whose pieces the test moves. */
public final class PlainBoard implements Device {
    private final VirtualDevice sensors;
    private final Lamps lamps;
    private final Ticker ticker;
    private volatile Frame shown = Frame.DARK;

    public PlainBoard(VirtualDevice sensors, Lamps lamps, Ticker ticker) {
        this.sensors = sensors;
        this.lamps = lamps;
        this.ticker = ticker;
    }

    public Frame shown() {
        return shown;
    }

    @Override
    public void start(Consumer<BoardEvent> listener) {
        sensors.start(listener);
        listener.accept(new BoardEvent.Fitted(ticker.nowMs(), lamps, false, false));
    }

    @Override
    public void show(Frame frame, Wiring wiring) {
        shown = frame;
    }

    @Override
    public void show(byte[] chain) {
        throw new UnsupportedOperationException("it has no chain");
    }

    @Override
    public Optional<NoiseSource> noise() {
        return Optional.empty();
    }

    @Override
    public void close() {
        sensors.close();
    }
}
