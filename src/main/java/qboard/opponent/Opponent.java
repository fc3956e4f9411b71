package qboard.opponent;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Computer;
import qboard.game.Game;
import qboard.variant.GameState;

/**
 * The computer player, for every variant. Its calls block, so they belong on a worker thread, and on only one. When
 * cancelled or out of time it answers at once with the best that it has found.
 */
public final class Opponent {
    /** Level 1 is for a child to beat; the top level does its best. */
    public static final int LEVELS = Computer.LEVELS;

    private final SplittableRandom random;
    private final Function<Weights, int[]> weights;
    private @Nullable Transpositions transpositions;

    public Opponent(long seed) {
        this(seed, Weights::pairs);
    }

    /** For the tuner, which plays with weights that are in no file yet. */
    Opponent(long seed, Function<Weights, int[]> weights) {
        this.random = new SplittableRandom(seed);
        this.weights = weights;
    }

    /** A legal move, of which there must be one. In cat a capture is only the attempt. */
    public Move choose(Game game, int level, long limitMs, BooleanSupplier cancelled) {
        if (game.state().legalMoves().isEmpty()) {
            throw new IllegalArgumentException("the game is over");
        }
        return decide(game, null, Level.of(level), new Budget(limitMs, cancelled)).move;
    }

    /** Where to land after tails; {@link Squares#NONE} if the teleport is blocked. */
    public int chooseTeleport(Game game, Move attempt, int level, long limitMs, BooleanSupplier cancelled) {
        Level checked = Level.of(level);
        return game.state().teleports(attempt.from()) == 0
                ? Squares.NONE
                : decide(game, attempt, checked, new Budget(limitMs, cancelled))
                        .move
                        .to();
    }

    /** The best move, or the best landing if a failed capture is {@code owed} one. */
    Deepening.Choice decide(Game game, @Nullable Move owed, Level level, Budget budget) {
        if (transpositions == null) {
            transpositions = new Transpositions();
        }
        GameState state = game.state();
        Tally tally = new Tally(weights.apply(Weights.of(state)));
        return new Deepening(level, random)
                .best(
                        owed == null ? state.legalMoves() : jumps(owed, state.teleports(owed.from())),
                        Search.of(recentStates(game), owed != null, tally, transpositions, budget));
    }

    static List<Move> jumps(Move attempt, long landings) {
        return Arrays.stream(Squares.each(landings))
                .mapToObj(landing -> new Move(attempt.from(), landing))
                .toList();
    }

    /** The states that play could still repeat, ending with the present one. */
    static List<GameState> recentStates(Game game) {
        GameState[] states = new GameState[Math.min(game.length(), game.state().quietPlies()) + 1];
        Game earlier = game;
        for (int i = states.length - 1; i >= 0; i--, earlier = earlier.previous()) {
            states[i] = earlier.state();
        }
        return List.of(states);
    }
}
