package qboard.opponent;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Computer;
import qboard.game.Game;
import qboard.variant.GameState;
import qboard.variant.entanglement.EntangledState;

/**
 * The computer player, for every variant. Its calls block, so they belong on a worker thread, and on only one. When
 * cancelled or out of time it answers at once with the best that it has found.
 */
public final class Opponent {
    /** Level 1 is for a child to beat; the top level does its best. */
    public static final int LEVELS = Computer.LEVELS;

    private final SplittableRandom random;
    private @Nullable Transpositions transpositions;

    public Opponent(long seed) {
        random = new SplittableRandom(seed);
    }

    /** A legal move, of which there must be one. In cat a capture is only the attempt. */
    public Move choose(Game game, int level, long limitMs, BooleanSupplier cancelled) {
        Budget budget = new Budget(limitMs, cancelled);
        Deepening deepening = new Deepening(Level.of(level), random);
        List<Move> moves = game.state().legalMoves();
        if (moves.isEmpty()) {
            throw new IllegalArgumentException("the game is over");
        }
        return game.state() instanceof EntangledState
                ? deepening.best(moves, new EntangledSearch(recentStates(game), budget)::scoreMove)
                : deepening.best(moves, openSearch(game, budget)::scoreMove);
    }

    /** Where to land after tails; {@link Squares#NONE} if the teleport is blocked. */
    public int chooseTeleport(Game game, Move attempt, int level, long limitMs, BooleanSupplier cancelled) {
        Budget budget = new Budget(limitMs, cancelled);
        Deepening deepening = new Deepening(Level.of(level), random);
        List<Move> jumps = Arrays.stream(Squares.each(game.state().teleports(attempt.from())))
                .mapToObj(landing -> new Move(attempt.from(), landing))
                .toList();
        return jumps.isEmpty()
                ? Squares.NONE
                : deepening.best(jumps, openSearch(game, budget)::scoreTeleport).to();
    }

    private OpenSearch openSearch(Game game, Budget budget) {
        if (transpositions == null) {
            transpositions = new Transpositions();
        }
        return new OpenSearch(recentStates(game), transpositions, budget);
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
