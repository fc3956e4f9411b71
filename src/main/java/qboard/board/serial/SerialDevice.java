package qboard.board.serial;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import qboard.board.BoardEvent;
import qboard.board.Device;
import qboard.board.DeviceException;
import qboard.board.Fittings;
import qboard.board.Frame;
import qboard.board.HostNoise;
import qboard.board.NoiseSource;
import qboard.board.Ticker;
import qboard.board.Transport;
import qboard.board.Wiring;
import qboard.text.InputException;

/** A board that speaks the serial protocol. It keeps looking for it, and finds it again after any fault, until closed. */
public final class SerialDevice implements Device {
    /** The longest chain, skipped lights included. */
    public static final int MAX_LIGHTS = PictureSender.MAX_LIGHTS;

    private static final int RETRY_MS = 250;
    private static final int CLOSE_PATIENCE_MS = 1500;
    private static final Duration PING_PATIENCE = Duration.ofSeconds(1);

    private final Counters counters = new Counters();
    private final NoiseSource noise;
    private final LinkThread link;
    private final PortSearch search;
    private final Peer peer;
    private final Ticker ticker;
    private volatile @Nullable Consumer<String> tap;
    private volatile @Nullable Session session;
    private byte[] latestChain = new byte[0];

    /** With no port named, each of {@link SerialPorts#searched} is greeted in turn. */
    public SerialDevice(Optional<String> port, Ticker ticker) {
        this(port, SerialPorts::searched, ticker);
    }

    /** The same protocol over any other transport. */
    public SerialDevice(String address, Transport.Opener opener, Ticker ticker) {
        this(new PortSearch(Optional.of(address), List::of), Line.over(opener), ticker);
    }

    /**
     * @param address empty to search the serial ports
     * @param configured what the owner says that the board has
     * @param hostNoise the generator to use if the board declares that it has no noise
     */
    public SerialDevice(Line line, Optional<String> address, Fittings configured, Path hostNoise, Ticker ticker) {
        this(new PortSearch(address, SerialPorts::searched), new Peer(line, configured), hostNoise, ticker);
    }

    SerialDevice(Optional<String> port, Supplier<List<String>> candidates, Ticker ticker) {
        this(new PortSearch(port, candidates), Line.serial(Line.USUAL_BAUD), ticker);
    }

    private SerialDevice(PortSearch search, Line line, Ticker ticker) {
        this(search, new Peer(line, Fittings.DEFAULT), HostNoise.DEFAULT_DEVICE, ticker);
    }

    private SerialDevice(PortSearch search, Peer peer, Path hostNoise, Ticker ticker) {
        this.search = search;
        this.link = new LinkThread(search, RETRY_MS);
        this.peer = peer;
        noise = new BoardNoise(this, peer, hostNoise);
        this.ticker = ticker;
    }

    @Override
    public void start(Consumer<BoardEvent> listener) {
        link.start("serial-link", () -> keepLinked(new Reporter(ticker, listener)));
    }

    @Override
    public synchronized void show(byte[] chain) {
        if (chain.length % 3 != 0) {
            throw new IllegalArgumentException(chain.length + " bytes are not three for each light");
        }
        if (chain.length > 3 * MAX_LIGHTS) {
            throw new InputException(
                    "the chain has %d lights and a picture has at most %d".formatted(chain.length / 3, MAX_LIGHTS),
                    "skip fewer lights");
        }
        byte[] bytes = peer.fittings().forStrip(chain);
        // The protocol counts in threes, and bytes beyond the last light fall off the end of the strip.
        latestChain = Arrays.copyOf(bytes, (bytes.length + 2) / 3 * 3);
        Session current = session;
        if (current != null) {
            current.outbox().show(latestChain);
        }
    }

    @Override
    public void show(Frame frame, Wiring wiring) {
        show(wiring.with(peer.fittings().lamps()).encode(frame));
    }

    @Override
    public Optional<NoiseSource> noise() {
        return Optional.of(noise);
    }

    /** Empty while the link is down. */
    public Optional<Firmware> firmware() {
        return Optional.ofNullable(session).flatMap(Session::firmware);
    }

    /** Times one round trip. Fails if the link is down, or if no answer comes within a second or so. */
    public Duration ping() throws IOException {
        return requests()
                .ask(
                        HostMessage.Ping::new,
                        BoardMessage.Status.class,
                        List.of(PING_PATIENCE.plusMillis(peer.line().allowanceMs())))
                .took();
    }

    /** Whether the board has yet to acknowledge the latest chain. False while the link is down. */
    public boolean isPicturePending() {
        Session current = session;
        return current != null
                && current.firmware().isPresent()
                && current.outbox().isPicturePending();
    }

    public Map<LinkCounter, Long> counters() {
        return counters.now();
    }

    /** Gives each frame as a line, after "> " if sent and "< " if received. Two threads call it; it must not block. */
    public void tap(Consumer<String> lines) {
        tap = lines;
    }

    @Override
    public void close() {
        synchronized (this) {
            link.close();
            Optional.ofNullable(session).ifPresent(Session::leave);
        }
        link.awaitEnd(CLOSE_PATIENCE_MS);
    }

    Requests requests() throws IOException {
        Session current = session;
        if (current == null || current.firmware().isEmpty()) {
            throw new DeviceException("the board is not connected", peer.line().check());
        }
        return current.requests();
    }

    private void keepLinked(Reporter reporter) {
        link.keepTrying(
                () -> peer.line().opener().beforeExit(this::close), port -> tryPort(port, reporter), reporter::down);
    }

    /** Returns once the port is of no more use, and says whether the link was up on it. */
    private boolean tryPort(String port, Reporter reporter) {
        Session next = new Session(port, peer, reporter, counters);
        try (Connection connection = new Connection(
                peer.line().opener().open(port), next.outbox(), counters, this::tapLine, next::receive)) {
            adopt(next);
            connection.startWriting();
            search.failed(port, next.run(connection));
        } catch (IOException cannotOpen) {
            search.failed(port, DeviceException.of(cannotOpen));
            return false;
        } finally {
            session = null;
        }
        if (next.foundQboard()) {
            search.heldBoard(port);
        } else {
            search.wasSilent(port);
        }
        boolean wasUp = next.firmware().isPresent();
        counters.add(LinkCounter.LINK_LOSSES, wasUp && !link.isClosed() ? 1 : 0);
        return wasUp;
    }

    private synchronized void adopt(Session next) {
        session = next;
        next.outbox().show(latestChain);
        if (link.isClosed()) {
            next.leave();
        }
    }

    private void tapLine(Supplier<String> line) {
        Consumer<String> lines = tap;
        if (lines != null) {
            lines.accept(line.get());
        }
    }
}
