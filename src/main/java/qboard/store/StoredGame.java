package qboard.store;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Hindsight;
import qboard.game.PgnWriter;

/** A game from the database, whole. */
public record StoredGame(GameSummary summary, GameRecord record) {
    /**
     * An imported game has the tags that it came with. Each toss is a comment that names its source, and tokens have
     * their final identities in a last one.
     */
    public String pgn() {
        Map<String, String> tags = tags().inOrder();
        tags.put("Result", summary.result());
        Map<Integer, String> comments = TossComments.write(record);
        Game game = record.game();
        return PgnWriter.write(
                game,
                tags,
                comments.getOrDefault(0, ""),
                played -> comments.getOrDefault(played.length(), ""),
                identities(game));
    }

    private static String identities(Game game) {
        List<Hindsight.Token> tokens = game.length() == 0 ? List.of() : Hindsight.tokens(game);
        return tokens.isEmpty()
                ? ""
                : tokens.stream()
                        .map(Hindsight.Token::toString)
                        .collect(Collectors.joining(" ", "Final identities, by starting square: ", ""));
    }

    Tags tags() {
        return summary.imported()
                ? summary.tags()
                : summary.tags().over(Tags.implied(summary.id(), summary.started(), record));
    }
}
