package qboard.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.text.Json;
import qboard.text.Words;
import qboard.variant.GameState;
import qboard.variant.OpenState;
import qboard.variant.UncertainState;

/** What the rules say about a game. Other programs rely on these keys. */
public final class GameJson {
    private GameJson() {}

    public static ObjectNode of(Game game) {
        return of(game, Json.array(game.moves()));
    }

    static ObjectNode of(Game game, JsonNode moves) {
        GameState state = game.state();
        ObjectNode json = Json.object().put("variant", game.variant().id());
        json.set("moves", moves);
        json.put("status", status(game)).put("check", state.inCheck()).put("turn", Words.id(state.toMove()));
        json.set(
                "legal",
                Json.array(
                        state.legalMoves().stream().map(Move::toString).sorted().toList()));
        if (state instanceof OpenState open) {
            json.put("fen", open.position().toString());
        }
        if (state.hasTosses()) {
            ObjectNode teleports = json.putObject("teleports");
            for (int from : Squares.each(state.tossingAttackers())) {
                teleports.set(Squares.name(from), squares(state.teleports(from)));
            }
        }
        if (state instanceof UncertainState uncertain) {
            json.set("identities", identities(state));
            json.put("worlds", Long.toString(uncertain.worlds()));
        }
        return json;
    }

    /** Square to piece: its side and the letters of what it can be. */
    static ObjectNode pieces(GameState state) {
        ObjectNode pieces = Json.object();
        for (Side side : Side.values()) {
            for (int square : Squares.each(state.pieces(side))) {
                pieces.set(Squares.name(square), piece(state, square));
            }
        }
        return pieces;
    }

    static ObjectNode piece(GameState state, int square) {
        return Json.object()
                .put("side", Words.id(Squares.has(state.pieces(Side.WHITE), square) ? Side.WHITE : Side.BLACK))
                .put("kinds", Kind.letters(state.identities(square)));
    }

    static ObjectNode identities(GameState state) {
        ObjectNode identities = Json.object();
        for (int square : Squares.each(state.occupied())) {
            identities.put(Squares.name(square), Kind.letters(state.identities(square)));
        }
        return identities;
    }

    static ArrayNode squares(long set) {
        return Json.array(Squares.names(set));
    }

    private static String status(Game game) {
        return game.ending()
                .map(ending -> switch (ending.cause()) {
                    case CHECKMATE -> "checkmate";
                    case STALEMATE -> "stalemate";
                    default -> "draw";
                })
                .orElse("playing");
    }
}
