package qboard.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.websocket.WsConfig;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.board.Frame;
import qboard.board.Lamps;
import qboard.lights.Gamma;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.table.Audience;
import qboard.table.Scene;
import qboard.table.Table;
import qboard.text.Json;
import qboard.text.Language;
import qboard.threads.Threads;

/** Pushes states as text and frames as bytes. The loop only wakes its thread, and not even that if nobody watches. */
final class Broadcast implements Audience, AutoCloseable {
    static final int MAX_SPECTATORS = 300;
    static final int MAX_FROM_ONE_ADDRESS = 20;

    private static final Logger LOG = LoggerFactory.getLogger(Broadcast.class);
    /** The frame is sent at least this often, so that both ends can tell a quiet line from a dead one. */
    private static final long HEARTBEAT_MS = 5_000;
    /** After a round the thread rests this many times as long, so a crowd gets fewer frames, not more of the processor. */
    private static final int REST_FACTOR = 3;

    private static final long LONGEST_REST_NS = 100_000_000;

    private final Table table;
    private final LiveState state;
    private final Languages languages;
    private final Map<Session, Spectator> spectators = new ConcurrentHashMap<>();
    private final Queue<Spectator> newcomers = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean newScene = new AtomicBoolean();
    private final AtomicBoolean newFrame = new AtomicBoolean();
    private final Semaphore work = new Semaphore(0);
    private final Thread thread = Threads.daemon("broadcast", this::run);

    Broadcast(Table table, LiveState state, Languages languages) {
        this.languages = languages;
        this.table = table;
        this.state = state;
    }

    void start() {
        table.admit(this);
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

    @Override
    public void show(Scene scene) {
        note(newScene);
    }

    @Override
    public void show(Frame frame) {
        note(newFrame);
    }

    private void note(AtomicBoolean news) {
        if (!spectators.isEmpty() && !news.getAndSet(true)) {
            work.release();
        }
    }

    private void run() {
        try {
            for (long beatMs = table.nowMs() + HEARTBEAT_MS; ; ) {
                if (work.tryAcquire(beatMs - table.nowMs(), TimeUnit.MILLISECONDS)) {
                    work.drainPermits();
                }
                if (table.nowMs() >= beatMs) {
                    beatMs = table.nowMs() + HEARTBEAT_MS;
                    spectators.values().forEach(Spectator::dropIfStalled);
                    newFrame.set(true);
                }
                long beganNs = System.nanoTime();
                sendRound();
                LockSupport.parkNanos(Math.min(REST_FACTOR * (System.nanoTime() - beganNs), LONGEST_REST_NS));
            }
        } catch (InterruptedException e) {
            LOG.debug("The broadcast has ended");
        }
    }

    private void sendRound() {
        List<Spectator> joined =
                Stream.generate(newcomers::poll).takeWhile(Objects::nonNull).toList();
        boolean sceneChanged = newScene.getAndSet(false);
        boolean frameChanged = newFrame.getAndSet(false);
        if (spectators.isEmpty()) {
            return;
        }
        try {
            Function<Spectator, @Nullable String> json =
                    sceneChanged || !joined.isEmpty() ? worded(state.json()) : anyone -> null;
            ByteBuffer frame = asSeen();
            if (sceneChanged || frameChanged) {
                spectators
                        .values()
                        .forEach(spectator -> spectator.offer(sceneChanged ? json.apply(spectator) : null, frame));
            }
            if (!sceneChanged) {
                joined.forEach(spectator -> spectator.offer(json.apply(spectator), frame));
            }
        } catch (RuntimeException e) {
            Threads.report(e);
        }
    }

    /** Writes the state once for each language that is being read. */
    private Function<Spectator, @Nullable String> worded(ObjectNode json) {
        Language boards = languages.boards();
        Map<Language, String> written = new HashMap<>();
        return spectator ->
                written.computeIfAbsent(spectator.language().orElse(boards), language -> Json.write(json, language));
    }

    /** Red, green and blue of each light, as a screen must show them to look like the strip; then of any imitated corners. */
    private ByteBuffer asSeen() {
        Frame frame = table.frame();
        Settings settings = table.scene().view().settings();
        boolean corners = settings.imitates() && settings.lamps().layout() == Lamps.Layout.CORNERS;
        int lights = Frame.LIGHTS + (corners ? Frame.CORNERS : 0);
        ByteBuffer bytes = ByteBuffer.allocate(3 * lights);
        for (int light = 0; light < lights; light++) {
            int levels = light < Frame.LIGHTS ? frame.rgb(light) : frame.corner(light - Frame.LIGHTS);
            int rgb = levels == 0 ? 0 : Gamma.seen(levels, settings.get(Setting.BRIGHTNESS));
            bytes.put((byte) (rgb >> 16)).putShort((short) rgb);
        }
        return bytes.flip();
    }

    @Override
    public void close() {
        thread.interrupt();
    }
}
