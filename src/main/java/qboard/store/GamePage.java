package qboard.store;

import java.util.List;

/**
 * A part of the list of stored games, newest first.
 *
 * @param skipped the games among these that cannot be read
 * @param more whether any follow the last of {@code games}
 */
public record GamePage(List<GameSummary> games, List<UnreadableGame> skipped, boolean more) {
    static final GamePage EMPTY = new GamePage(List.of(), List.of(), false);

    public GamePage {
        games = List.copyOf(games);
        skipped = List.copyOf(skipped);
    }
}
