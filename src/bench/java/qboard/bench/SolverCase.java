package qboard.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import qboard.chess.Move;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.testing.RandomGames;
import qboard.variant.Ply;
import qboard.variant.entanglement.EntangledState;

/** A position of entanglement, as the state before its last move and that move. */
record SolverCase(int seed, int ply, EntangledState before, Move last) {
    private static final int GAMES = 40;
    private static final int LONGEST = 160;
    private static final int EVERY = 5;

    /** Every fifth position of some random games, which are the same in each run. */
    static List<SolverCase> all() {
        List<SolverCase> cases = new ArrayList<>();
        for (int seed = 1; seed <= GAMES; seed++) {
            Game game = RandomGames.play(Game.start(Variant.ENTANGLEMENT), LONGEST, new Random(seed));
            EntangledState state = EntangledState.entanglement();
            int plies = 0;
            for (Ply ply : game.plies()) {
                Move move = ply.attempted().orElseThrow();
                if (++plies % EVERY == 0) {
                    cases.add(new SolverCase(seed, plies, state, move));
                }
                state = state.after(move);
            }
        }
        return cases;
    }

    /** A new state each time, so that no answer comes from a cache. */
    EntangledState reach() {
        return before.after(last);
    }
}
