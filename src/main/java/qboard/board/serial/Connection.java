package qboard.board.serial;

import com.fazecast.jSerialComm.SerialPort;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import qboard.board.DeviceException;
import qboard.threads.Threads;

/**
 * Carries messages over an open port. Writing has a thread of its own, because a stalled peer blocks a write until the
 * port is closed.
 */
final class Connection implements AutoCloseable {
    private final SerialPort port;
    private final Outbox outbox;
    private final Counters counters;
    private final Consumer<Supplier<String>> tap;
    private final Consumer<BoardMessage> receiver;
    private final FrameParser parser = new FrameParser(this::receive, this::badFrame);
    private final byte[] buffer = new byte[1024];

    Connection(
            SerialPort port,
            Outbox outbox,
            Counters counters,
            Consumer<Supplier<String>> tap,
            Consumer<BoardMessage> receiver) {
        this.port = port;
        this.outbox = outbox;
        this.counters = counters;
        this.tap = tap;
        this.receiver = receiver;
    }

    void startWriting() {
        Threads.daemon("serial-writer", this::write).start();
    }

    /** Passes on what has come, as soon as anything has, or returns after {@link SerialPorts#READ_TIMEOUT_MS}. */
    void read() throws IOException {
        int count = port.readBytes(buffer, buffer.length);
        if (count < 0) {
            throw new DeviceException("the board was unplugged", "plug it in again");
        }
        parser.feed(buffer, count);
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

    /** A write that fails is left for the reading side to notice. */
    private void write() {
        try {
            for (List<HostMessage> due = outbox.take(); !due.isEmpty(); due = outbox.take()) {
                ByteArrayOutputStream wire = new ByteArrayOutputStream();
                for (HostMessage message : due) {
                    wire.writeBytes(Framing.frame(message.packet()));
                    tap.accept(() -> "> " + message);
                }
                counters.add(LinkCounter.FRAMES_SENT, due.size());
                port.writeBytes(wire.toByteArray(), wire.size());
            }
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        outbox.close();
        port.closePort();
    }
}
