package qboard.opponent;

import static java.lang.Long.bitCount;
import static qboard.chess.Squares.first;

import qboard.chess.Attacks;
import qboard.chess.Kind;
import qboard.chess.Position;
import qboard.chess.Side;
import qboard.chess.Squares;

/** What one side's pieces attack. Finding out is most of an evaluation, so each piece is tallied on the way. */
final class Reach {
    final Side side;
    final long pieces;
    final int king;
    final long pawns;
    final long knights;
    final long bishops;
    final long rooks;
    final long queens;
    final long byPawns;
    final long byKnights;
    final long byBishops;
    final long byRooks;
    final long byQueens;

    /** By any piece but the king. */
    long byArmy;

    long all;
    long twice;

    /** The pieces that attack an enemy, the king aside. */
    long armed;

    Reach(Position position, Side side, Tally tally) {
        this.side = side;
        pieces = position.pieces(side);
        king = position.king(side);
        pawns = pieces & position.pieces(Kind.PAWN);
        knights = pieces & position.pieces(Kind.KNIGHT);
        bishops = pieces & position.pieces(Kind.BISHOP);
        rooks = pieces & position.pieces(Kind.ROOK);
        queens = pieces & position.pieces(Kind.QUEEN);
        long occupied = position.occupied();
        long enemies = occupied ^ pieces;
        byPawns = Attacks.pawns(side, pawns);
        byArmy = byPawns;
        armed = pawns & Attacks.pawns(side.other(), enemies);
        long useful = ~pieces & ~Attacks.pawns(side.other(), enemies & position.pieces(Kind.PAWN));
        long kingZone = Attacks.king(position.king(side.other()));
        byKnights = officers(Kind.KNIGHT, knights, occupied, useful, kingZone, tally);
        byBishops = officers(Kind.BISHOP, bishops, occupied, useful, kingZone, tally);
        byRooks = officers(Kind.ROOK, rooks, occupied, useful, kingZone, tally);
        byQueens = officers(Kind.QUEEN, queens, occupied, useful, kingZone, tally);
        twice |= byArmy & Attacks.king(king);
        all = byArmy | Attacks.king(king);
    }

    /** A minor piece counts 1, a rook 2 and a queen 4. */
    int force() {
        return bitCount(knights | bishops) + 2 * bitCount(rooks) + 4 * bitCount(queens);
    }

    /** Where a piece of this side cannot be captured. */
    long safeFrom(Reach enemy) {
        return ~enemy.byArmy & (~enemy.all | all);
    }

    /** The squares from which a pawn could promote and not be taken. */
    long beforeFreePromotion(Reach enemy) {
        return side.rank(6) & ~Long.rotateRight(pieces | enemy.pieces | enemy.all, side.forward());
    }

    /** Where the king can step. */
    long flightsFrom(Reach enemy) {
        return Attacks.king(king) & ~pieces & ~enemy.all;
    }

    private long officers(Kind kind, long officers, long occupied, long useful, long kingZone, Tally tally) {
        if (officers == 0) {
            return 0;
        }
        long together = 0;
        int squares = 0;
        for (long rest = officers; rest != 0; rest &= rest - 1) {
            long attacks = kind == Kind.KNIGHT
                    ? Attacks.knight(first(rest))
                    : (kind == Kind.ROOK ? 0 : Attacks.bishop(first(rest), occupied))
                            | (kind == Kind.BISHOP ? 0 : Attacks.rook(first(rest), occupied));
            squares += bitCount(attacks & useful);
            armed |= rest & -rest & -Tally.any(attacks & occupied & ~pieces);
            twice |= byArmy & attacks;
            byArmy |= attacks;
            together |= attacks;
        }
        int index = kind.ordinal();
        long seen = Geometry.upTheBoard(side, officers);
        tally.add(OpenTerms.MATERIAL, index, bitCount(officers));
        tally.add(OpenTerms.AT_HOME, index, bitCount(seen & Squares.wholeRank(0)));
        tally.add(OpenTerms.IN_ENEMY_HALF, index, bitCount(seen >>> 32));
        tally.add(OpenTerms.REACH, index, squares);
        tally.add(OpenTerms.BEARS_ON_KING, index, bitCount(together & kingZone));
        return together;
    }
}
