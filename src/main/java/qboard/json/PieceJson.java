package qboard.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import qboard.chess.Kind;
import qboard.chess.Squares;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.Message;
import qboard.variant.GameState;
import qboard.variant.UncertainState;

/** All that is known of one piece whose identity is uncertain. */
public final class PieceJson {
    private static final double ROUNDING = 1e-12;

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
                identity.set("whatIf", whatIf(state, square, kind));
            } else {
                identity.set("reason", Json.words(state.whyNot(square, kind)));
            }
        }
        return json.set("note", sharesOverlap(state, square) ? Json.words(Message.of("piece.promoted")) : null);
    }

    /** Only the undeclared choices of a promotion let one world count twice. */
    private static boolean sharesOverlap(UncertainState state, int square) {
        return Kind.ALL.stream().mapToDouble(kind -> state.share(square, kind)).sum() > 1 + ROUNDING;
    }

    /** The worlds that would be left, the pieces that would be narrowed, and the links in words. */
    private static ObjectNode whatIf(UncertainState state, int square, Kind kind) {
        UncertainState supposed = state.supposing(square, kind);
        ObjectNode json = Json.object().put("worlds", Long.toString(supposed.worlds()));
        ObjectNode narrowed = json.putObject("identities");
        for (int each : Squares.each(state.occupied())) {
            if (supposed.identities(each) != state.identities(each)) {
                narrowed.put(Squares.name(each), Kind.letters(supposed.identities(each)));
            }
        }
        ArrayNode links = json.putArray("links");
        state.linksInWords(square, kind).forEach(sentence -> links.add(Json.words(sentence)));
        return json;
    }
}
