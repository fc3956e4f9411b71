package qboard.variant.entanglement;

import java.util.List;
import qboard.chess.Kind;
import qboard.chess.Side;
import qboard.chess.Squares;

/** The best that a side can still hope to have on the board. */
public final class Army {
    private static final List<Kind> CHEAPEST_FIRST =
            List.of(Kind.PAWN, Kind.KNIGHT, Kind.BISHOP, Kind.ROOK, Kind.QUEEN);

    private Army() {}

    /**
     * How many pieces of each {@link Kind}, by ordinal, a side has left in an army that favours it: one by one, whatever
     * may have promoted did, and whatever was captured was as cheap as it can have been.
     */
    public static int[] hopedFor(EntangledState state, Side side) {
        int[] left = {1, 1, 2, 2, 2, 8};
        int standing = state.placement.piecesOn(state.pieces(side));
        Histories open = state.surviving().possible(side);
        for (int rest = standing & state.placement.promoted(side); rest != 0; rest &= rest - 1) {
            int piece = rest & -rest;
            if ((open.born(Kind.PAWN) & piece) != 0) {
                left[Kind.PAWN.ordinal()]--;
                left[1 + Squares.first(open.pawns() & Histories.spread(piece)) / Histories.PIECES]++;
                open = bornAs(open, piece, Kind.PAWN);
            }
        }
        for (int rest = ~standing & Histories.EVERY_PIECE; rest != 0; rest &= rest - 1) {
            int piece = rest & -rest;
            for (Kind kind : CHEAPEST_FIRST) {
                if ((open.born(kind) & piece) != 0) {
                    left[kind.ordinal()]--;
                    open = bornAs(open, piece, kind);
                    break;
                }
            }
        }
        return left;
    }

    private static Histories bornAs(Histories open, int piece, Kind kind) {
        return open.narrowed(Histories.of(piece).without(Histories.lookingLike(kind, piece, 0)));
    }
}
