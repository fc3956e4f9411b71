package qboard.opponent;

import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Position;
import qboard.chess.Squares;

/** Plays out captures and promotions at the end of a line, so that only calm positions are evaluated. */
record Quiescence(boolean cat, Tally tally, MoveOrder order, Budget budget) {
    static final int MAX_PLIES = 12;

    /** Each toss halves the weight of what follows, so a long chain of them is not worth following. */
    private static final int MAX_TOSSES = 2;

    private static final int MARGIN_CENTIPAWNS = 40;

    int score(Position position, int ply, int alpha, int beta) {
        return score(position, cat ? MAX_TOSSES : MAX_PLIES, ply, alpha, beta);
    }

    /** The material that a capture or promotion is likely to win, once it has been answered. */
    int likelyGain(Appraisal now, Move move) {
        Kind promotion = move.promotion();
        int gain = now.worth(move.to()) + (promotion == null ? 0 : now.worth(promotion) - now.worth(Kind.PAWN));
        if (!Squares.has(now.theirs.byArmy, move.to())) {
            return gain;
        }
        // The answer has to win its toss, and if we can take back we get something for the piece.
        int risk = now.worth(move.from()) / (cat ? 2 : 1);
        return gain - (Squares.has(now.ours.twice & ~now.theirs.byPawns, move.to()) ? risk / 4 : risk * 3 / 4);
    }

    private int score(Position position, int left, int ply, int alpha, int beta) {
        budget.countNode();
        if (left >= 0 && position.inCheck()) {
            return evade(position, left, ply, alpha, beta);
        }
        Appraisal now = new Appraisal(position, tally);
        int best = Score.of(now.lead);
        if (best >= beta || left <= 0) {
            return best;
        }
        Ranked ranked = order.capturesAndPromotions(position, ply);
        while (ranked.hasNext() && best < beta) {
            Move move = ranked.next();
            if (move.promotion() == null || move.promotion() == Kind.QUEEN) {
                best = Math.max(best, attempt(now, move, left, ply, Math.max(alpha, best), beta));
            }
        }
        return best;
    }

    private int attempt(Appraisal now, Move move, int left, int ply, int alpha, int beta) {
        Position position = now.position;
        int ceiling = Score.of(now.lead + likelyGain(now, move) + MARGIN_CENTIPAWNS);
        if (!cat || position.victim(move) == Squares.NONE) {
            return ceiling <= alpha ? ceiling : -score(position.play(move), left - 1, ply + 1, -beta, -alpha);
        }
        Landings landings = new Landings(now, move.from());
        int tails = landings.canMate() ? -Score.matedAt(ply + 1) : Score.of(now.lead + landings.centipawns());
        int low = Score.needed(alpha, tails);
        int heads = ceiling <= low
                ? ceiling
                : -score(position.play(move), left - 1, ply + 1, -Score.needed(beta, tails), -low);
        return Score.mean(heads, tails);
    }

    private int evade(Position position, int left, int ply, int alpha, int beta) {
        Ranked ranked = order.evasions(position, ply);
        int best = Score.matedAt(ply);
        while (ranked.hasNext() && best < beta) {
            best = Math.max(
                    best, -score(position.play(ranked.next()), left - 1, ply + 1, -beta, -Math.max(alpha, best)));
        }
        return best;
    }
}
