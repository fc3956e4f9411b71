package qboard.opponent;

import qboard.chess.Kind;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.variant.entanglement.Army;
import qboard.variant.entanglement.EntangledState;

/**
 * Judges an entangled position without moving. A side's own moves decide what its pieces turn out to be, so it is
 * credited with the best army that it can still have, and with every choice that it has not yet used up.
 */
final class EntangledEvaluation {
    private static final int PIECE = 40;
    private static final int OPEN_IDENTITY = 6;
    private static final int UNSETTLED_QUEEN = 10;
    private static final int[] PAWN_ADVANCE = {0, 0, 4, 12, 28, 60, 130, 0};

    /** By how many pieces may be the king. The first few matter most: one of them can be left to its fate. */
    private static final int[] KING_CANDIDATES = {0, 0, 90, 140, 175, 200, 220, 235, 250};

    private static final int WINNING_LEAD = 400;

    private EntangledEvaluation() {}

    /** The lead of the side to move. */
    static int centipawns(EntangledState state) {
        Side us = state.toMove();
        int lead = standing(state, us) - standing(state, us.other());
        return Math.abs(lead) < WINNING_LEAD ? lead : lead + (lead > 0 ? hunt(state, us) : -hunt(state, us.other()));
    }

    private static int standing(EntangledState state, Side side) {
        int[] army = Army.hopedFor(state, side);
        int sum = 0;
        for (Kind kind : Kind.ALL) {
            sum += army[kind.ordinal()] * (PIECE + Term.usualWorth(kind));
        }
        int kings = 0;
        for (long rest = state.pieces(side); rest != 0; rest &= rest - 1) {
            int square = Squares.first(rest);
            int identities = state.identities(square);
            kings += Kind.KING.in(identities) ? 1 : 0;
            sum += OPEN_IDENTITY * (Integer.bitCount(identities) - 1)
                    + (Kind.QUEEN.in(identities) && identities != Kind.QUEEN.bit() ? UNSETTLED_QUEEN : 0)
                    + (Kind.PAWN.in(identities) ? PAWN_ADVANCE[Geometry.advance(side, square)] : 0);
        }
        return sum + KING_CANDIDATES[Math.min(kings, KING_CANDIDATES.length - 1)];
    }

    /** A side that is well ahead should trade, drive the enemy's king to the edge and close in on it. */
    private static int hunt(EntangledState state, Side hunter) {
        long prey = state.pieces(hunter.other());
        int sum = 10 * (16 - Long.bitCount(prey));
        long rest = prey;
        while (!Kind.KING.in(state.identities(Squares.first(rest)))) {
            rest &= rest - 1;
        }
        int king = Squares.first(rest);
        if (Long.bitCount(prey) <= 5) {
            sum += 12 * (6 - Geometry.centrality(king));
            for (long own = state.pieces(hunter); own != 0; own &= own - 1) {
                int square = Squares.first(own);
                sum += (Kind.KING.in(state.identities(square)) ? 10 : 2) * (7 - Squares.distance(square, king));
            }
        }
        return sum;
    }
}
