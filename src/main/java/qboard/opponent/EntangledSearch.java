package qboard.opponent;

import static qboard.opponent.EntangledEvaluation.cheapest;

import java.util.Arrays;
import java.util.List;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.variant.GameState;
import qboard.variant.entanglement.EntangledState;

/**
 * Alpha-beta search for entanglement and haft, over exact states: nothing is hidden, so nothing is sampled. A move is
 * dear to check and to make, so neither is done until its turn comes.
 */
final class EntangledSearch {
    /** Past the horizon any capture is tried for this many plies, and then only recaptures. */
    private static final int FREE_CAPTURES = 2;

    /** In the last few plies a position is trusted to change by at most so much in each, captures aside. */
    private static final int CENTIPAWNS_A_PLY = 90;

    private static final int LAST_PLIES = 3;

    /** A capture can gain more than its victim, since that may be a dearer one, or a possible king. */
    private static final int CAPTURE_MARGIN = 250;

    private final Tally tally;
    private final Transpositions table;
    private final Budget budget;
    private final Refutations refutations = new Refutations();
    private final Ranked[] byPly = Ranked.stack(Search.MAX_PLY);

    /** The game's recent states, and after them those of the line being searched. */
    private final EntangledState[] line;

    private final int rootIndex;

    EntangledSearch(List<GameState> recent, Tally tally, Transpositions table, Budget budget) {
        this.tally = tally;
        this.table = table;
        this.budget = budget;
        this.rootIndex = recent.size() - 1;
        this.line = Arrays.copyOf(recent.toArray(EntangledState[]::new), recent.size() + Search.MAX_PLY);
    }

    int scoreMove(Move move, int depth, int alpha, int beta) {
        line[rootIndex + 1] = line[rootIndex].after(move);
        return reply(move, depth, 0, alpha, beta);
    }

    /** The worth of a move that has been made in the line. */
    private int reply(Move move, int depth, int ply, int alpha, int beta) {
        budget.countNode();
        return -search(move, depth - 1, ply + 1, -beta, -alpha);
    }

    private int search(Move last, int depth, int ply, int alpha, int beta) {
        EntangledState state = line[rootIndex + ply];
        boolean inCheck = state.inCheck();
        // A side with few pieces is easily stalemated, and its moves are cheap to list.
        boolean mayBeOver = inCheck || Long.bitCount(state.pieces(state.toMove())) <= 2;
        if (mayBeOver && !state.canMove()) {
            return inCheck ? Score.matedAt(ply) : Score.DRAW;
        }
        if (isDrawn(state, ply)) {
            return Score.DRAW;
        }
        if (depth <= 0 && !(inCheck && depth > -FREE_CAPTURES)) {
            long prey = depth > -FREE_CAPTURES ? state.pieces(state.toMove().other()) : Squares.bit(last.to());
            return bestCapture(prey, depth, ply, alpha, beta);
        }
        long key = state.key();
        long entry = table.find(key);
        if (Transpositions.settles(entry, depth, ply, alpha, beta)) {
            return Transpositions.score(entry, ply);
        }
        int quietCeiling = Score.INFINITE;
        if (!inCheck && depth <= LAST_PLIES) {
            int lead = EntangledEvaluation.centipawns(state, tally);
            int least = Score.of(lead - CENTIPAWNS_A_PLY * depth);
            if (least >= beta && Math.abs(beta) < Score.FORCED) {
                return least;
            }
            quietCeiling = Score.of(lead + CENTIPAWNS_A_PLY * depth);
        }
        return bestMove(key, inCheck, quietCeiling, depth, ply, alpha, beta);
    }

