package qboard.wall;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Names;
import qboard.game.Variant;
import qboard.store.GameSummary;
import qboard.store.StoredGame;
import qboard.store.Tags;
import qboard.text.Json;
import qboard.text.Words;

/** One revision of a game of the day. Once it has left its board it is kept as PGN alone, which is far smaller. */
final class ListedGame {
    /** What is not counted in {@link #bytes}: the tags, and the objects that hold it all. */
    private static final int OVERHEAD_BYTES = 800;

    private static final int BYTES_A_PLY = 10;

    private final Told told;
    private final String board;
    private final Variant variant;
    private final Names names;
    private final int plies;
    private final boolean begun;
    private final int bytes;
    private final @Nullable Ending ending;
    private @Nullable GameRecord record;
    private String pgn = "";

    ListedGame(Told told, JsonNode json, GameRecord record) {
        this.told = told;
        this.board = Fields.name(json, "board");
        this.variant = record.game().variant();
        this.names = record.names();
        this.plies = record.game().length();
        this.begun = record.begun();
        this.ending = begun ? record.ending() : null;
        this.bytes = OVERHEAD_BYTES
                + BYTES_A_PLY * plies
                + record.tosses().stream()
                        .mapToInt(toss -> BYTES_A_PLY + toss.source().length())
                        .sum();
        this.record = record;
    }

    Told told() {
        return told;
    }

    /** Roughly what it costs to keep. */
    int bytes() {
        return bytes;
    }

    @Nullable
    Ending ending() {
        return ending;
    }

    ObjectNode result() {
        return Json.object()
                .put("id", told.id())
                .put("board", board)
                .put("variant", variant.id())
                .put("white", names.white())
                .put("black", names.black())
                .put("plies", plies)
                .put("result", ending == null ? "*" : ending.result())
                .put("cause", ending == null ? null : Words.id(ending.cause()));
    }

    /** Empty if all its moves were taken back. The first call takes a while, and lets go of the states. */
    synchronized String pgn() {
        if (record != null && begun) {
            Game game = record.game();
            Tags tags = new Tags(Map.of("Site", board.isEmpty() ? "?" : board, "GameId", told.id()));
            GameSummary summary =
                    new GameSummary(0, told.at(), variant, game.length(), ending, false, names, tags, false);
            pgn = new StoredGame(summary, record).pgn();
        }
        record = null;
        return pgn;
    }
}
