package qboard.board.serial;

import java.io.IOException;
import java.util.List;
import qboard.board.BoardEvent;
import qboard.board.BoardEvent.Edge;
import qboard.board.BoardEvent.Link;
import qboard.board.BoardEvent.Snapshot;
import qboard.board.Ticker;
import qboard.board.Transport;
import qboard.testing.Emulator;
import qboard.testing.Log;

/** A started device on an emulated board, with a record of what it reports. */
final class Rig implements AutoCloseable {
    final Log<BoardEvent> events = new Log<>();
    final Log<BoardEvent> fromTheFuture = new Log<>();
    final Emulator board;
    final SerialDevice device;

    Rig(String... options) throws IOException {
        this(SerialPorts.opener(SerialPorts.BAUD), options);
    }

    Rig(Transport.Opener opener, String... options) throws IOException {
        Ticker ticker = Ticker.system();
        board = new Emulator(options);
        device = new SerialDevice(board.port(), opener, ticker);
        device.start(event -> {
            if (event.atMs() > ticker.nowMs()) {
                fromTheFuture.add(event);
            }
            events.add(event);
        });
    }

    static Rig linked(String... options) throws IOException {
        Rig rig = new Rig(options);
        rig.awaitSnapshot(0);
        return rig;
    }

    long awaitSnapshot(int from) {
        return ((Snapshot) events.await(from, Snapshot.class::isInstance, "a snapshot")).occupied();
    }

    String awaitDown(int from) {
        return ((Link) events.await(from, event -> event instanceof Link link && !link.up(), "a lost link")).detail();
    }

    void awaitEdge(int sensor) {
        events.await(0, event -> event instanceof Edge edge && edge.sensor() == sensor, "an edge of " + sensor);
    }

    List<Edge> edges() {
        return events.all().stream()
                .filter(Edge.class::isInstance)
                .map(Edge.class::cast)
                .toList();
    }

    long count(LinkCounter counter) {
        return device.counters().get(counter);
    }

    @Override
    public void close() throws IOException {
        device.close();
        board.close();
    }
}
