package qboard.board.serial;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import qboard.board.DeviceException;
import qboard.board.Transport;
import qboard.board.serial.BoardMessage.Edges;
import qboard.board.serial.BoardMessage.Foreign;
import qboard.board.serial.BoardMessage.Idle;
import qboard.board.serial.BoardMessage.Noise;
import qboard.board.serial.BoardMessage.Status;
import qboard.board.serial.BoardMessage.Unknown;
import qboard.board.serial.BoardMessage.Welcome;

/** One conversation with the board, from the greeting until either side ends it. */
final class Session {
    /** Opening the port resets a Nano, and its bootloader then takes up to 3 s. */
    static final int GREETING_PATIENCE_MS = 4000;

    private static final int SILENCE_PATIENCE_MS = 2000;
    private static final int GOODBYE_PATIENCE_MS = 400;

    private final int token = ThreadLocalRandom.current().nextInt();
    private final String port;
    private final Peer peer;
    private final Reporter reporter;
    private final Counters counters;
    private final Outbox outbox;
    private final Requests requests;
    private volatile @Nullable Firmware firmware;
    private volatile boolean leaving;
    private @Nullable EdgeStream edges;
    private @Nullable DeviceException ending;
    private boolean foundQboard;
    private long silentNanos;
    private int badFramesAtBoard;

    Session(String port, Peer peer, Reporter reporter, Counters counters) {
        this.peer = peer;
        this.port = port;
        this.reporter = reporter;
        this.counters = counters;
        outbox = new Outbox(token, peer, counters);
        requests = new Requests(outbox, peer.line(), counters);
    }

    Outbox outbox() {
        return outbox;
    }

    Requests requests() {
        return requests;
    }

    Optional<Firmware> firmware() {
        return Optional.ofNullable(firmware);
    }

    /** Whether qboard's firmware answered, even if in another protocol. */
    boolean foundQboard() {
        return foundQboard;
    }

    /** Turns the lights off and makes {@link #run} return soon. Any thread may call it. */
    void leave() {
        leaving = true;
        outbox.leave();
    }

    /** Returns why the session ended. */
    DeviceException run(Connection connection) {
        try {
            while (ending == null) {
                long before = System.nanoTime();
                connection.read();
                // A read that overstays shows that the host was frozen, not that the board was silent.
                long longest = TimeUnit.MILLISECONDS.toNanos(2 * Transport.READ_TIMEOUT_MS);
                silentNanos += Math.min(System.nanoTime() - before, longest);
                checkPatience(TimeUnit.NANOSECONDS.toMillis(silentNanos));
            }
            return ending;
        } catch (IOException failure) {
            return DeviceException.of(failure);
        }
    }

    private void checkPatience(long silentMs) {
        if (leaving
                && (edges == null
                        || silentMs > GOODBYE_PATIENCE_MS + peer.line().allowanceMs())) {
            end("closed", "");
        } else if (edges == null && silentMs > GREETING_PATIENCE_MS) {
            end(
                    "no qboard answers",
                    peer.line().checkAddress() + ", and "
                            + (peer.fittings().ours()
                                    ? "run `qboard firmware flash` if it is new, or `qboard diag protocol` if its firmware is your own"
                                    : peer.mend()));
        } else if (edges != null && silentMs > SILENCE_PATIENCE_MS) {
            end("the board has stopped answering", peer.line().check() + ", or unplug it and plug it in again");
        }
    }

    private void end(String problem, String remedy) {
        end(new DeviceException(problem, remedy));
    }

    private void end(DeviceException why) {
        if (ending == null) {
            ending = why;
        }
    }

    void receive(BoardMessage message) {
        if (ending != null || message instanceof Unknown) {
            return;
        }
        if (edges == null) {
            greet(message);
        } else if (message instanceof Idle idle) {
            counters.add(LinkCounter.BOARD_RESETS, leaving ? 0 : 1);
            end(idle.cause().restart(peer));
        } else if (!leaving) {
            silentNanos = 0;
            outbox.heard(message);
            converse(message, edges);
            outbox.lightsWork().ifPresent(work -> reporter.lights(work, peer));
        }
    }

    /** Whatever comes before the welcome is left over from another session. */
    private void greet(BoardMessage message) {
        if (message instanceof Foreign foreign) {
            foundQboard = true;
            end(
                    "the firmware speaks protocol %d and this qboard speaks protocol %d"
                            .formatted(foreign.protocol(), HostMessage.PROTOCOL),
                    peer.mend());
        } else if (message instanceof Welcome welcome && welcome.token() == token) {
            foundQboard = true;
            silentNanos = 0;
            peer.greeted(welcome);
            firmware = new Firmware(port, HostMessage.PROTOCOL, welcome.version(), welcome.cause());
            outbox.open();
            reporter.up("firmware " + welcome.version() + " on " + port);
            reporter.fitted(peer.fittings());
            edges = new EdgeStream(welcome, reporter, counters);
        }
    }

    private void converse(BoardMessage message, EdgeStream stream) {
        if (message instanceof Edges batch) {
            stream.receive(batch);
            outbox.post(new HostMessage.Ack(stream.next()));
        } else if (message instanceof Status status) {
            counters.add(LinkCounter.BAD_FRAMES_AT_BOARD, (status.badFrames() - badFramesAtBoard) & 0xFFFF);
            badFramesAtBoard = status.badFrames();
            stream.receive(status);
            requests.answer(status.tag(), status);
        } else if (message instanceof Noise noise) {
            requests.answer(noise.tag(), noise);
        }
    }
}
