package qboard.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import qboard.testing.Log;
import qboard.testing.RunningService;

/** Does to a service what its page does: fetches the files, listens to the live state, and moves pieces. */
final class OpenPage implements AutoCloseable {
    private static final Path FILES = Path.of("src/main/resources/qboard/web");
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Log<JsonNode> states = new Log<>();
    private final CompletableFuture<Void> lit = new CompletableFuture<>();
    private final Random random = new Random(1);
    private final String url;
    private final WebSocket socket;

    OpenPage(String url) {
        this.url = url;
        socket = CLIENT.newWebSocketBuilder()
                .buildAsync(URI.create(url.replaceFirst("http", "ws") + "api/live"), new Listener())
                .join();
    }

    static void get(String url) {
        send(HttpRequest.newBuilder(URI.create(url)));
    }

    void fetchFiles() throws IOException {
        get(url);
        get(url + "api/legend");
        try (Stream<Path> files = Files.walk(FILES)) {
            files.filter(file -> file.toString().matches(".*\\.(js|css|svg)"))
                    .forEach(file -> get(url + "assets/" + FILES.relativize(file)));
        }
    }

    int statesHeard() {
        return states.size();
    }

    /** The first has the number 0. */
    JsonNode awaitState(int number) {
        return states.await(number, any -> true, "a state");
    }

    void awaitLight() {
        lit.orTimeout(1, TimeUnit.MINUTES).join();
    }

    /** Makes the computer's moves for it, and random ones otherwise, in a variant that has no castling. */
    void play(int plies) {
        for (int ply = 0; ply < plies; ply++) {
            JsonNode state = await(each -> !computersTurn(each) || each.hasNonNull("proposal"));
            JsonNode legal = state.path("legal");
            String move = computersTurn(state)
                    ? state.at("/proposal/move").asText()
                    : legal.get(random.nextInt(legal.size())).asText();
            String to = move.substring(2);
            post("api/events", String.join("\n", List.of("-" + move.substring(0, 2), "-" + to, "+" + to)));
            await(each -> each.path("moves").size() > state.path("moves").size());
        }
    }

    /** The computer takes Black at its best level. */
    void inviteComputer() {
        post("api/command", "set opponent black 5");
        await(state -> state.at("/settings/opponent").asText().startsWith("black"));
    }

    private static boolean computersTurn(JsonNode state) {
        return state.at("/settings/opponent").asText().startsWith("black")
                && state.path("moves").size() % 2 == 1;
    }

    private JsonNode await(Predicate<JsonNode> wanted) {
        return states.await(Math.max(0, states.size() - 1), wanted, "the page's state to change");
    }

    private void post(String path, String body) {
        send(HttpRequest.newBuilder(URI.create(url + path)).POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    private static void send(HttpRequest.Builder request) {
        HttpResponse<String> response = CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        if (response.statusCode() != 200) {
            throw new IllegalStateException(response + ": " + response.body());
        }
    }

    @Override
    public void close() {
        socket.abort();
    }

    private final class Listener implements WebSocket.Listener {
        private final StringBuilder text = new StringBuilder();

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                states.add(RunningService.json(text.toString()));
                text.setLength(0);
            }
            from.request(1);
            return null;
        }

        @Override
        public CompletionStage<?> onBinary(WebSocket from, ByteBuffer frame, boolean last) {
            if (!frame.equals(ByteBuffer.allocate(frame.remaining()))) {
                lit.complete(null);
            }
            from.request(1);
            return null;
        }
    }
}
