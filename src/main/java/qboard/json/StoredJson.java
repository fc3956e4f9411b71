package qboard.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import qboard.game.Clocks;
import qboard.game.Toss;
import qboard.store.GameSummary;
import qboard.store.ImportReport;
import qboard.store.StoredGame;
import qboard.store.UnreadableGame;
import qboard.text.Json;

/** Stored games. Other programs rely on these keys. */
public final class StoredJson {
    private StoredJson() {}

    public static ObjectNode of(GameSummary game) {
        return Json.object()
                .put("id", game.id())
                .put("started", game.started().toString())
                .put("variant", game.variant().id())
                .put("plies", game.plies())
                .put("result", game.result())
                .<ObjectNode>set("outcome", Json.words(game.outcomeMessage()))
                .put("white", game.players().white())
                .put("black", game.players().black())
                .put("boardName", game.tags().get("Site"))
                .put("imported", game.imported())
                .put("roughDate", game.timed() ? null : game.tags().date());
    }

    /** The summary's keys, those of {@code replay --json}, every toss with its source, and the time left. */
    public static ObjectNode of(StoredGame game) {
        ObjectNode json = of(game.summary());
        json.setAll(GameJson.of(game.record().game()));
        List<Toss> tosses = game.record().tosses();
        json.set("tosses", Json.array(tosses.stream().map(Toss::side).toList()));
        json.set("tossSources", Json.array(tosses.stream().map(Toss::source).toList()));
        Clocks clocks = game.record().clocks();
        json.set(
                "clocks",
                clocks == null
                        ? null
                        : Json.object().put("white", clocks.whiteMs()).put("black", clocks.blackMs()));
        return json;
    }

    public static ObjectNode of(ImportReport report) {
        return Json.object()
                .put("imported", report.imported())
                .put("known", report.known())
                .put("failed", report.failed())
                .set("faults", Json.array(report.faults()));
    }

    /** Reads {@link #of(ImportReport)}. */
    public static ImportReport report(JsonNode json) {
        return new ImportReport(
                json.path("imported").asInt(),
                json.path("known").asInt(),
                json.path("failed").asInt(),
                Json.texts(json.path("faults")));
    }

    public static ObjectNode skipped(UnreadableGame game) {
        return Json.object().put("id", game.id()).put("error", game.getMessage());
    }
}
