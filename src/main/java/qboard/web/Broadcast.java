package qboard.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.websocket.WsConfig;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import qboard.board.Frame;
import qboard.board.Lamps;
import qboard.referee.Settings;
import qboard.table.Audience;
import qboard.table.Scene;
import qboard.table.Table;
import qboard.text.Json;
import qboard.text.Language;

/** Pushes states as text and frames as bytes. The loop only wakes its thread, and not even that if nobody watches. */
final class Broadcast implements Audience, AutoCloseable {
    private final Table table;
    private final LiveState state;
    private final Languages languages;
    private final SpectatorSockets sockets;
    private final AtomicBoolean newScene = new AtomicBoolean();
    private final AtomicBoolean newFrame = new AtomicBoolean();

    Broadcast(Table table, LiveState state, Languages languages) {
        this.languages = languages;
        this.table = table;
        this.state = state;
        this.sockets = new SpectatorSockets(languages, this::send);
    }

    void start() {
        table.admit(this);
        sockets.start();
    }

    void serve(WsConfig socket) {
        sockets.serve(socket);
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
        if (!sockets.isEmpty() && !news.getAndSet(true)) {
            sockets.wake();
        }
    }

    private void send(SpectatorSockets.Round round) {
        boolean sceneChanged = newScene.getAndSet(false);
        boolean frameChanged = newFrame.getAndSet(false) || round.beat();
        if (round.all().isEmpty()) {
            return;
        }
        Function<Spectator, @Nullable String> json =
                sceneChanged || !round.joined().isEmpty() ? worded(state.json()) : anyone -> null;
        ByteBuffer frame = asSeen();
        if (sceneChanged || frameChanged) {
            round.all().forEach(spectator -> spectator.offer(sceneChanged ? json.apply(spectator) : null, frame));
        }
        if (!sceneChanged) {
            round.joined().forEach(spectator -> spectator.offer(json.apply(spectator), frame));
        }
    }

    /** Writes the state once for each language that is being read. */
    private Function<Spectator, @Nullable String> worded(ObjectNode json) {
        Language boards = languages.boards();
        Map<Language, String> written = new HashMap<>();
        return spectator -> written.computeIfAbsent(
                spectator.language().orElse(boards), language -> Json.writeAscii(json, language));
    }

    /** Red, green and blue of each light, as a screen must show them to look like the strip; then of any imitated corners. */
    private ByteBuffer asSeen() {
        Frame frame = table.frame().meant();
        Settings settings = table.scene().view().settings();
        boolean corners = settings.imitates() && settings.lamps().layout() == Lamps.Layout.CORNERS;
        int lights = Frame.LIGHTS + (corners ? Frame.CORNERS : 0);
        ByteBuffer bytes = ByteBuffer.allocate(3 * lights);
        for (int light = 0; light < lights; light++) {
            int rgb = light < Frame.LIGHTS ? frame.rgb(light) : frame.corner(light - Frame.LIGHTS);
            bytes.put((byte) (rgb >> 16)).putShort((short) rgb);
        }
        return bytes.flip();
    }

    @Override
    public void close() {
        sockets.close();
    }
}
