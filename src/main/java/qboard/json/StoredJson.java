package qboard.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import qboard.game.Toss;
import qboard.store.GameSummary;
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
                .put("outcome", game.outcome());
    }

    /** The summary's keys, those of {@code replay --json}, and every toss with its source. */
    public static ObjectNode of(StoredGame game) {
        ObjectNode json = of(game.summary());
        json.setAll(GameJson.of(game.record().game()));
        List<Toss> tosses = game.record().tosses();
        json.set("tosses", GameJson.array(tosses.stream().map(Toss::side).toList()));
        json.set("tossSources", GameJson.array(tosses.stream().map(Toss::source).toList()));
        return json;
    }

    public static ObjectNode skipped(UnreadableGame game) {
        return Json.object().put("id", game.id()).put("error", game.getMessage());
    }
}
