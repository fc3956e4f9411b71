package qboard.opponent;

import java.util.List;
import qboard.chess.Move;
import qboard.variant.GameState;
import qboard.variant.entanglement.EntangledState;

/** Scores the choices in one position. A score is exact between its bounds, and otherwise only known to be past one. */
interface Search {
    int MAX_PLY = 2 * Level.MAX_DEPTH;
    int FIFTY_MOVES = 100;

    int score(Move choice, int depth, int alpha, int beta);

    /**
     * The search that suits the variant.
     *
     * @param recent the states that play could repeat, ending with the present one
     * @param teleporting whether the choices are the landings of a teleport
     */
    static Search of(List<GameState> recent, boolean teleporting, Tally tally, Transpositions table, Budget budget) {
        if (recent.get(0) instanceof EntangledState) {
            return new EntangledSearch(recent, tally, table, budget)::scoreMove;
        }
        OpenSearch search = new OpenSearch(recent, tally, table, budget);
        return teleporting ? search::scoreTeleport : search::scoreMove;
    }

    /** By how many plies less a move is searched at first, when so many better ones have been tried. */
    static int reduction(int depth, int tried) {
        return depth < 2 || tried < 2 ? 0 : Math.min(depth - 1, (log2(depth) + 1) * log2(tried) / 3);
    }

    private static int log2(int number) {
        return 31 - Integer.numberOfLeadingZeros(number);
    }
}
