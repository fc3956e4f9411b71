package qboard.store;

import java.util.Map;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.PgnWriter;

/** A game from the database, whole. */
public record StoredGame(GameSummary summary, GameRecord record) {
    /** An imported game has the tags that it came with. Each toss is a comment that names its source. */
    public String pgn() {
        Map<String, String> tags = tags().inOrder();
        tags.put("Result", summary.result());
        Map<Integer, String> comments = TossComments.write(record);
        Game game = record.game();
        return PgnWriter.write(
                game, tags, comments.getOrDefault(0, ""), played -> comments.getOrDefault(played.length(), ""));
    }

    Tags tags() {
        return summary.imported()
                ? summary.tags()
                : summary.tags().over(Tags.implied(summary.id(), summary.started(), record));
    }
}
