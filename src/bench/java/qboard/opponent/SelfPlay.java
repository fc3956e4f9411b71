package qboard.opponent;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.variant.GameState;
import qboard.variant.Ply;

/**
 * The computer plays itself, and each calm position is labelled by temporal differences: with its search's score, plus
 * a fading share of every later surprise. What the coin or a random move changes is no surprise, so luck teaches nothing.
 */
final class SelfPlay {
    /** How much of a surprise reaches the decision before it. */
    private static final double FADING = 0.85;

    /** Random moves bring in the lopsided positions that a search meets and good play does not. */
    private static final double RANDOM_MOVES = 0.04;

    private static final int RANDOM_OPENING = 4;

    /** Mating a lone king takes long and teaches little. */
    private static final int DECIDED = 26_000;

    private static final int MAX_PLIES = 240;

    /** One search. The next is its sequel only if its choice was played, with no toss. Scores are White's. */
    private record Step(@Nullable Sample sample, int sign, int score, Sequel sequel) {}

    private enum Sequel {
        PLAYED,
        TOSSED,
        IGNORED
    }

    private final int[] weights;
    private final int nodes;
    private final SplittableRandom random;
    private final Opponent opponent;
    private final List<Step> steps = new ArrayList<>();

    SelfPlay(int[] weights, int nodes, long seed) {
        this.weights = weights;
        this.nodes = nodes;
        this.random = new SplittableRandom(seed);
        this.opponent = new Opponent(seed, any -> weights);
    }

    List<Sample> game(Variant variant) {
        steps.clear();
        Game game = Game.start(variant);
        while (game.ending().isEmpty() && game.length() < MAX_PLIES && !decided()) {
            game = game.play(turn(game));
        }
        List<Sample> samples = new ArrayList<>();
        double surprise = 0;
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            if (step.sequel == Sequel.IGNORED || i == steps.size() - 1) {
                surprise = 0;
            } else {
                surprise =
                        FADING * (surprise + (step.sequel == Sequel.PLAYED ? steps.get(i + 1).score - step.score : 0));
            }
            if (step.sample != null) {
                step.sample.target = step.sign * (step.score + surprise);
                samples.add(step.sample);
            }
        }
        return samples;
    }

    private boolean decided() {
        return steps.size() > 6
                && steps.subList(steps.size() - 6, steps.size()).stream()
                        .allMatch(step -> Math.abs(step.score) > DECIDED);
    }

    private Ply turn(Game game) {
        GameState state = game.state();
        List<Move> moves = state.legalMoves();
        boolean atRandom = game.length() < RANDOM_OPENING || random.nextDouble() < RANDOM_MOVES;
        Move best = moves.size() == 1 ? moves.get(0) : search(game, null, atRandom);
        Move move = atRandom ? moves.get(random.nextInt(moves.size())) : best;
        if (!state.needsToss(move) || random.nextBoolean()) {
            return new Ply.Played(move);
        }
        Move attempt = move.withoutPromotion();
        long landings = state.teleports(attempt.from());
        if (landings == 0) {
            return new Ply.Blocked(attempt);
        }
        return new Ply.Teleported(
                attempt,
                Long.bitCount(landings) == 1
                        ? Squares.first(landings)
                        : search(game, attempt, false).to());
    }

    private Move search(Game game, @Nullable Move owed, boolean ignored) {
        Budget budget = new Budget(Long.MAX_VALUE, () -> false);
        budget.limitNodes(nodes);
        Deepening.Choice best = opponent.decide(game, owed, Level.of(Opponent.LEVELS), budget);
        GameState state = game.state();
        boolean quiet = owed != null || (state.victim(best.move) == Squares.NONE && best.move.promotion() == null);
        boolean calm = quiet && !state.inCheck() && Math.abs(best.score) < Score.FORCED;
        int sign = state.toMove() == Side.WHITE ? 1 : -1;
        boolean tossed = owed == null && state.needsToss(best.move);
        steps.add(new Step(
                calm ? new Sample(state, owed, weights) : null,
                sign,
                sign * best.score,
                ignored ? Sequel.IGNORED : tossed ? Sequel.TOSSED : Sequel.PLAYED));
        return best.move;
    }
}
