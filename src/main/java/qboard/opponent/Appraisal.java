package qboard.opponent;

import static java.lang.Long.bitCount;
import static qboard.chess.Squares.beside;
import static qboard.chess.Squares.first;
import static qboard.opponent.Geometry.upTheBoard;
import static qboard.opponent.Tally.any;

import qboard.chess.Attacks;
import qboard.chess.Kind;
import qboard.chess.Position;
import qboard.chess.Side;
import qboard.chess.Squares;

/** A position of classic or cat, judged without moving: a weighted sum of {@link OpenTerms}. */
final class Appraisal {
    private static final int MOVER = 0;
    private static final int WAITER = 1;

    /** Self-play cannot tune this, since to it every won ending is alike. */
    private static final int HUNT = 12;

    final Position position;
    final Tally tally;
    final Reach ours;
    final Reach theirs;
    final int phase;

    /** In centipawns, of the side to move. */
    final int lead;

    Appraisal(Position position, Tally tally) {
        this.position = position;
        this.tally = tally;
        ours = new Reach(position, position.toMove(), tally);
        tally.turn();
        theirs = new Reach(position, position.toMove().other(), tally);
        phase = Math.min(Tally.OPENING, ours.force() + theirs.force());
        count(theirs, ours, WAITER);
        tally.turn();
        count(ours, theirs, MOVER);
        tally.add(OpenTerms.TO_MOVE, 1);
        lead = tally.take(phase) + hunt(ours, theirs) - hunt(theirs, ours);
    }

    /** Of the piece on a square, if there is one. A king is never traded, so it has none. */
    int worth(int square) {
        Kind kind = position.kindAt(square);
        return kind == null ? 0 : worth(kind);
    }

    int worth(Kind kind) {
        return tally.weight(OpenTerms.MATERIAL, kind, phase);
    }

    private void count(Reach side, Reach enemy, int role) {
        pawns(side, enemy);
        pieces(side);
        threats(side, enemy, OpenTerms.KINDS * role);
        long occupied = position.occupied();
        long zone = Attacks.king(enemy.king);
        int flights = Math.min(3, bitCount(enemy.flightsFrom(side)));
        long free = side.beforeFreePromotion(enemy);
        tally.add(OpenTerms.FREE_TO_PROMOTE, role, bitCount(free & side.pawns));
        tally.add(OpenTerms.KING_ZONE_ATTACKED, role, bitCount(zone & side.twice));
        tally.add(OpenTerms.KING_ZONE_WEAK, role, bitCount(zone & side.all & ~enemy.byArmy));
        tally.add(OpenTerms.KING_FLIGHTS, 4 * role + flights, 1);
        tally.add(OpenTerms.QUEEN_BESIDE_KING, role, any(zone & side.byQueens & side.twice & ~enemy.byArmy));

        long safe = ~occupied & side.safeFrom(enemy);
        long straight = safe & Attacks.rook(enemy.king, occupied);
        long diagonal = safe & Attacks.bishop(enemy.king, occupied);
        long jumps = safe & Attacks.knight(enemy.king);
        int index = OpenTerms.KINDS * role;
        int cornered = flights <= 1 ? 1 : 0;
        openings(index + Kind.QUEEN.ordinal(), side.queens, side.armed, straight | diagonal, side.byQueens, cornered);
        openings(index + Kind.ROOK.ordinal(), side.rooks, side.armed, straight, side.byRooks, cornered);
        openings(index + Kind.BISHOP.ordinal(), side.bishops, side.armed, diagonal, side.byBishops, cornered);
        openings(index + Kind.KNIGHT.ordinal(), side.knights, side.armed, jumps, side.byKnights, cornered);
        openings(index + Kind.PAWN.ordinal(), side.pawns, side.armed, safe & free, 0, cornered);
    }

    /** For the pieces of one kind. An opening is a safe square that gives check, or lies before a free promotion. */
    private void openings(int index, long pieces, long armed, long openings, long reached, int cornered) {
        if (pieces != 0) {
            int ready = any(pieces & armed) & any(openings);
            tally.add(OpenTerms.OPENINGS, index, Math.min(3, bitCount(openings)));
            tally.add(OpenTerms.SAFE_CHECK, index, any(openings & reached));
            tally.add(OpenTerms.ARMED, index, bitCount(pieces & armed));
            tally.add(OpenTerms.ARMED_WITH_OPENING, index, ready);
            tally.add(OpenTerms.ARMED_AT_CORNERED_KING, index, ready & cornered);
        }
    }

