package qboard.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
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
        ObjectNode json = StoredJson.of(stored).put("firstPly", firstPly(game));
        json.set("title", Json.words(game.variant().label()));
        json.set("start", GameJson.pieces(game.upTo(0).state()));
        Map<Integer, Toss> tosses = stored.record().tossesByPly();
        ArrayNode steps = json.putArray("steps");
        for (Game played : game.steps()) {
            Ply ply = played.lastPly().orElseThrow();
            GameState before = played.previous().state();
            Toss toss = tosses.get(played.length());
            ObjectNode step = steps.addObject().put("notation", before.write(ply));
            step.set("squares", GameJson.squares(ply.squares()));
            step.set("changes", changes(before, played.state()));
            step.set("toss", toss == null ? null : toss(toss));
        }
        return json;
    }

    /** How many plies lie before the game's start: not 0 if it was set up. */
    static int firstPly(Game game) {
        GameState now = game.state();
        return 2 * (now.moveNumber() - 1) + (now.toMove() == Side.WHITE ? 0 : 1) - game.length();
    }

    static ObjectNode toss(Toss toss) {
        return Json.object()
                .put("side", toss.side())
                .put("source", toss.source())
                .put("capture", toss.capture().toString());
    }

    private static ObjectNode changes(GameState before, GameState after) {
        long moved = (before.pieces(Side.WHITE) ^ after.pieces(Side.WHITE))
                | (before.pieces(Side.BLACK) ^ after.pieces(Side.BLACK));
        ObjectNode changes = Json.object();
        for (int square : Squares.each(before.occupied() | after.occupied())) {
            if (Squares.has(moved, square) || before.identities(square) != after.identities(square)) {
                changes.set(
                        Squares.name(square),
                        Squares.has(after.occupied(), square) ? GameJson.piece(after, square) : null);
            }
        }
        return changes;
    }
}
