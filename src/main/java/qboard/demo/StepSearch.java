package qboard.demo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.Stream;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** Looks for a line of play to each step of a script, trying first the lines that stray least from it. */
final class StepSearch {
    /** Only a scene with a step that cannot be reached uses them up. */
    private static final int POSITIONS = 2_000;

    /** A ply that is yet to be played. */
    private record Branch(Steps steps, Game before, Ply ply, int strayed, int order) {}

    private final List<Script.Step> unreached;
    private final Queue<Branch> waiting =
            new PriorityQueue<>(Comparator.comparingInt(Branch::strayed).thenComparingInt(Branch::order));
    private int branches;

    private StepSearch(Script script) {
        unreached = new ArrayList<>(script.steps());
    }

    static List<Script.Step> unreached(Script script) {
        StepSearch search = new StepSearch(script);
        search.visit(new Steps(script, script.opening()), script.opening(), 0);
        for (int seen = 0; seen < POSITIONS && !search.unreached.isEmpty() && !search.waiting.isEmpty(); seen++) {
            Branch next = search.waiting.remove();
            search.visit(next.steps, next.before.play(next.ply), next.strayed);
        }
        return List.copyOf(search.unreached);
    }

    private void visit(Steps steps, Game game, int strayed) {
        if (unreached.isEmpty() || steps.over(game)) {
            return;
        }
        Optional<Script.Step> step = steps.visitorsTurn(game) ? steps.next(game) : Optional.empty();
        step.ifPresent(unreached::remove);
        if (step.isPresent() && step.get().lifts()) {
            visit(steps.withLifted(step.get(), game), game, strayed);
            return;
        }
        Optional<Script.Reply> reply = steps.visitorsTurn(game) ? Optional.empty() : steps.reply(game);
        boolean first = true;
        for (Move move : game.state().legalMoves()) {
            if (steps.allows(game, move)
                    && reply.map(only -> only.move().equals(move.withoutPromotion()))
                            .orElse(true)) {
                boolean expected = step.isPresent() ? step.get().names(move) : first;
                first = false;
                List<Ply> plies = outcomes(game.state(), move);
                for (int index = 0; index < plies.size(); index++) {
                    // Heads and the first landing are both as expected.
                    int cost = (expected ? 0 : 1) + (index < 2 ? 0 : 1);
                    waiting.add(new Branch(steps, game, plies.get(index), strayed + cost, branches++));
                }
            }
        }
    }

    /** The move itself, then all that tails can make of it. */
    static List<Ply> outcomes(GameState state, Move move) {
        Stream<Ply> failures = !state.needsToss(move)
                ? Stream.empty()
                : Stream.concat(
                        state.tossed(move, false).stream(),
                        Arrays.stream(Squares.each(state.teleports(move.from())))
                                .mapToObj(landing -> new Ply.Teleported(move.withoutPromotion(), landing)));
        return Stream.concat(Stream.of(new Ply.Played(move)), failures).toList();
    }
}
