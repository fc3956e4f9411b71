package qboard.game;

import java.util.Map;

/**
 * A game as a PGN file has it. Tag names are found in any letter case.
 *
 * @param line where it begins
 * @param comments those in braces on the main line, by the number of plies before them
 * @param marker the result that ends the moves, as it is written; empty if there is none
 */
public record PgnGame(Map<String, String> tags, Game game, int line, Map<Integer, String> comments, String marker) {
    public PgnGame(Map<String, String> tags, Game game) {
        this(tags, game, 1, Map.of(), "");
    }

    /** Empty if there is none. */
    public String commentAfter(int plies) {
        return comments.getOrDefault(plies, "");
    }
}
