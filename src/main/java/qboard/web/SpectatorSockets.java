package qboard.web;

import io.javalin.websocket.WsConfig;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.board.Ticker;
import qboard.text.Language;
import qboard.threads.Threads;

/** Those who watch by WebSocket, and the thread that serves them in rounds. What they are sent is its owner's affair. */
final class SpectatorSockets implements AutoCloseable {
    static final int MAX_SPECTATORS = 300;
    static final int MAX_FROM_ONE_ADDRESS = 20;

    private static final Logger LOG = LoggerFactory.getLogger(SpectatorSockets.class);
    /** A round has the beat this often, so that both ends can tell a quiet line from a dead one. */
    private static final long HEARTBEAT_MS = 5_000;
    /** After a round the thread rests this many times as long, so a crowd gets fewer frames, not more of the processor. */
    private static final int REST_FACTOR = 3;

    private static final long LONGEST_REST_NS = 100_000_000;

    /** On the {@code beat}, everyone must be sent something. */
    record Round(Collection<Spectator> all, List<Spectator> joined, boolean beat) {}

    private final Languages languages;
    private final Consumer<Round> send;
    private final Ticker ticker = Ticker.system();
    private final Map<Session, Spectator> spectators = new ConcurrentHashMap<>();
    private final Queue<Spectator> newcomers = new ConcurrentLinkedQueue<>();
    private final Semaphore work = new Semaphore(0);
    private final Thread thread = Threads.daemon("broadcast", this::run);

    SpectatorSockets(Languages languages, Consumer<Round> send) {
        this.languages = languages;
        this.send = send;
    }

    void start() {
        thread.start();
    }

    void serve(WsConfig socket) {
        socket.onConnect(
                connection -> join(connection.session, languages.find(connection.queryParam(Languages.CHOICE))));
        socket.onClose(connection -> spectators.remove(connection.session));
        socket.onError(connection -> {
            spectators.remove(connection.session);
            connection.session.disconnect();
        });
    }

    synchronized void join(Session session, Optional<Language> language) {
        if (!(session.getRemoteSocketAddress() instanceof InetSocketAddress peer && hasRoomFor(peer.getAddress()))) {
            session.close(StatusCode.TRY_AGAIN_LATER, "too many are watching", Callback.NOOP);
            return;
        }
        Spectator spectator = new Spectator(session, peer.getAddress(), language);
        spectators.put(session, spectator);
        newcomers.add(spectator);
        work.release();
    }

    /** No crowd keeps the board's own screen out. */
    private boolean hasRoomFor(InetAddress address) {
        long alike = spectators.values().stream()
                .map(Spectator::address)
                .filter(address::equals)
                .count();
        return address.isLoopbackAddress() || (spectators.size() < MAX_SPECTATORS && alike < MAX_FROM_ONE_ADDRESS);
    }

    boolean isEmpty() {
        return spectators.isEmpty();
    }

    /** Asks for a round. It never waits. */
    void wake() {
        work.release();
    }

    private void run() {
        try {
            for (long beatMs = ticker.nowMs() + HEARTBEAT_MS; ; ) {
                if (work.tryAcquire(beatMs - ticker.nowMs(), TimeUnit.MILLISECONDS)) {
                    work.drainPermits();
                }
                boolean beat = ticker.nowMs() >= beatMs;
                if (beat) {
                    beatMs = ticker.nowMs() + HEARTBEAT_MS;
                    spectators.values().forEach(Spectator::dropIfStalled);
                }
                long beganNs = System.nanoTime();
                sendRound(beat);
                LockSupport.parkNanos(Math.min(REST_FACTOR * (System.nanoTime() - beganNs), LONGEST_REST_NS));
            }
        } catch (InterruptedException e) {
            LOG.debug("The broadcast has ended");
        }
    }

    private void sendRound(boolean beat) {
        List<Spectator> joined =
                Stream.generate(newcomers::poll).takeWhile(Objects::nonNull).toList();
        try {
            send.accept(new Round(spectators.values(), joined, beat));
        } catch (RuntimeException e) {
            Threads.report(e);
        }
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
