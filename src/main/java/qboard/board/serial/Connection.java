package qboard.board.serial;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import qboard.board.Transport;
import qboard.threads.Threads;

/** Carries messages over a transport. Writing has a thread of its own, because a stalled peer blocks a write. */
final class Connection implements AutoCloseable {
    private final Transport transport;
    private final Outbox outbox;
    private final Counters counters;
    private final Consumer<Supplier<String>> tap;
    private final Consumer<BoardMessage> receiver;
    private final FrameParser parser = new FrameParser(this::receive, this::badFrame);
    private final byte[] buffer = new byte[1024];

    Connection(
            Transport transport,
            Outbox outbox,
            Counters counters,
            Consumer<Supplier<String>> tap,
            Consumer<BoardMessage> receiver) {
        this.transport = transport;
        this.outbox = outbox;
        this.counters = counters;
        this.tap = tap;
        this.receiver = receiver;
    }

    void startWriting() {
        Threads.daemon("serial-writer", this::write).start();
    }

    /** Passes on what has come, as soon as anything has, or returns after {@link Transport#READ_TIMEOUT_MS}. */
    void read() throws IOException {
        parser.feed(buffer, transport.read(buffer));
    }

    private void receive(byte[] packet) {
        BoardPackets.read(packet).ifPresentOrElse(this::deliver, this::badFrame);
    }

    private void deliver(BoardMessage message) {
        counters.count(LinkCounter.FRAMES_RECEIVED);
        tap.accept(() -> "< " + message);
        receiver.accept(message);
    }

    private void badFrame() {
        counters.count(LinkCounter.BAD_FRAMES_AT_HOST);
        tap.accept(() -> "< a bad frame");
    }

    private void write() {
        try {
            for (List<HostMessage> due = outbox.take(); !due.isEmpty(); due = outbox.take()) {
                ByteArrayOutputStream wire = new ByteArrayOutputStream();
                for (HostMessage message : due) {
                    wire.writeBytes(Framing.frame(message.packet()));
                    tap.accept(() -> "> " + message);
                }
                counters.add(LinkCounter.FRAMES_SENT, due.size());
                transport.write(wire.toByteArray());
            }
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        outbox.close();
        transport.close();
    }
}
