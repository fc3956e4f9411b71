package qboard.opponent;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.variant.GameState;
import qboard.variant.Ply;
import qboard.variant.entanglement.EntangledState;

/**
 * The computer's search as a judge: it gives values as well as moves, and counts nodes instead of time. The same
 * questions in the same order get the same answers on every machine. For one thread.
 */
public final class Analyst {
    /** Nodes are counted as those of classic chess. One of these takes about as long as so many of them. */
    private static final int TOSSED_COST = 4;

    private static final int ENTANGLED_COST = 8;

    /** However few nodes are granted, the first look at every choice may take this many. */
    private static final int FIRST_LOOK_NODES = 80_000;

    /**
     * The best of some choices.
     *
     * @param expected the mover's expected result with it, from 0 to 1; just 0 or 1 where a mate is forced
     * @param mates whether it mates at once, with no toss to wait for
     */
    public record Finding(Move move, double expected, boolean mates) {}

    private final Transpositions table = new Transpositions();
    private final Runnable pace;

    /** {@code pace} is run every few nodes. It may wait, and it may throw to end the search. */
    public Analyst(Runnable pace) {
        this.pace = pace;
    }

    /** Of these legal moves, if there are any. A capture that needs a toss has the mean of heads and tails. */
    public Optional<Finding> bestMove(Game game, List<Move> moves, int nodes) {
        GameState state = game.state();
        return mate(state, moves.stream().filter(move -> !state.needsToss(move)).toList(), Ply.Played::new)
                .or(() -> deepen(game, moves, false, nodes));
    }

    /** Of these squares, if there are any, for the piece whose capture has failed. */
    public Optional<Finding> bestLanding(Game game, Move attempt, long landings, int nodes) {
        List<Move> jumps = Opponent.jumps(attempt, landings);
        return mate(game.state(), jumps, jump -> new Ply.Teleported(attempt, jump.to()))
                .or(() -> deepen(game, jumps, true, nodes));
    }

    /** The rules are asked, so that no budget is too small to see it. */
    private static Optional<Finding> mate(GameState state, List<Move> moves, Function<Move, Ply> ply) {
        return moves.stream()
                .filter(move -> state.after(ply.apply(move)).mated())
                .findFirst()
                .map(move -> new Finding(move, 1, true));
    }

    private Optional<Finding> deepen(Game game, List<Move> moves, boolean teleporting, int nodes) {
        if (moves.isEmpty()) {
            return Optional.empty();
        }
        GameState state = game.state();
        int cost = state instanceof EntangledState ? ENTANGLED_COST : state.hasTosses() ? TOSSED_COST : 1;
        Budget budget = new Budget(Long.MAX_VALUE, () -> {
            pace.run();
            return false;
        });
        Tally tally = new Tally(Weights.of(state).pairs());
        Search search = Search.of(history(game), teleporting, tally, table, budget);
        // Should even the first look be cut short, it has seen the captures.
        List<Deepening.Choice> choices = new ArrayList<>(moves.stream()
                .sorted(Comparator.comparing(move -> !Squares.has(state.occupied(), move.to())))
                .map(move -> new Deepening.Choice(move, 0))
                .toList());
        try {
            budget.limitNodes(Math.max(nodes, FIRST_LOOK_NODES) / cost);
            int score = Deepening.rank(choices, search, 1);
            budget.limitNodes(nodes / cost);
            for (int depth = 2; depth <= Level.MAX_DEPTH && Math.abs(score) <= Score.FORCED; depth++) {
                score = Deepening.rank(choices, search, depth);
            }
        } catch (Budget.Spent spent) {
            // The first choice is the best so far.
        }
        return Optional.of(new Finding(choices.get(0).move, Score.expected(choices.get(0).score), false));
    }

    /**
     * A search takes any return to the past for a draw, which would make a blunder of every harmless shuffle. So it is
     * shown only the states that have stood twice. The others give way to a neighbour, which has the wrong side to move.
     */
    private static List<GameState> history(Game game) {
        List<GameState> all = Opponent.recentStates(game);
        // Players may go on past the fifty moves, but for a search all that is drawn anyway.
        List<GameState> recent = all.subList(Math.max(0, all.size() - Search.FIFTY_MOVES), all.size());
        List<GameState> shown = new ArrayList<>(recent);
        for (int i = 0; i < recent.size() - 1; i++) {
            if (recent.subList(0, i).stream().noneMatch(recent.get(i)::repeats)) {
                shown.set(i, recent.get(i + 1));
            }
        }
        return shown;
    }
}
