package qboard.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import qboard.chess.Kind;
import qboard.chess.Squares;
import qboard.text.InputException;
import qboard.variant.GameState;
import qboard.variant.entanglement.EntangledState;
import qboard.variant.entanglement.Links;
import qboard.variant.entanglement.Reason;

/** All that is known of one piece whose identity is uncertain. */
public final class PieceJson {
    private PieceJson() {}

    public static ObjectNode of(GameState position, int square) {
        if (!(position instanceof EntangledState state)) {
            throw new InputException("every piece is known in this variant", "ask in entanglement or haft");
        }
        if (!Squares.has(state.occupied(), square)) {
            throw new InputException("no piece stands on " + Squares.name(square), "name another square");
        }
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("square", Squares.name(square));
        json.set("links", GameJson.squares(Links.of(state, square)));
        ArrayNode kinds = json.putArray("identities");
        for (Kind kind : Kind.ALL) {
            ObjectNode identity = kinds.addObject()
                    .put("letter", String.valueOf(kind.letter()))
                    .put("share", state.census().share(square, kind));
            if (kind.in(state.identities(square))) {
                identity.set("whatIf", whatIf(state, state.supposing(square, kind)));
            } else {
                identity.put("reason", Reason.why(state, square, kind).text());
            }
        }
        return json;
    }

    /** The worlds that would be left, and the pieces that would be narrowed. */
    private static ObjectNode whatIf(EntangledState state, EntangledState supposed) {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("worlds", Long.toString(supposed.census().worlds()));
        ObjectNode narrowed = json.putObject("identities");
        for (int square : Squares.each(state.occupied())) {
            if (supposed.identities(square) != state.identities(square)) {
                narrowed.put(Squares.name(square), Kind.letters(supposed.identities(square)));
            }
        }
        return json;
    }
}
