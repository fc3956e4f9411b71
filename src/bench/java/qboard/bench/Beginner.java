package qboard.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.variant.GameState;
import qboard.variant.Ply;

/**
 * Stands in for a child who has just learnt the moves. It mates in one, else promotes or takes the dearest piece,
 * guarded or not, else moves at random. It never sees a threat.
 */
record Beginner(Random random) implements Player {
    private static final int[] PAWNS_OF_KIND = {0, 9, 5, 3, 3, 1};

    @Override
    public Move move(Game game) {
        List<Move> moves = new ArrayList<>(game.state().legalMoves());
        Collections.shuffle(moves, random);
        return Collections.max(moves, Comparator.comparingDouble(move -> gain(game.state(), move)));
    }

    @Override
    public int landing(Game game, Move attempt) {
        int[] landings = Squares.each(game.state().teleports(attempt.from()));
        return landings[random.nextInt(landings.length)];
    }

    private static double gain(GameState state, Move move) {
        if (state.after(new Ply.Played(move)).mated()) {
            return Double.POSITIVE_INFINITY;
        }
        double victim = Kind.each(state.identities(move.to())).stream()
                .mapToInt(kind -> PAWNS_OF_KIND[kind.ordinal()])
                .average()
                .orElse(0);
        return victim + (move.promotion() == Kind.QUEEN ? PAWNS_OF_KIND[Kind.QUEEN.ordinal()] : 0);
    }
}
