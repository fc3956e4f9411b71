package qboard.opponent;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import qboard.chess.Move;

/** Searches the choices one ply deeper at a time, so that there is always an answer ready. */
record Deepening(Level level, SplittableRandom random) {
    /** The score of a choice: exact between the bounds, and otherwise only known to be past one. */
    interface Scorer {
        int score(Move move, int depth, int alpha, int beta);
    }

    static final class Choice {
        final Move move;
        final int liking;
        int score;

        Choice(Move move, int liking) {
            this.move = move;
            this.liking = liking;
        }
    }

    Move best(List<Move> moves, Scorer scorer) {
        List<Choice> choices = new ArrayList<>();
        for (Move move : moves) {
            Choice choice = new Choice(move, (int) (random.nextGaussian() * level.whim()));
            choices.add(random.nextInt(choices.size() + 1), choice);
        }
        try {
            for (int depth = 1; depth <= level.depth() && choices.size() > 1; depth++) {
                if (rank(choices, scorer, depth) >= Score.MATE - depth) {
                    break;
                }
            }
        } catch (Budget.Spent spent) {
            // The first choice is the best so far.
        }
        return choices.get(0).move;
    }

    /** Keeps the best choice first throughout, and returns its score. */
    static int rank(List<Choice> choices, Scorer scorer, int depth) {
        int best = Integer.MIN_VALUE;
        for (int i = 0; i < choices.size(); i++) {
            Choice choice = choices.get(i);
            int alpha = i == 0 ? -Score.INFINITE : best - choice.liking;
            // The first pass scores every choice exactly, to put them in order.
            boolean exact = i == 0 || depth == 1;
            choice.score = exact
                    ? scorer.score(choice.move, depth, -Score.INFINITE, Score.INFINITE)
                    : scorer.score(choice.move, depth, alpha, alpha + 1);
            if (!exact && choice.score > alpha) {
                choice.score = scorer.score(choice.move, depth, alpha, Score.INFINITE);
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
