package qboard.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Objects;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.Toss;
import qboard.store.StoredGame;
import qboard.text.Json;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** A stored game, for stepping through. */
public final class StepsJson {
    private StepsJson() {}

    /** The keys of {@link StoredJson}, the pieces at the start, and what each ply changes. */
    public static ObjectNode of(StoredGame stored) {
        Game game = stored.record().game();
        ObjectNode json =
                StoredJson.of(stored).put("title", game.variant().title()).put("firstPly", firstPly(game));
        ObjectNode before = GameJson.pieces(game.upTo(0).state());
        json.set("start", before);
        ArrayNode steps = json.putArray("steps");
        for (Game played : game.steps()) {
            Ply ply = played.lastPly().orElseThrow();
            ObjectNode after = GameJson.pieces(played.state());
            ObjectNode step =
                    steps.addObject().put("notation", played.previous().state().write(ply));
            step.set("squares", GameJson.squares(ply.squares()));
            step.set("changes", changes(before, after));
            step.set(
                    "toss",
                    stored.record().tossBehind(played).map(StepsJson::toss).orElse(null));
            before = after;
        }
        return json;
    }

    /** How many plies lie before the game's start: not 0 if it was set up. */
    static int firstPly(Game game) {
        GameState start = game.upTo(0).state();
        return 2 * (start.moveNumber() - 1) + (start.toMove() == Side.WHITE ? 0 : 1);
    }

    static ObjectNode toss(Toss toss) {
        return Json.object()
                .put("side", toss.side())
                .put("source", toss.source())
                .put("capture", toss.capture().toString());
    }

    private static ObjectNode changes(ObjectNode before, ObjectNode after) {
        ObjectNode changes = Json.object();
        for (String square : Squares.names(-1L)) {
            if (!Objects.equals(before.get(square), after.get(square))) {
                changes.set(square, after.get(square));
            }
        }
        return changes;
    }
}
