package qboard.web;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.ByteArrayInputStream;
import java.util.Objects;
import qboard.game.Variant;
import qboard.json.StoredJson;
import qboard.store.GameImport;
import qboard.text.TextReader;
import qboard.text.Words;

/** Takes a PGN file. */
final class ImportRoute {
    private static final int MAX_NAME = 200;

    private final GameImport games;
    private final OneAtATime importing = new OneAtATime("an import");

    ImportRoute(GameImport games) {
        this.games = games;
    }

    void addTo(RoutesConfig routes) {
        routes.post("/api/games/import", request -> importing.run(() -> take(request)));
    }

    private void take(Context request) {
        String file = Words.printable(Objects.requireNonNullElse(request.queryParam("file"), "body"));
        Variant untagged = Variant.parse(Objects.requireNonNullElse(request.queryParam("variant"), "classic"));
        try (TextReader text = new TextReader(
                file.substring(Math.max(0, file.length() - MAX_NAME)),
                new ByteArrayInputStream(Bodies.bytes(request, GameImport.MAX_REQUEST_BYTES)))) {
            Replies.json(request, StoredJson.of(games.read(text, untagged)));
        }
    }
}
