package qboard.wall;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;

/** A spectator of a wall who hands on each push. */
public final class Onlooker implements AutoCloseable {
    private final WebSocket socket;

    public Onlooker(String url, Consumer<String> pushes) {
        WebSocket.Listener listener = new WebSocket.Listener() {
            private final StringBuilder push = new StringBuilder();

            @Override
            public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
                push.append(part);
                if (last) {
                    pushes.accept(push.toString());
                    push.setLength(0);
                }
                from.request(1);
                return null;
            }
        };
        socket = HttpClient.newHttpClient()
                .newWebSocketBuilder()
                .buildAsync(URI.create(url.replace("http", "ws") + "api/live"), listener)
                .join();
    }

    @Override
    public void close() {
        socket.abort();
    }
}
