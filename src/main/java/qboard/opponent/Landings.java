package qboard.opponent;

import static qboard.chess.Squares.bit;
import static qboard.chess.Squares.first;

import java.util.Objects;
import qboard.chess.Attacks;
import qboard.chess.Kind;
import qboard.chess.Perft;
import qboard.chess.Position;
import qboard.chess.Side;
import qboard.variant.cat.CatState;

/** Where a piece could teleport to, and which of those squares look good without a search. */
final class Landings {
    // For ranking only: the search has the last word.
    private static final int SAFE_CHECK = 60;
    private static final int PAWN_TO_SEVENTH = 120;
    private static final int PAWN_TO_QUEEN = 350;

    private final Appraisal before;
    final Position position;
    private final Side us;
    final int from;
    private final Kind kind;
    private final long others;
    private final long squares;
    private final long checks;
    private final boolean uncovers;

    Landings(Appraisal before, int from) {
        this.before = before;
        this.from = from;
        position = before.position;
        us = position.toMove();
        kind = Objects.requireNonNull(position.kindAt(from));
        others = position.occupied() ^ bit(from);
        squares = new CatState(position).teleports(from);
        checks = kind == Kind.KING ? 0 : attacking(before.theirs.king);
        uncovers = (position.attackers(before.theirs.king, us, others) & others) != 0;
    }

    boolean blocked() {
        return squares == 0;
    }

    /** For speed it passes over mates that rest on a pinned guard, or on a line that the teleport opens. */
    boolean canMate() {
        long flights = before.theirs.flightsFrom(before.ours);
        long throughKing = others ^ bit(before.theirs.king);
        for (long rest = uncovers ? squares : checks & ~before.theirs.byArmy; rest != 0; rest &= rest - 1) {
            if (uncovers || (flights & ~Attacks.of(kind, us, first(rest), throughKing)) == 0) {
                Position next = position.relocate(from, first(rest));
                if (Perft.count(next, 1) == 0 && next.inCheck()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A guess at what the best teleport adds to the lead. */
    int centipawns() {
        Tally tally = before.tally;
        Reach theirs = before.theirs;
        long safe = squares & before.ours.safeFrom(theirs);
        long openings = safe & (kind == Kind.PAWN ? before.ours.beforeFreePromotion(theirs) : checks);
        long threats = 0;
        long forks = 0;
        for (long rest = prey(); rest != 0; rest &= rest - 1) {
            long attacking = safe & attacking(first(rest));
            forks |= threats & attacking;
            threats |= attacking;
        }
        int index = kind.ordinal();
        tally.add(OpenTerms.TELEPORT, index, !blocked());
        tally.add(OpenTerms.TELEPORT_ESCAPES, index, safe != 0 && (theirs.all & bit(from)) != 0);
        tally.add(OpenTerms.TELEPORT_TO_OPENING, index, openings != 0);
        tally.add(
                OpenTerms.TELEPORT_AT_CORNERED_KING,
                index,
                (checks & safe) != 0 && Long.bitCount(theirs.flightsFrom(before.ours)) <= 1);
        tally.add(OpenTerms.TELEPORT_THREATENS, index, threats != 0);
        tally.add(OpenTerms.TELEPORT_FORKS, index, forks != 0);
        tally.add(OpenTerms.TELEPORT_CHECKS_AND_THREATENS, index, (threats & checks) != 0);
        tally.add(OpenTerms.TELEPORT_UNCOVERS_CHECK, 0, uncovers && !blocked());
        tally.add(OpenTerms.TELEPORT_TO_SEVENTH, 0, (beforePromotion() & safe) != 0);
        return tally.take(before.phase);
    }

    void rank(Ranked ranked, int remembered) {
        ranked.clear();
        long safe = before.ours.safeFrom(before.theirs);
        long prey = prey();
        // An unsafe square is seldom the best, unless it gives check or threatens to promote.
        long likely = uncovers ? squares : squares & (safe | checks | beforePromotion() | bit(Ranked.to(remembered)));
        for (long rest = likely == 0 ? squares : likely; rest != 0; rest &= rest - 1) {
            int code = Ranked.code(from, first(rest), null);
            ranked.add(code, code == remembered ? Refutations.MOST : promise(first(rest), prey, safe));
        }
    }

    private int promise(int landing, long prey, long safe) {
        long attacks = Attacks.of(kind, us, landing, others);
        long enemies = attacks & before.theirs.pieces;
        int promise = Long.bitCount(attacks) + 3 * Long.bitCount(attacks & Attacks.king(before.theirs.king));
        for (long rest = enemies; rest != 0; rest &= rest - 1) {
            promise += before.worth(first(rest)) / ((prey & rest & -rest) == 0 ? 16 : 4);
        }
        if ((checks & bit(landing)) != 0) {
            promise += SAFE_CHECK;
        }
        if ((beforePromotion() & bit(landing)) != 0) {
            promise += (before.theirs.all & bit(landing + us.forward())) == 0 ? PAWN_TO_QUEEN : PAWN_TO_SEVENTH;
        }
        return (safe & bit(landing)) != 0 || uncovers ? promise : promise / 2 - before.worth(kind) / 3;
    }

    /** The enemies that this piece would gladly take: those that are unguarded, or worth more. */
    private long prey() {
        Reach theirs = before.theirs;
        long dearer = switch (kind) {
            case KING, QUEEN -> 0;
            case ROOK -> theirs.queens;
            case BISHOP, KNIGHT -> theirs.queens | theirs.rooks;
            case PAWN -> ~theirs.pawns;
        };
        return theirs.pieces & ~bit(theirs.king) & (dearer | ~theirs.all);
    }

    /** The landings from which it would attack a square. */
    private long attacking(int square) {
        return squares & Attacks.of(kind, us.other(), square, others);
    }

    private long beforePromotion() {
        return kind == Kind.PAWN ? squares & us.rank(6) & ~Long.rotateRight(others, us.forward()) : 0;
    }
}