    private void threats(Reach side, Reach enemy, int index) {
        long byMinors = side.byPawns | side.byKnights | side.byBishops;
        threats(index + Kind.QUEEN.ordinal(), enemy.queens & side.all, enemy.all, byMinors | side.byRooks);
        threats(index + Kind.ROOK.ordinal(), enemy.rooks & side.all, enemy.all, byMinors);
        threats(index + Kind.BISHOP.ordinal(), (enemy.bishops | enemy.knights) & side.all, enemy.all, side.byPawns);
        threats(index + Kind.PAWN.ordinal(), enemy.pawns & side.all, enemy.all, 0);
    }

    private void threats(int index, long targets, long guarded, long byLesser) {
        tally.add(OpenTerms.THREAT, index, bitCount(targets));
        tally.add(OpenTerms.THREAT_TO_UNGUARDED, index, bitCount(targets & ~guarded));
        tally.add(OpenTerms.THREAT_BY_LESSER, index, bitCount(targets & byLesser));
    }

    private void pawns(Reach reach, Reach enemy) {
        Side side = reach.side;
        long pawns = upTheBoard(side, reach.pawns);
        long enemyPawns = upTheBoard(side, enemy.pawns);
        long files = below(pawns) & 0xFF;
        long passed = pawns & ~(below(enemyPawns | beside(enemyPawns)) >>> 8);
        int enemyKing = first(upTheBoard(side, Squares.bit(enemy.king)));
        for (long rest = passed; rest != 0; rest &= rest - 1) {
            int rank = Squares.rank(first(rest));
            int promotion = Squares.of(Squares.file(first(rest)), 7);
            tally.add(OpenTerms.PAWN_PASSED_BY_RANK, rank, 1);
            tally.add(OpenTerms.PAWN_AHEAD_OF_KING, 0, Squares.distance(enemyKing, promotion) > 7 - rank);
        }
        tally.add(OpenTerms.MATERIAL, Kind.PAWN.ordinal(), bitCount(pawns));
        tally.add(OpenTerms.PAWN_IN_CENTRE, bitCount(pawns & Squares.CENTRE));
        tally.add(OpenTerms.PAWN_IN_ENEMY_HALF, bitCount(pawns >>> 32));
        tally.add(OpenTerms.PAWN_PASSED_AND_BLOCKED, bitCount(passed << 8 & upTheBoard(side, position.occupied())));
        tally.add(OpenTerms.PAWN_DOUBLED, bitCount(pawns) - bitCount(files));
        tally.add(OpenTerms.PAWN_ISOLATED, bitCount(files & ~beside(files)));
        tally.add(OpenTerms.GUARDED_PAWN, bitCount(reach.pawns & reach.all));
        tally.add(OpenTerms.NO_PAWNS, 1 - any(pawns));
        tally.add(OpenTerms.ROOK_ON_OPEN_FILE, bitCount(reach.rooks & ~(files * Squares.FILE_A)));
    }

    private void pieces(Reach reach) {
        tally.add(OpenTerms.BISHOP_PAIR, 0, !Squares.oneColour(reach.bishops));
        tally.add(
                OpenTerms.GUARDED_OFFICER,
                bitCount(reach.pieces & ~reach.pawns & reach.all & ~Squares.bit(reach.king)));
        tally.add(OpenTerms.HOME_RANK_GUARDED, bitCount((reach.all | reach.pieces) & reach.side.rank(0)));
        tally.add(OpenTerms.KING_BY_FILE, Geometry.fromEdge(Squares.file(reach.king)), 1);
        tally.add(OpenTerms.KING_BY_RANK, Math.min(3, Geometry.advance(reach.side, reach.king)), 1);
        tally.add(OpenTerms.KING_SHELTER, bitCount(Attacks.king(reach.king) & reach.pawns));
    }

    /** A side that has all but won must drive the enemy's king to the edge, and close in. */
    private static int hunt(Reach hunter, Reach prey) {
        return prey.force() <= 1 && hunter.force() >= prey.force() + 2
                ? HUNT * (7 - Squares.distance(hunter.king, prey.king) - Geometry.centrality(prey.king))
                : 0;
    }

    /** These squares and all below them on their files. */
    private static long below(long squares) {
        long filled = squares | squares >>> 8;
        filled |= filled >>> 16;
        return filled | filled >>> 32;
    }
}
