package qboard.opponent;

import java.util.List;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Position;
import qboard.chess.Squares;
import qboard.variant.GameState;
import qboard.variant.OpenState;
import qboard.variant.cat.CatState;

/** Alpha-beta search for classic and cat. In cat a capture is a chance node: the mean of heads and the best teleport. */
final class OpenSearch {
    /** In the last few plies a position is trusted to change by at most so much in each, captures aside. */
    private static final int CENTIPAWNS_A_PLY = 60;

    private static final int LAST_PLIES = 3;
    private static final int HEADS_MARGIN = 1_500;
    private static final long CAT_SALT = 0x5DEE_CE66_D1CE_4E5BL;
    private static final long TELEPORT_SALT = 0x9E37_79B9_7F4A_7C15L;

    private final Appraisal root;
    private final boolean cat;
    private final Tally tally;
    private final Transpositions table;
    private final Budget budget;
    private final Refutations refutations = new Refutations();
    private final MoveOrder order = new MoveOrder(refutations);
    private final Ranked[] landingsByPly = Ranked.stack(Search.MAX_PLY);
    private final Quiescence quiescence;

    /** The keys of the game's recent positions, and after them those of the line being searched. */
    private final long[] line;

    private final int rootIndex;

    OpenSearch(List<GameState> recent, Tally tally, Transpositions table, Budget budget) {
        this.rootIndex = recent.size() - 1;
        this.root = new Appraisal(((OpenState) recent.get(rootIndex)).position(), tally);
        this.cat = recent.get(rootIndex) instanceof CatState;
        this.tally = tally;
        this.table = table;
        this.budget = budget;
        this.quiescence = new Quiescence(cat, tally, order, budget);
        this.line = new long[recent.size() + Search.MAX_PLY];
        for (int i = 0; i < recent.size(); i++) {
            line[i] = key(((OpenState) recent.get(i)).position());
        }
    }

    int scoreMove(Move move, int depth, int alpha, int beta) {
        Position position = root.position;
        return cat && position.victim(move) != Squares.NONE && !position.inCheck()
                ? toss(root, move, new Landings(root, move.from()), depth, 0, alpha, beta)
                : reply(position.play(move), depth, 0, alpha, beta);
    }

    int scoreTeleport(Move jump, int depth, int alpha, int beta) {
        return reply(root.position.relocate(jump.from(), jump.to()), depth, 0, alpha, beta);
    }

    /** The worth of a position to the side that has just brought it about. */
    private int reply(Position next, int depth, int ply, int alpha, int beta) {
        return -search(next, depth - 1, ply + 1, -beta, -alpha);
    }

    private int search(Position position, int plannedDepth, int ply, int alpha, int beta) {
        if (alpha >= Score.MATE || beta <= -Score.MATE) {
            return alpha >= Score.MATE ? Score.MATE : -Score.MATE;
        }
        long key = key(position);
        line[rootIndex + ply] = key;
        boolean inCheck = position.inCheck();
        if (isDrawn(position, ply) && !(inCheck && position.legalMoves().isEmpty())) {
            return Score.DRAW;
        }
        int depth = Math.max(plannedDepth, 0) + (inCheck && ply < Level.MAX_DEPTH ? 1 : 0);
        long entry = table.find(key);
        if (Transpositions.settles(entry, depth, ply, alpha, beta)) {
            return Transpositions.score(entry, ply);
        }
        if (depth == 0 || ply == Search.MAX_PLY) {
            int score = quiescence.score(position, ply, alpha, beta);
            table.storeIfVacant(key, ply, score, alpha, beta);
            return score;
        }
        budget.countNode();
        Appraisal now = new Appraisal(position, tally);
        if (!inCheck && Score.of(now.lead) >= beta && Math.abs(beta) < Score.FORCED && canWait(position)) {
            // So far ahead that no search is needed, or that even a pass may do.
            int least = Score.of(now.lead - CENTIPAWNS_A_PLY * depth);
            if (depth <= LAST_PLIES && least >= beta) {
                return least;
            }
            int afterPass = reply(position.pass(), depth - 2 - depth / 3, ply, beta - 1, beta);
            if (afterPass >= beta) {
                return Math.min(afterPass, Score.FORCED);
            }
        }
        return bestMove(now, inCheck, Transpositions.choice(entry), depth, ply, alpha, beta);
    }

    private int bestMove(Appraisal now, boolean inCheck, int remembered, int depth, int ply, int alpha, int beta) {
        Position position = now.position;
        Ranked ranked = order.all(now, remembered, ply);
        if (!ranked.hasNext()) {
            return inCheck ? Score.matedAt(ply) : Score.DRAW;
        }
        int quietCeiling = depth > LAST_PLIES ? Score.INFINITE : Score.of(now.lead + CENTIPAWNS_A_PLY * depth);
        int best = -Score.INFINITE;
        int bestChoice = remembered;
        for (int tried = 0; ranked.hasNext() && best < beta; tried++) {
            Move move = ranked.next();
            int floor = Math.max(alpha, best);
            boolean captures = position.victim(move) != Squares.NONE;
            boolean quiet = !captures && move.promotion() == null;
            int score;
            if (captures && cat && !inCheck) {
                Landings landings = new Landings(now, move.from());
                int ceiling = tried == 0 ? Score.INFINITE : ceiling(now, move, landings, depth);
                score = ceiling <= floor ? ceiling : toss(now, move, landings, depth, ply, floor, beta);
            } else {
                Position next = position.play(move);
                boolean dull = quiet && !inCheck && tried > 0 && best > -Score.FORCED && !next.inCheck();
                if (dull && (quietCeiling <= floor || tried > 2 + 3 * depth * depth)) {
                    best = Math.max(best, Math.min(quietCeiling, floor));
                    break;
                }
                score = tried == 0
                        ? reply(next, depth, ply, floor, beta)
                        : challenge(next, depth, dull ? Search.reduction(depth, tried) : 0, ply, floor, beta);
            }
            if (quiet) {
                refutations.note(Ranked.code(move), score >= beta, depth, ply);
            }
            bestChoice = score > floor ? Ranked.code(move) : bestChoice;
            best = Math.max(best, score);
        }
        table.store(line[rootIndex + ply], depth, ply, bestChoice, best, alpha, beta);
        return best;
    }

