package qboard.setup;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import qboard.app.SmallJson;
import qboard.board.BoardEvent;
import qboard.diag.sensors.Wear;
import qboard.store.SmallFile;
import qboard.text.Json;

/** Counts the edges of ordinary play into a board's {@link Wear}, and keeps that in the data folder. */
public final class WearFile implements AutoCloseable {
    private static final String NAME = "wear.json";
    private static final int MAX_BYTES = 65_536;

    /** Spares the SD card. */
    private static final int SAVE_EVERY_MS = 600_000;

    private final Path file;
    private final String board;
    private final Wear wear;
    private final SmallFile writer;

    private volatile boolean changed;
    private long savedMs;

    /** Never fails. The counts of another kind of board, or a damaged file, are left behind. */
    public WearFile(Path dataFolder, String board, int bounceMs) {
        this.file = dataFolder.resolve(NAME);
        this.board = board;
        this.writer = new SmallFile(file);
        JsonNode stored = SmallJson.read(file, Wear.VERSION, MAX_BYTES);
        wear = new Wear(bounceMs, stored.path("board").asText().equals(board) ? stored.path("squares") : Json.object());
    }

    public Wear wear() {
        return wear;
    }

    void hear(BoardEvent event) {
        if (event instanceof BoardEvent.Edge edge) {
            wear.edge(edge.atMs(), edge.sensor(), edge.occupied());
            changed = true;
            if (edge.atMs() - savedMs >= SAVE_EVERY_MS) {
                savedMs = edge.atMs();
                save();
            }
        }
    }

    public void save() {
        changed = false;
        writer.replace(Json.write(Json.object()
                        .put("version", Wear.VERSION)
                        .put("board", board)
                        .set("squares", wear.squares()))
                + "\n");
    }

    @Override
    public void close() {
        if (changed) {
            save();
        }
        writer.close();
    }
}
