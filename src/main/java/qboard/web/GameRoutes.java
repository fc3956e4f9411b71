package qboard.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import qboard.json.StepsJson;
import qboard.json.StoredJson;
import qboard.store.GameImport;
import qboard.store.GamePage;
import qboard.store.GameShelf;
import qboard.store.StoredGame;
import qboard.store.UnreadableGame;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.Words;
import qboard.threads.Threads;

/**
 * Past games. Reading one means playing it through, so one thread does that for everybody: however many ask, they take
 * none of the server's threads, one core, and the memory of one game.
 */
final class GameRoutes {
    private static final int PAGE = 50;
    private static final int MAX_WAITING = 200;
    private static final int KEPT_BYTES = 4 << 20;
    private static final String JSON = "application/json";

    private final GameShelf shelf;
    private final Answers answers = new Answers(KEPT_BYTES);

    /** Its thread ends when nobody asks, so there is nothing to close. */
    private final Executor reader = new ThreadPoolExecutor(
            0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(MAX_WAITING), Threads.named("games"), (work, full) -> {
                throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE, "too many are asking for games; try again");
            });

    GameRoutes(GameShelf shelf) {
        this.shelf = shelf;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/games", this::list);
        routes.get("/api/games/{id}", this::steps);
        routes.get("/api/games/{id}/pgn", this::download);
        new ImportRoute(GameImport.besideTheBoard(shelf)).addTo(routes);
    }

    private void list(Context request) {
        String before = request.queryParam("before");
        long beforeId = before == null ? Long.MAX_VALUE : id(before);
        answer(request, () -> page(beforeId), json -> send(request, JSON, json));
    }

    private byte[] page(long beforeId) {
        GamePage page = shelf.page(beforeId, PAGE);
        ObjectNode json = Json.object().put("more", page.more());
        ArrayNode games = json.putArray("games");
        page.games().forEach(game -> games.add(StoredJson.of(game)));
        ArrayNode skipped = json.putArray("skipped");
        page.skipped().forEach(game -> skipped.add(StoredJson.skipped(game)));
        return (Json.write(json) + "\n").getBytes(UTF_8);
    }

    private void steps(Context request) {
        long id = id(request.pathParam("id"));
        answer(
                request,
                () -> written(id, "steps", game -> Json.write(StepsJson.of(game)) + "\n"),
                json -> send(request, JSON, json));
    }

    private void download(Context request) {
        long id = id(request.pathParam("id"));
        answer(request, () -> written(id, "pgn", StoredGame::pgn), pgn -> {
            request.header("Content-Disposition", "attachment; filename=\"qboard-" + id + ".pgn\"");
            send(request, "application/x-chess-pgn", pgn);
        });
    }

    private byte[] written(long id, String form, Function<StoredGame, String> writer) {
        String edition = shelf.edition(id);
        return answers.find(form + edition).orElseGet(() -> {
            byte[] answer = shelf.find(id)
                    .map(writer)
                    .orElseThrow(() -> new Refusal(HttpStatus.NOT_FOUND, "there is no game " + id + "; see /api/games"))
                    .getBytes(UTF_8);
            // The game on the board may have gone on in the meantime.
            if (edition.equals(shelf.edition(id))) {
                answers.keep(form + edition, answer);
            }
            return answer;
        });
    }

    /** The server's own threads do the sending, so that a slow client never holds the reader. */
    private void answer(Context request, Supplier<byte[]> reading, Consumer<byte[]> sending) {
        CompletableFuture<byte[]> read = CompletableFuture.supplyAsync(() -> stored(reading), reader);
        request.future(() -> read.handleAsync(
                (answer, failure) -> {
                    if (failure == null) {
                        sending.accept(answer);
                    } else {
                        Replies.failure(failure, request);
                    }
                    return request;
                },
                request.req().getAsyncContext()::start));
    }

    private static void send(Context request, String type, byte[] text) {
        request.contentType(type + "; charset=utf-8").result(text);
    }

    /** The store's own words name its folder, which is no business of a spectator's. */
    private static <T> T stored(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (UnreadableGame e) {
            throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE, String.valueOf(e.getMessage()));
        } catch (InputException e) {
            throw new Refusal(
                    HttpStatus.SERVICE_UNAVAILABLE, "past games cannot be read; 'qboard games' on the board says why");
        }
    }

    private static long id(String text) {
        if (!text.matches("[0-9]{1,18}")) {
            throw new InputException(Words.quoted(text) + " is no game's number", "see /api/games");
        }
        return Long.parseLong(text);
    }
}
