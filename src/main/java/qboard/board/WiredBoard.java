package qboard.board;

import java.util.function.Consumer;

/** A {@link Device} seen through its {@link Wiring}. */
public final class WiredBoard implements Board {
    private final Device device;
    private final Wiring wiring;

    public WiredBoard(Device device, Wiring wiring) {
        this.device = device;
        this.wiring = wiring;
    }

    @Override
    public void start(Consumer<BoardEvent> listener) {
        device.start(event -> listener.accept(onSquares(event)));
    }

    @Override
    public void show(Frame frame) {
        device.show(frame, wiring);
    }

    @Override
    public void expectPush(boolean expected) {
        device.expectPush(expected);
    }

    @Override
    public void close() {
        device.close();
    }

    private BoardEvent onSquares(BoardEvent event) {
        if (event instanceof BoardEvent.Edge edge) {
            return new BoardEvent.Edge(edge.atMs(), wiring.squareOf(edge.sensor()), wiring.occupied(edge.occupied()));
        }
        if (event instanceof BoardEvent.Snapshot snapshot) {
            return new BoardEvent.Snapshot(snapshot.atMs(), wiring.occupiedSquares(snapshot.occupied()));
        }
        return event;
    }
}
