package qboard.review;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.opponent.Analyst;
import qboard.opponent.Analyst.Finding;
import qboard.variant.GameState;
import qboard.variant.Ply;

/**
 * Gives each position of a game one value, from the last back to the first. The move that was played is worth the
 * position that it led to, and only the others are searched. A position is worth the better of the two. So no choice
 * can gain, and whatever the score does is a loss or a toss.
 */
final class Valuation {
    /** For each search. An apparent loss gets a second search, which is longer. */
    static final int NODES = 20_000;

    private static final int SECOND_LOOK = 3;
    private static final int SUSPECT = Chances.of(0.04);

    /** A longer game shares out the nodes of one of this length. */
    private static final int PLIES_AT_FULL_DEPTH = 120;

    /** Every ply's verdict, and White's chances after the last. */
    record Result(Game game, List<Verdict> verdicts, int end) {
        /** White's chances after so many plies. */
        int score(int plies) {
            return plies == verdicts.size()
                    ? end
                    : Chances.turned(
                            verdicts.get(plies).mover(), verdicts.get(plies).before());
        }
    }

    private final Analyst analyst;
    private final int nodes;

    private Valuation(Analyst analyst, int nodes) {
        this.analyst = analyst;
        this.nodes = nodes;
    }

    static int nodesFor(Game game) {
        return NODES * PLIES_AT_FULL_DEPTH / Math.max(game.length(), PLIES_AT_FULL_DEPTH);
    }

    /** {@code progress} hears how many plies are done. */
    static Result of(Game game, int nodes, Runnable pace, IntConsumer progress) {
        Valuation valuation = new Valuation(new Analyst(pace), nodes);
        int end = valuation.worth(game, Side.WHITE, nodes * SECOND_LOOK);
        int white = end;
        List<Verdict> verdicts = new ArrayList<>();
        for (Game after = game; after.length() > 0; after = after.previous()) {
            Side mover = after.previous().state().toMove();
            Verdict verdict = valuation.judge(after, Chances.turned(mover, white));
            white = Chances.turned(mover, verdict.before());
            verdicts.add(verdict);
            progress.accept(verdicts.size());
        }
        Collections.reverse(verdicts);
        return new Result(game, verdicts, end);
    }

    /** {@code reached} is what the mover had after the ply. */
    private Verdict judge(Game after, int reached) {
        Verdict first = judge(after, reached, nodes);
        return first.loss() < SUSPECT ? first : judge(after, reached, nodes * SECOND_LOOK);
    }

    private Verdict judge(Game after, int reached, int effort) {
        Game game = after.previous();
        Ply ply = after.lastPly().orElseThrow();
        Optional<Move> tried = ply.attempted();
        Verdict.Toss toss = null;
        Ply same = ply;
        boolean missedMate = false;
        if (ply instanceof Ply.Teleported teleport) {
            Move attempt = teleport.attempt();
            long others = game.state().teleports(attempt.from()) & ~Squares.bit(teleport.landing());
            Optional<Finding> better = better(analyst.bestLanding(game, attempt, others, effort), reached, after);
            int landing = better.map(jump -> jump.move().to()).orElse(teleport.landing());
            same = new Ply.Teleported(attempt, landing);
            int tails = better.map(Valuation::chances).orElse(reached);
            toss = new Verdict.Toss(heads(game, attempt, effort), tails, false, tails - reached, landing);
            missedMate = better.filter(Finding::mates).isPresent();
        } else if (ply instanceof Ply.Blocked blocked) {
            toss = new Verdict.Toss(heads(game, blocked.attempt(), effort), reached, false, 0, Squares.NONE);
        } else if (tried.filter(game.state()::needsToss).isPresent()) {
            toss = new Verdict.Toss(reached, tails(game, tried.get(), effort), true, 0, Squares.NONE);
        }
        int chosen = toss == null ? reached : toss.mean();
        // A capture that failed was never told what to promote to.
        List<Move> others = moves(
                game, move -> !tried.equals(Optional.of(ply instanceof Ply.Played ? move : move.withoutPromotion())));
        Optional<Finding> better = better(analyst.bestMove(game, others, effort), chosen, after);
        int before = better.map(Valuation::chances).orElse(chosen);
        return new Verdict(
                after,
                before,
                better.<Ply>map(finding -> new Ply.Played(finding.move())).orElse(same),
                before - chosen,
                toss,
                missedMate
                        || (better.filter(Finding::mates).isPresent()
                                && !after.state().mated()));
    }

    /** The player's own choice wins a tie, unless it passed over a mate for a slower one. */
    private static Optional<Finding> better(Optional<Finding> other, int chosen, Game after) {
        return other.filter(finding ->
                chances(finding) > chosen || (finding.mates() && !after.state().mated()));
    }

    /** With the best promotion, if the capture is one. */
    private int heads(Game game, Move attempt, int effort) {
        return moves(game, move -> move.withoutPromotion().equals(attempt)).stream()
                .mapToInt(move ->
                        worth(game.play(new Ply.Played(move)), game.state().toMove(), effort))
                .max()
                .orElseThrow();
    }

    private int tails(Game game, Move capture, int effort) {
        GameState state = game.state();
        Move attempt = capture.withoutPromotion();
        return analyst.bestLanding(game, attempt, state.teleports(attempt.from()), effort)
                .map(Valuation::chances)
                .orElseGet(() -> worth(game.play(new Ply.Blocked(attempt)), state.toMove(), effort));
    }

    /** To one side, of a position from which no move was played. */
    private int worth(Game game, Side side, int effort) {
        Optional<Ending> ending = game.ending();
        if (ending.isPresent()) {
            Side winner = ending.get().winner();
            return winner == null ? Chances.DRAW : winner == side ? Chances.WIN : 0;
        }
        int movers = chances(
                analyst.bestMove(game, game.state().legalMoves(), effort).orElseThrow());
        return game.state().toMove() == side ? movers : Chances.WIN - movers;
    }

    private static List<Move> moves(Game game, Predicate<Move> wanted) {
        return game.state().legalMoves().stream().filter(wanted).toList();
    }

    private static int chances(Finding finding) {
        return Chances.of(finding.expected());
    }
}