    /** A later move is seldom the best, so it first has to pass a cheaper test. */
    private int challenge(Position next, int depth, int reduction, int ply, int alpha, int beta) {
        int score = reply(next, depth - reduction, ply, alpha, alpha + 1);
        return score > alpha && (reduction > 0 || score < beta) ? reply(next, depth, ply, alpha, beta) : score;
    }

    /** The most that a toss is likely to be worth. */
    private int ceiling(Appraisal now, Move capture, Landings landings, int depth) {
        int hope = now.lead + CENTIPAWNS_A_PLY * depth;
        return depth > LAST_PLIES || landings.canMate()
                ? Score.INFINITE
                : Score.mean(
                        Score.of(hope + quiescence.likelyGain(now, capture)), Score.of(hope + landings.centipawns()));
    }

    /**
     * A bound on the mean bounds neither outcome alone. So heads is searched near the score that it would need if it
     * beat tails by as much as it seems to, and tails for the rest. Only if they miss in opposite directions is heads
     * searched exactly. Each outcome has half the weight of a move, and so gets less depth.
     */
    private int toss(Appraisal now, Move capture, Landings landings, int fullDepth, int ply, int alpha, int beta) {
        int depth = fullDepth >= 3 ? fullDepth - 1 : fullDepth;
        Position taken = now.position.play(capture);
        int edge =
                (Score.of(now.lead + quiescence.likelyGain(now, capture)) - Score.of(now.lead + landings.centipawns()))
                        / 2;
        int low = Math.max(alpha + edge - HEADS_MARGIN, -Score.INFINITE);
        int high = Math.min(beta + edge + HEADS_MARGIN, Score.INFINITE);
        if (low < high) {
            int heads = reply(taken, depth, ply, low, high);
            int mean = withTails(heads, landings, depth, ply, alpha, beta);
            if (heads <= low ? mean <= alpha : heads < high || mean >= beta) {
                return mean;
            }
        }
        return withTails(reply(taken, depth, ply, -Score.INFINITE, Score.INFINITE), landings, depth, ply, alpha, beta);
    }

    private int withTails(int heads, Landings landings, int depth, int ply, int alpha, int beta) {
        return Score.mean(heads, teleport(landings, depth, ply, Score.needed(alpha, heads), Score.needed(beta, heads)));
    }

    /** Every landing is tried for a mate, but only the likeliest few are searched. */
    private int teleport(Landings landings, int depth, int ply, int alpha, int beta) {
        long key = line[rootIndex + ply] + (landings.from + 1) * TELEPORT_SALT;
        long entry = table.find(key);
        if (Transpositions.settles(entry, depth, ply, alpha, beta)) {
            return Transpositions.score(entry, ply);
        }
        if (landings.blocked()) {
            return reply(landings.position.pass(), depth, ply, alpha, beta);
        }
        if (landings.canMate()) {
            return -Score.matedAt(ply + 1);
        }
        int bestChoice = Transpositions.choice(entry);
        Ranked ranked = landingsByPly[ply];
        landings.rank(ranked, bestChoice);
        int best = -Score.INFINITE;
        for (int tried = 0; tried < 2 + 3 * depth / 2 && ranked.hasNext() && best < beta; tried++) {
            Move jump = ranked.next();
            Position next = landings.position.relocate(jump.from(), jump.to());
            int floor = Math.max(alpha, best);
            int reduction = depth < 2 ? 0 : Math.max(1, Search.reduction(depth, tried));
            int score = tried == 0
                    ? reply(next, depth, ply, floor, beta)
                    : challenge(next, depth, reduction, ply, floor, beta);
            bestChoice = score > floor ? Ranked.code(jump) : bestChoice;
            best = Math.max(best, score);
        }
        table.store(key, depth, ply, bestChoice, best, alpha, beta);
        return best;
    }

    /** One repetition counts: whoever allowed it can allow the next. */
    private boolean isDrawn(Position position, int ply) {
        int now = rootIndex + ply;
        for (int i = now - 4; i >= Math.max(0, now - position.quietPlies()); i -= 2) {
            if (line[i] == line[now]) {
                return true;
            }
        }
        return position.quietPlies() >= Search.FIFTY_MOVES
                || (cat ? new CatState(position).deadMaterial() : position.deadMaterial());
    }

    /** With only pawns, having to move is too often a burden for a pass to prove anything. */
    private static boolean canWait(Position position) {
        return Long.bitCount(position.pieces(position.toMove()) & ~position.pieces(Kind.PAWN)) > 1;
    }

    private long key(Position position) {
        return cat ? position.key() ^ CAT_SALT : position.key();
    }
}
