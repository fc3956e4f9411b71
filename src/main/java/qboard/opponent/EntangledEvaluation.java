package qboard.opponent;

import static java.lang.Long.bitCount;
import static qboard.chess.Squares.first;

import qboard.chess.Attacks;
import qboard.chess.Kind;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.variant.entanglement.Army;
import qboard.variant.entanglement.EntangledState;

/**
 * Judges an entangled position without moving: a weighted sum of {@link EntangledTerms}. A side's own moves decide what
 * its pieces turn out to be, so it is credited with the best army that it can still have, and with every choice that it
 * has not yet used up.
 */
final class EntangledEvaluation {
    private static final int STRAIGHT = Kind.QUEEN.bit() | Kind.ROOK.bit();
    private static final int DIAGONAL = Kind.QUEEN.bit() | Kind.BISHOP.bit();
    private static final int FEW_KINGS = 2;
    private static final int WINNING_LEAD = 400;

    /** One side's tokens, those that may be its king, and every square that one of them may attack. */
    private record Tokens(long squares, long kings, long attacks) {}

    private EntangledEvaluation() {}

    /** The lead of the side to move. */
    static int centipawns(EntangledState state, Tally tally) {
        Tokens ours = survey(state, state.toMove(), tally);
        tally.turn();
        Tokens theirs = survey(state, state.toMove().other(), tally);
        threats(state, theirs, ours, 1, tally);
        tally.turn();
        threats(state, ours, theirs, 0, tally);
        tally.add(EntangledTerms.TO_MOVE, 1);
        int lead = tally.take(Math.max(0, bitCount(state.occupied()) - (32 - Tally.OPENING)));
        return Math.abs(lead) < WINNING_LEAD ? lead : lead + (lead > 0 ? hunt(ours, theirs) : -hunt(theirs, ours));
    }

    /** The last of a token's identities, in the order of {@link Kind}. */
    static Kind cheapest(EntangledState state, int square) {
        return Kind.ALL.get(31 - Integer.numberOfLeadingZeros(state.identities(square)));
    }

    private static Tokens survey(EntangledState state, Side side, Tally tally) {
        int[] army = Army.hopedFor(state, side);
        for (int kind = 0; kind < army.length; kind++) {
            tally.add(EntangledTerms.ARMY, kind, army[kind]);
        }
        long squares = state.pieces(side);
        long occupied = state.occupied();
        long kings = 0;
        long attacks = 0;
        int queens = 0;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            int square = first(rest);
            int identities = state.identities(square);
            place(side, square, identities, tally);
            kings |= Kind.KING.in(identities) ? rest & -rest : 0;
            queens += Kind.QUEEN.in(identities) ? 1 : 0;
            attacks |= attacks(side, square, identities, occupied);
        }
        for (int more = 0; more < Math.min(bitCount(kings) - 1, EntangledTerms.KING_CANDIDATES.size()); more++) {
            tally.add(EntangledTerms.KING_CANDIDATES, more, 1);
        }
        for (int each = 0; each < Math.min(queens, EntangledTerms.QUEEN_CANDIDATES.size()); each++) {
            tally.add(EntangledTerms.QUEEN_CANDIDATES, each, 1);
        }
        tally.add(EntangledTerms.SQUARES_ATTACKED, bitCount(attacks & ~squares));
        tally.add(EntangledTerms.GUARDED, bitCount(attacks & squares));
        return new Tokens(squares, kings, attacks);
    }

    private static void place(Side side, int square, int identities, Tally tally) {
        boolean settled = Integer.bitCount(identities) == 1;
        for (int rest = identities; rest != 0; rest &= rest - 1) {
            tally.add(
                    settled ? EntangledTerms.SETTLED : EntangledTerms.CANDIDATES,
                    Integer.numberOfTrailingZeros(rest),
                    1);
        }
        int rank = Geometry.advance(side, square);
        if (Kind.PAWN.in(identities)) {
            tally.add(settled ? EntangledTerms.PAWN_BY_RANK : EntangledTerms.POSSIBLE_PAWN_BY_RANK, rank, 1);
        } else if (!Kind.KING.in(identities)) {
            tally.add(EntangledTerms.OFFICER_BY_RANK, rank, 1);
            tally.add(EntangledTerms.OFFICER_CENTRAL, Geometry.centrality(square));
        }
    }

    private static long attacks(Side side, int square, int identities, long occupied) {
        return ((identities & STRAIGHT) == 0 ? 0 : Attacks.rook(square, occupied))
                | ((identities & DIAGONAL) == 0 ? 0 : Attacks.bishop(square, occupied))
                | (Kind.KNIGHT.in(identities) ? Attacks.knight(square) : 0)
                | (Kind.KING.in(identities) ? Attacks.king(square) : 0)
                | (Kind.PAWN.in(identities) ? Attacks.pawns(side, Squares.bit(square)) : 0);
    }

    private static void threats(EntangledState state, Tokens side, Tokens enemy, int role, Tally tally) {
        for (long rest = side.attacks & enemy.squares; rest != 0; rest &= rest - 1) {
            int index = OpenTerms.KINDS * role + cheapest(state, first(rest)).ordinal();
            tally.add(EntangledTerms.THREAT, index, 1);
            tally.add(EntangledTerms.THREAT_TO_UNGUARDED, index, (enemy.attacks & rest & -rest) == 0);
        }
        tally.add(EntangledTerms.THREAT_TO_KING_CANDIDATE, role, bitCount(side.attacks & enemy.kings));
        if (bitCount(enemy.kings) <= FEW_KINGS) {
            int attacked = Integer.MAX_VALUE;
            int exposed = Integer.MAX_VALUE;
            for (long rest = enemy.kings; rest != 0; rest &= rest - 1) {
                long lines = Attacks.of(Kind.QUEEN, Side.WHITE, first(rest), state.occupied());
                attacked = Math.min(attacked, bitCount(Attacks.king(first(rest)) & side.attacks));
                exposed = Math.min(exposed, bitCount(lines & ~enemy.squares));
            }
            tally.add(EntangledTerms.FEW_KINGS_ZONE_ATTACKED, role, attacked);
            tally.add(EntangledTerms.FEW_KINGS_EXPOSED, role, exposed);
        }
    }

    /**
     * A side that is well ahead should trade, drive the enemy's king to the edge and close in on it. Self-play cannot
     * tune this, since to it every won ending is alike.
     */
    private static int hunt(Tokens hunter, Tokens prey) {
        int sum = 10 * (16 - bitCount(prey.squares));
        int king = first(prey.kings);
        if (bitCount(prey.squares) <= 5) {
            sum += 12 * (6 - Geometry.centrality(king));
            for (long own = hunter.squares; own != 0; own &= own - 1) {
                sum += ((hunter.kings & own & -own) != 0 ? 10 : 2) * (7 - Squares.distance(first(own), king));
            }
        }
        return sum;
    }
}
