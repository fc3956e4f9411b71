package qboard.demo;

import java.util.ArrayList;
import java.util.List;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.text.Message;
import qboard.variant.GameState;

/** Names pieces and squares. */
final class Phrases {
    private static final int SQUARES_NAMED = 3;

    private Phrases() {}

    static Message kind(GameState state, int square) {
        return Kind.only(state.identities(square)).map(Kind::noun).orElse(Message.of("kind.token"));
    }

    /** "queen or rook". */
    static Message kinds(int kinds) {
        return Message.or(Kind.each(kinds).stream().map(Kind::noun).toList());
    }

    /** "the white rook". */
    static Message piece(GameState state, int square) {
        return Message.of("piece.the", side(state, square).colour(), kind(state, square));
    }

    /** "White's rook". */
    static Message owned(GameState state, int square) {
        return Message.of("piece.owned", side(state, square).label(), kind(state, square));
    }

    /** "the white rook on d3", or "black pawns on a3 and a5", for pieces that are all alike. */
    static Message group(SceneContext context, GameState state, long squares) {
        int first = Squares.first(squares);
        Message colour = side(state, first).colour();
        int count = Long.bitCount(squares);
        Message pieces;
        if (count == 1) {
            pieces = state.uncertain() ? Message.of("piece.token", colour) : piece(state, first);
        } else {
            pieces = state.uncertain()
                    ? Message.of("piece.tokens", colour)
                    : Message.of(
                            "piece.several",
                            colour,
                            Kind.each(state.identities(first)).get(0).plural());
        }
        if (count <= SQUARES_NAMED) {
            return Message.of("piece.on", pieces, squares(squares));
        }
        return context.fewLights() ? Message.of("piece.on-lit", pieces) : Message.of("piece.on-blinking", pieces);
    }

    static Message squares(long squares) {
        List<Object> names = new ArrayList<>(Squares.names(squares));
        int more = names.size() - SQUARES_NAMED;
        if (more > 1) {
            names.subList(SQUARES_NAMED, names.size()).clear();
            names.add(Message.of("list.more", more));
        }
        return Message.and(names);
    }

    static Message clear(SceneContext context, long squares) {
        if (Long.bitCount(squares) == 1) {
            return Message.of("coach.take-off", squares(squares));
        }
        return context.usualColours() ? Message.of("coach.take-off-red") : Message.of("coach.take-off-blinking");
    }

    static Message journey(Move move) {
        return Message.of("coach.journey", Squares.name(move.from()), Squares.name(move.to()));
    }

    private static Side side(GameState state, int square) {
        return Squares.has(state.pieces(Side.WHITE), square) ? Side.WHITE : Side.BLACK;
    }
}
