package qboard.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import qboard.chess.Kind;
import qboard.chess.Squares;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.variant.GameState;
import qboard.variant.UncertainState;

/** All that is known of one piece whose identity is uncertain. */
public final class PieceJson {
    private PieceJson() {}

    public static ObjectNode of(GameState position, int square) {
        if (!(position instanceof UncertainState state)) {
            throw InputException.of("piece.all-known");
        }
        if (!Squares.has(state.occupied(), square)) {
            throw InputException.of("piece.none", Squares.name(square));
        }
        ObjectNode json = Json.object().put("square", Squares.name(square));
        json.set("links", GameJson.squares(state.links(square)));
        ArrayNode kinds = json.putArray("identities");
        for (Kind kind : Kind.ALL) {
            ObjectNode identity = kinds.addObject()
                    .put("letter", String.valueOf(kind.letter()))
                    .put("share", state.share(square, kind));
            if (kind.in(state.identities(square))) {
                identity.set("whatIf", whatIf(state, state.supposing(square, kind)));
            } else {
                identity.put("reason", state.whyNot(square, kind).text());
            }
        }
        return json;
    }

    /** The worlds that would be left, and the pieces that would be narrowed. */
    private static ObjectNode whatIf(UncertainState state, UncertainState supposed) {
        ObjectNode json = Json.object().put("worlds", Long.toString(supposed.worlds()));
        ObjectNode narrowed = json.putObject("identities");
        for (int square : Squares.each(state.occupied())) {
            if (supposed.identities(square) != state.identities(square)) {
                narrowed.put(Squares.name(square), Kind.letters(supposed.identities(square)));
            }
        }
        return json;
    }
}
