package qboard.web;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.NotFoundResponse;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.json.LegendJson;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.text.Json;
import qboard.text.LanguageFolder;

/** The HTTP server of a wall, which can only be read. docs/broker.md describes its routes. */
public final class WallServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WallServer.class);
    private static final ByteBuffer HEARTBEAT = ByteBuffer.allocate(0);

    /** What it serves. It is called by any thread. */
    public interface Content {
        JsonNode boards();

        JsonNode results();

        String pgn();

        /** For one spectator: first everything, and then each time what has changed since the last. */
        Supplier<String> follow();

        /** {@code wake} never waits. */
        void onChange(Runnable wake);
    }

    private final Content content;
    private final Listener listener;
    private final SpectatorSockets sockets;
    private final Javalin javalin;
    private final AtomicBoolean changed = new AtomicBoolean();

    /** It belongs to the thread that serves the sockets. */
    private final Map<Spectator, Supplier<String>> followers = new WeakHashMap<>();

    /** Starts serving. Of the settings it takes the language and the colours. */
    public WallServer(Content content, String listen, int port, LanguageFolder folder, Settings settings) {
        this.content = content;
        listener = Listener.bind(listen, port);
        folder.faults().forEach(fault -> LOG.warn("In a language: {}", fault));
        Languages languages = new Languages(folder, () -> settings.get(Setting.LANGUAGE));
        sockets = new SpectatorSockets(languages, this::send);
        Access access = new Access(Token.untold(), listener.names(), Extension.NONE);
        javalin =
                HttpServer.create(listener, HttpServer.threads(), access, languages, routes -> route(routes, settings));
        content.onChange(() -> {
            if (!sockets.isEmpty() && !changed.getAndSet(true)) {
                sockets.wake();
            }
        });
        sockets.start();
        javalin.start();
        listener.networkUrl().ifPresent(url -> LOG.info("Anyone on the network can watch at {}", url));
    }

    private void route(RoutesConfig routes, Settings settings) {
        routes.ws("/api/live", sockets::serve);
        routes.get("/api/boards", request -> Replies.json(request, content.boards()));
        routes.get("/api/results", request -> Replies.json(request, content.results()));
        routes.get("/api/pgn", request -> {
            request.header("Content-Disposition", "attachment; filename=\"qboard-wall.pgn\"");
            Replies.text(request, "application/x-chess-pgn", content.pgn());
        });
        routes.get("/api/legend", request -> Replies.json(request, LegendJson.of(settings)));
        routes.get(
                "/api/address",
                request -> Replies.json(
                        request, Json.object().put("url", listener.networkUrl().orElse(null))));
        routes.get(
                "/api/qr.svg",
                request -> Replies.text(
                        request,
                        "image/svg+xml",
                        QrCode.svg(listener.networkUrl().orElseThrow(NotFoundResponse::new))));
        Assets.addTo(routes, "wall/page.html");
    }

    private void send(SpectatorSockets.Round round) {
        for (Spectator spectator : changed.getAndSet(false) ? round.all() : round.joined()) {
            spectator.offerWhenFree(followers.computeIfAbsent(spectator, newcomer -> content.follow()), null);
        }
        if (round.beat()) {
            round.all().forEach(spectator -> spectator.offer(null, HEARTBEAT));
        }
    }

    /** The page's address, for a browser on this machine. */
    public String url() {
        return listener.url();
    }

    @Override
    public void close() {
        sockets.close();
        javalin.stop();
    }
}
