package qboard.web;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.function.Supplier;
import qboard.json.StepsJson;
import qboard.json.StoredJson;
import qboard.store.GamePage;
import qboard.store.GameShelf;
import qboard.store.StoredGame;
import qboard.store.UnreadableGame;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.Words;

/** Past games. */
final class GameRoutes {
    private static final int PAGE = 50;

    private final GameShelf shelf;

    GameRoutes(GameShelf shelf) {
        this.shelf = shelf;
    }

    void addTo(RoutesConfig routes) {
        routes.get("/api/games", this::list);
        routes.get("/api/games/{id}", request -> Replies.json(request, StepsJson.of(game(request))));
        routes.get("/api/games/{id}/pgn", this::download);
    }

    private void list(Context request) {
        String before = request.queryParam("before");
        long beforeId = before == null ? Long.MAX_VALUE : id(before);
        GamePage page = stored(() -> shelf.page(beforeId, PAGE));
        ObjectNode json = Json.object().put("more", page.more());
        ArrayNode games = json.putArray("games");
        page.games().forEach(game -> games.add(StoredJson.of(game)));
        ArrayNode skipped = json.putArray("skipped");
        page.skipped().forEach(game -> skipped.add(StoredJson.skipped(game)));
        Replies.json(request, json);
    }

    private void download(Context request) {
        StoredGame game = game(request);
        request.header(
                "Content-Disposition",
                "attachment; filename=\"qboard-" + game.summary().id() + ".pgn\"");
        Replies.text(request, "application/x-chess-pgn", game.pgn());
    }

    private StoredGame game(Context request) {
        long id = id(request.pathParam("id"));
        return stored(() -> shelf.find(id))
                .orElseThrow(() -> new Refusal(HttpStatus.NOT_FOUND, "there is no game " + id + "; see /api/games"));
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
