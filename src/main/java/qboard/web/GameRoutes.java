package qboard.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.function.Function;
import qboard.json.StepsJson;
import qboard.json.StoredJson;
import qboard.store.GameImport;
import qboard.store.GamePage;
import qboard.store.GameShelf;
import qboard.store.StoredGame;
import qboard.text.Json;
import qboard.text.Language;

/** Past games. Reading one means playing it through, so the answers are kept. */
final class GameRoutes {
    private static final int PAGE = 50;
    private static final int KEPT_BYTES = 4 << 20;
    private static final String JSON = "application/json";

    private final GameShelf shelf;
    private final Answers answers = new Answers(KEPT_BYTES);
    private final GameReader reader = new GameReader();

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
        long beforeId = before == null ? Long.MAX_VALUE : GameReader.id(before);
        Language language = Languages.of(request);
        reader.answer(request, () -> page(beforeId, language), json -> send(request, JSON, json));
    }

    private byte[] page(long beforeId, Language language) {
        GamePage page = shelf.page(beforeId, PAGE);
        ObjectNode json = Json.object().put("more", page.more());
        ArrayNode games = json.putArray("games");
        page.games().forEach(game -> games.add(StoredJson.of(game)));
        ArrayNode skipped = json.putArray("skipped");
        page.skipped().forEach(game -> skipped.add(StoredJson.skipped(game)));
        return (Json.write(json, language) + "\n").getBytes(UTF_8);
    }

    private void steps(Context request) {
        long id = GameReader.id(request.pathParam("id"));
        Language language = Languages.of(request);
        reader.answer(
                request,
                () -> written(id, "steps " + language.tag(), game -> Json.write(StepsJson.of(game), language) + "\n"),
                json -> send(request, JSON, json));
    }

    private void download(Context request) {
        long id = GameReader.id(request.pathParam("id"));
        reader.answer(request, () -> written(id, "pgn", StoredGame::pgn), pgn -> {
            request.header("Content-Disposition", "attachment; filename=\"qboard-" + id + ".pgn\"");
            send(request, "application/x-chess-pgn", pgn);
        });
    }

    private byte[] written(long id, String form, Function<StoredGame, String> writer) {
        String edition = shelf.edition(id);
        return answers.find(form + edition).orElseGet(() -> {
            byte[] answer = shelf.find(id)
                    .map(writer)
                    .orElseThrow(() -> GameReader.missing(id))
                    .getBytes(UTF_8);
            // The game on the board may have gone on in the meantime.
            if (edition.equals(shelf.edition(id))) {
                answers.keep(form + edition, answer);
            }
            return answer;
        });
    }

    private static void send(Context request, String type, byte[] text) {
        request.contentType(type + "; charset=utf-8").result(text);
    }
}
