package qboard.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import qboard.config.BoardChoice;
import qboard.store.DataFolder;
import qboard.text.InputException;
import qboard.text.Json;

/** Talks to the service that holds a data folder. On its own machine that takes no token. */
record ServiceClient(DataFolder.Holder holder, HttpClient http) {
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    static Optional<ServiceClient> of(Path dataFolder) {
        return DataFolder.holder(dataFolder).map(holder -> {
            if (holder.url().isEmpty()) {
                throw new InputException("the service is just starting", "try again in a moment");
            }
            return new ServiceClient(
                    holder,
                    HttpClient.newBuilder()
                            .version(HttpClient.Version.HTTP_1_1)
                            .proxy(HttpClient.Builder.NO_PROXY)
                            .build());
        });
    }

    /** Whether its board may be this one. One with no port named may be on any; in safe mode it has none. */
    boolean mayHave(Optional<BoardChoice> named) {
        String held = holder.board();
        return !held.isEmpty()
                && named.map(board -> held.equals(board.toString())
                                || held.equals(board.name())
                                || held.startsWith(board + ":"))
                        .orElse(true);
    }

    /** The route is like {@code api/command}. A refusal is thrown in the service's own words. */
    JsonNode post(String route, byte[] body) {
        try {
            HttpResponse<byte[]> response = http.send(
                    HttpRequest.newBuilder(URI.create(holder.url() + route))
                            .timeout(PATIENCE)
                            .header("Qboard-Language", "en")
                            .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                            .build(),
                    HttpResponse.BodyHandlers.ofByteArray());
            JsonNode answer = Json.read(response.body());
            if (response.statusCode() != HttpURLConnection.HTTP_OK) {
                throw new InputException(answer.path("error").asText());
            }
            return answer;
        } catch (IOException e) {
            throw new InputException(
                    "the service (process " + holder.pid() + ") does not answer at " + holder.url(),
                    "restart it, or stop it and try again",
                    e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InputException("interrupted", e);
        }
    }
}
