package qboard.web;

import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.config.JettyConfig;
import io.javalin.config.RoutesConfig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.function.Consumer;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;

/** Sets Jetty up as every server of qboard's has it: small, and with limits that no crowd gets past. */
final class HttpServer {
    private static final int MIN_THREADS = 3;
    private static final int MAX_THREADS = 12;
    /** Left alone, the kernel would keep megabytes for each client that does not read. */
    private static final int SEND_BUFFER_BYTES = 64 << 10;

    private static final Duration IDLE = Duration.ofSeconds(15);
    /** Spectators have nothing to say. */
    private static final int MAX_MESSAGE_BYTES = 128;

    private HttpServer() {}

    /** Not yet started. */
    static Javalin create(
            Listener listener,
            QueuedThreadPool threads,
            Access access,
            Languages languages,
            Consumer<RoutesConfig> routing) {
        return Javalin.create(config -> {
            quieten(config);
            config.jetty.threadPool = threads;
            connect(config.jetty, listener, access);
            languages.addTo(config.routes);
            new Gate(access).addTo(config.routes);
            routing.accept(config.routes);
        });
    }

    static QueuedThreadPool threads() {
        QueuedThreadPool threads = new QueuedThreadPool(MAX_THREADS, MIN_THREADS);
        threads.setName("web");
        threads.setDaemon(true);
        threads.setReservedThreads(0);
        return threads;
    }

    private static void quieten(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.http.prefer405over404 = true;
    }

    private static void connect(JettyConfig jetty, Listener listener, Access access) {
        Connections connections = new Connections();
        jetty.modifyServer(server -> server.insertHandler(
                new Reception(connections, caller -> access.refusal(caller).isEmpty())));
        jetty.addConnector((server, http) -> {
            http.setSendServerVersion(false);
            // Each connection would keep a cache of the headers that it has seen, some 100 KB of it.
            http.setHeaderCacheSize(0);
            ServerConnector connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http)) {
                @Override
                protected void onEndPointOpened(EndPoint connection) {
                    super.onEndPointOpened(connection);
                    connections.opened(connection);
                }

                @Override
                protected void onEndPointClosed(EndPoint connection) {
                    connections.closed(connection);
                    super.onEndPointClosed(connection);
                }
            };
            connector.setAcceptedSendBufferSize(SEND_BUFFER_BYTES);
            connector.setIdleTimeout(IDLE.toMillis());
            try {
                connector.open(listener.channel());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return connector;
        });
        // Compression would cost each spectator a deflater, and each message a pass through every one of them.
        jetty.modifyServletContextHandler(context ->
                jetty.modifyWebSocketServletFactory(sockets -> WebSocketServerComponents.getWebSocketComponents(context)
                        .getExtensionRegistry()
                        .unregister("permessage-deflate")));
        jetty.modifyWebSocketServletFactory(sockets -> {
            sockets.setIdleTimeout(IDLE);
            sockets.setMaxTextMessageSize(MAX_MESSAGE_BYTES);
            sockets.setMaxBinaryMessageSize(MAX_MESSAGE_BYTES);
        });
    }
}