    private int bestMove(long key, boolean inCheck, int quietCeiling, int depth, int ply, int alpha, int beta) {
        EntangledState state = line[rootIndex + ply];
        int bestChoice = Transpositions.choice(table.find(key));
        Ranked ranked = rank(-1L, bestChoice, ply);
        int best = -Score.INFINITE;
        int tried = 0;
        while (ranked.hasNext() && best < beta) {
            Move move = ranked.next();
            int floor = Math.max(alpha, best);
            boolean quiet = state.victim(move) == Squares.NONE;
            boolean dull = quiet && !inCheck && best > -Score.FORCED && !mayPromote(state, move);
            if (dull && (quietCeiling <= floor || tried > 6 + 4 * depth * depth)) {
                best = Math.max(best, Math.min(quietCeiling, floor));
                break;
            }
            if (!state.survives(move)) {
                continue;
            }
            line[rootIndex + ply + 1] = state.after(move);
            int reduction = dull ? Search.reduction(depth, tried) : 0;
            int score = tried++ == 0 ? Score.INFINITE : reply(move, depth - reduction, ply, floor, floor + 1);
            if (score > floor && (tried == 1 || reduction > 0 || score < beta)) {
                score = reply(move, depth, ply, floor, beta);
            }
            if (quiet) {
                refutations.note(Ranked.code(move), score >= beta, Math.max(depth, 1), ply);
            }
            bestChoice = score > floor ? Ranked.code(move) : bestChoice;
            best = Math.max(best, score);
        }
        if (tried == 0) {
            return Score.DRAW;
        }
        table.store(key, depth, ply, bestChoice, best, alpha, beta);
        return best;
    }

    private int bestCapture(long prey, int depth, int ply, int alpha, int beta) {
        EntangledState state = line[rootIndex + ply];
        int lead = EntangledEvaluation.centipawns(state, tally);
        int best = Score.of(lead);
        if (best >= beta) {
            return best;
        }
        Ranked ranked = rank(prey, 0, ply);
        while (ranked.hasNext() && best < beta) {
            Move move = ranked.next();
            int floor = Math.max(alpha, best);
            int ceiling = Score.of(lead + 100 * MoveOrder.roughWorth(cheapest(state, move.to())) + CAPTURE_MARGIN);
            if (ceiling <= floor) {
                return Math.max(best, ceiling);
            }
            if (state.survives(move)) {
                line[rootIndex + ply + 1] = state.after(move);
                best = Math.max(best, reply(move, depth, ply, floor, beta));
            }
        }
        return best;
    }

    /** The moves to some squares, of which a few may be illegal. */
    private Ranked rank(long squares, int remembered, int ply) {
        EntangledState state = line[rootIndex + ply];
        Ranked ranked = byPly[ply];
        ranked.clear();
        for (long tokens = state.pieces(state.toMove()); tokens != 0; tokens &= tokens - 1) {
            int from = Squares.first(tokens);
            for (long targets = state.reach(from) & squares; targets != 0; targets &= targets - 1) {
                int to = Squares.first(targets);
                int code = Ranked.code(from, to, null);
                ranked.add(code, code == remembered ? 3 * Refutations.MOST : promise(state, from, to, ply));
            }
        }
        return ranked;
    }

    private int promise(EntangledState state, int from, int to, int ply) {
        if (Squares.has(state.occupied(), to)) {
            int gain = 16 * MoveOrder.roughWorth(cheapest(state, to)) - MoveOrder.roughWorth(cheapest(state, from));
            return 2 * Refutations.MOST + gain;
        }
        // A short step gives the least away.
        return mayPromote(state, new Move(from, to))
                ? Refutations.MOST
                : refutations.promise(Ranked.code(from, to, null), ply) - Squares.distance(from, to);
    }

    private static boolean mayPromote(EntangledState state, Move move) {
        return Squares.has(state.toMove().rank(7), move.to())
                && move.to() == move.from() + state.toMove().forward()
                && Kind.PAWN.in(state.identities(move.from()));
    }

    /** One repetition counts: whoever allowed it can allow the next. */
    private boolean isDrawn(EntangledState state, int ply) {
        int now = rootIndex + ply;
        for (int i = now - 4; i >= Math.max(0, now - state.quietPlies()); i -= 2) {
            if (state.repeats(line[i])) {
                return true;
            }
        }
        return state.quietPlies() >= Search.FIFTY_MOVES || state.deadMaterial();
    }
}
