package qboard.web;

import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.chess.Squares;
import qboard.json.LegendJson;
import qboard.json.PieceJson;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.store.GameShelf;
import qboard.text.InputException;
import qboard.text.LanguageFolder;

/** The HTTP server of a running table. docs/http.md describes its routes and limits. */
public final class WebServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
    private static final Duration NETWORK_CHECK = Duration.ofSeconds(3);

    private final Listener listener;
    private final Broadcast broadcast;
    private final ControlRoutes control;
    private final Javalin javalin;

    /** Starts serving. Port 0 is any free one; an {@link InputException} says why an address cannot be had. */
    public WebServer(Site site, String listen, int port) {
        listener = Listener.bind(listen, port);
        Token token = Token.in(site.dataFolder());
        LanguageFolder folder = LanguageFolder.in(site.dataFolder());
        folder.faults().forEach(fault -> LOG.warn("In a language: {}", fault));
        Languages languages = new Languages(
                folder, () -> site.table().scene().view().settings().get(Setting.LANGUAGE));
        LiveState state = new LiveState(site, languages);
        QueuedThreadPool threads = HttpServer.threads();
        broadcast = new Broadcast(site.table(), state, languages);
        control = new ControlRoutes(site, state, threads);
        Access access = new Access(token, listener.names(), site.extension());
        javalin = HttpServer.create(listener, threads, access, languages, routes -> route(routes, site, state));
        broadcast.start();
        javalin.start();
        Optional<String> networkUrl = listener.networkUrl();
        site.extension().serving(networkUrl);
        if (!listener.address().isLoopbackAddress()) {
            LOG.info(
                    "Anyone on the network can watch{}. The token that gives control {}",
                    networkUrl.map(url -> " at " + url).orElse(""),
                    token.whereabouts());
        }
        if (listener.address().isAnyLocalAddress()) {
            followNetwork(site, networkUrl);
        }
    }

    /** DHCP may answer after the start, and a board is carried from one network to the next. It ends with the server. */
    private void followNetwork(Site site, Optional<String> known) {
        Runnable check = () -> {
            Optional<String> now = listener.networkUrl();
            if (!now.equals(known)) {
                LOG.info(now.map(url -> "The page is now at " + url).orElse("The network has gone"));
                site.extension().serving(now);
                broadcast.show(site.table().scene());
            }
            followNetwork(site, now);
        };
        javalin.jettyServer().server().getScheduler().schedule(check, NETWORK_CHECK);
    }

    /** The page's address, for a browser on this machine. */
    public String url() {
        return listener.url();
    }

    private void route(RoutesConfig routes, Site site, LiveState state) {
        Supplier<Settings> settings = () -> site.table().scene().view().settings();
        routes.get("/api/state", request -> Replies.json(request, state.json()));
        routes.ws("/api/live", broadcast::serve);
        routes.get("/api/legend", request -> Replies.json(request, LegendJson.of(settings.get())));
        routes.get(
                "/api/pieces/{square}",
                request -> Replies.json(
                        request, PieceJson.of(state.drawn().state(), Squares.parse(request.pathParam("square")))));
        Card.addTo(routes, () -> site.table().scene().view());
        control.addTo(routes);
        new GameRoutes(new GameShelf(site.dataFolder())).addTo(routes);
        site.extension().route(routes);
        Assets.addTo(routes);
    }

    @Override
    public void close() {
        broadcast.close();
        control.close();
        javalin.stop();
    }
}
