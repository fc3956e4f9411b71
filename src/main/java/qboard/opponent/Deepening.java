package qboard.opponent;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import qboard.chess.Move;

/** Searches the choices one ply deeper at a time, so that there is always an answer ready. */
record Deepening(Level level, SplittableRandom random) {
    /** A first look need not tell apart the choices that are worse than the best by more than this score. */
    private static final int NEAR = 3_000;

    static final class Choice {
        final Move move;
        final int liking;
        int score;

        Choice(Move move, int liking) {
            this.move = move;
            this.liking = liking;
        }
    }

    Choice best(List<Move> moves, Search search) {
        List<Choice> choices = new ArrayList<>();
        for (Move move : moves) {
            Choice choice = new Choice(move, (int) (random.nextGaussian() * level.whim()));
            choices.add(random.nextInt(choices.size() + 1), choice);
        }
        try {
            for (int depth = 1; depth <= level.depth() && choices.size() > 1; depth++) {
                if (rank(choices, search, depth) >= Score.MATE - depth) {
                    break;
                }
            }
        } catch (Budget.Spent spent) {
            // The first choice is the best so far.
        }
        return choices.get(0);
    }

    /** Keeps the best choice first throughout, and returns its score. */
    static int rank(List<Choice> choices, Search search, int depth) {
        int best = Integer.MIN_VALUE;
        for (int i = 0; i < choices.size(); i++) {
            Choice choice = choices.get(i);
            int alpha = i == 0 ? -Score.INFINITE : best - choice.liking;
            // The first pass scores every near rival exactly, to put them in order.
            boolean exact = i == 0 || depth == 1;
            choice.score = exact
                    ? search.score(choice.move, depth, Math.max(alpha - NEAR, -Score.INFINITE), Score.INFINITE)
                    : search.score(choice.move, depth, alpha, alpha + 1);
            if (!exact && choice.score > alpha) {
                choice.score = search.score(choice.move, depth, alpha, Score.INFINITE);
            }
            if (choice.score > alpha) {
                best = choice.score + choice.liking;
                choices.add(0, choices.remove(i));
            }
        }
        if (depth == 1) {
            choices.subList(1, choices.size()).sort(Comparator.comparingInt(choice -> -choice.score - choice.liking));
        }
        return choices.get(0).score;
    }
}
