package qboard.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** Reads stored games, whether or not a service is running. It changes nothing, and any thread may use it. */
public final class GameShelf {
    private final Database database;

    public GameShelf(Path dataFolder) {
        database = new Database(dataFolder);
    }

    /** The games of {@link #page}. */
    public List<GameSummary> newest(long beforeId, int limit) {
        return page(beforeId, limit).games();
    }

    /** Up to {@code limit} readable games with an id below {@code beforeId}. */
    public GamePage page(long beforeId, int limit) {
        return read(rows -> rows.page(beforeId, limit), GamePage.EMPTY);
    }

    /** Of every game that is listed, readable or not, newest first. */
    public List<Long> ids() {
        return read(rows -> rows.listed(Long.MAX_VALUE, Long.MAX_VALUE), List.of());
    }

    /** Throws {@link UnreadableGame} if its rows make no sense. */
    public Optional<StoredGame> find(long id) {
        return read(rows -> rows.find(id), Optional.empty());
    }

    /** Costs far less than {@link #find}. Throws {@link UnreadableGame} if its row makes no sense. */
    public Optional<GameOutline> outline(long id) {
        return read(rows -> rows.outline(id), Optional.empty());
    }

    /** A short text that changes whenever the game does, and costs far less than {@link #find}. */
    public String edition(long id) {
        return read(rows -> rows.edition(id), "");
    }

    private interface Reading<T> {
        T from(GameRows rows) throws SQLException;
    }

    private <T> T read(Reading<T> reading, T nothing) {
        try (Connection connection = database.openToRead().orElse(null)) {
            if (connection == null) {
                return nothing;
            }
            // One transaction, so that a game and its tosses are of the same moment.
            connection.setAutoCommit(false);
            return reading.from(new GameRows(connection));
        } catch (SQLException e) {
            throw database.refusal(e);
        }
    }

    Database database() {
        return database;
    }
}
