package qboard.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.chess.Side;
import qboard.game.Clocks;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Seats;
import qboard.game.Toss;
import qboard.text.Words;

/**
 * The queries on games and tosses. {@code on_board} is null for a filed game; of the others, the highest is resumed
 * first. There are several when the service was started with another variant, or could not read the highest.
 * {@code imported} is the fingerprint of a game from elsewhere, and null for one that was played here.
 */
final class GameRows {
    private static final String EVENTFUL = "(moves IS NOT '' OR EXISTS (SELECT 1 FROM toss WHERE game = id))";
    private static final String FIRST_IN_LINE =
            "(SELECT coalesce(max(on_board), 0) + 1 FROM game WHERE on_board IS NOT NULL AND typeof(on_board) = 'integer')";

    private final Connection connection;

    GameRows(Connection connection) {
        this.connection = connection;
    }

    /** A game that someone deleted may have left its tosses, which a new one must not inherit. */
    long nextId() throws SQLException {
        return numbers("""
                        SELECT 1 + max((SELECT coalesce(max(id), 0) FROM game),
                            (SELECT coalesce(max(game), 0) FROM toss WHERE typeof(game) = 'integer'))""").get(0);
    }

    void write(long id, Instant started, GameRecord record) throws SQLException {
        write(id, started, record, String.join(" ", record.game().moves()));
    }

    /** {@code moves} are those of the record, in coordinates with spaces between them. */
    void write(long id, Instant started, GameRecord record, String moves) throws SQLException {
        Game game = record.game();
        Optional<Clocks> clocks = Optional.ofNullable(record.clocks());
        Map<String, @Nullable Object> row = new LinkedHashMap<>();
        row.put("id", id);
        row.put("started", started.toString());
        row.put("variant", game.variant().id());
        row.put("fen", game.fen().orElse(null));
        row.put("moves", moves);
        row.put("owed", Objects.toString(record.owed(), null));
        row.put(
                "ending",
                Optional.ofNullable(record.ending()).map(Ending::format).orElse(null));
        row.put("control", clocks.map(left -> left.control().toString()).orElse(null));
        row.put("white_ms", clocks.map(Clocks::whiteMs).orElse(null));
        row.put("black_ms", clocks.map(Clocks::blackMs).orElse(null));
        row.put("paused", clocks.filter(Clocks::paused).isPresent() ? 1 : null);
        row.put(
                "computer",
                record.seats().equals(Seats.PEOPLE) ? null : record.seats().toString());
        for (Side side : Side.values()) {
            row.put(Words.id(side), record.names().of(side));
            row.put("next_" + Words.id(side), record.nextNames().of(side));
        }
        // A replaced row would lose the columns that are not named here.
        update(
                "INSERT INTO game (%1$s, on_board) VALUES (%2$s, %3$s) ON CONFLICT (id) DO UPDATE SET (%1$s, on_board) = (%2$s, excluded.on_board)"
                        .formatted(Schema.list("", row.keySet()), Schema.list(":", row.keySet()), FIRST_IN_LINE),
                row.values().toArray());
        long stored = numbers("SELECT count(*) FROM toss WHERE game = ?", id).get(0);
        List<Toss> tosses = record.tosses();
        for (Toss toss : tosses.subList((int) Math.min(stored, tosses.size()), tosses.size())) {
            update(
                    "INSERT INTO toss (game, number, moves_before, capture, heads, source)"
                            + " SELECT ?1, coalesce(max(number) + 1, 0), ?2, ?3, ?4, ?5 FROM toss WHERE game = ?1",
                    id,
                    toss.before(),
                    toss.capture().toString(),
                    toss.heads(),
                    toss.source());
        }
    }

    void tag(long id, Tags tags) throws SQLException {
        update("UPDATE game SET tags = ?1 WHERE id = ?2 AND tags IS NOT ?1", tags.format(), id);
    }

    /** A transaction that has read cannot wait for another writer, so one that will read first begins with this. */
    void lock() throws SQLException {
        update("UPDATE game SET id = id WHERE 0");
    }

    /** Says whether the game was new. */
    boolean addUnlessThere(ImportedGame game) throws SQLException {
        String fingerprint = game.fingerprint();
        if (!numbers("SELECT id FROM game WHERE imported = ?", fingerprint).isEmpty()) {
            return false;
        }
        long id = nextId();
        write(id, game.started(), game.record());
        tag(id, game.tags());
        update("UPDATE game SET on_board = NULL, imported = ? WHERE id = ?", fingerprint, id);
        return true;
    }

    /** Takes a game off the board. One in which nothing happened is dropped. */
    void file(long id) throws SQLException {
        update("DELETE FROM game WHERE id = ? AND NOT " + EVENTFUL, id);
        update("UPDATE game SET on_board = NULL WHERE id = ?", id);
    }

    void putFirstInLine(long id) throws SQLException {
        update("UPDATE game SET on_board = " + FIRST_IN_LINE + " WHERE id = ?", id);
    }

    /** The games that are not filed, the one to be resumed first. */
    List<Long> waiting() throws SQLException {
        return numbers("SELECT id FROM game WHERE on_board IS NOT NULL ORDER BY on_board DESC");
    }

    /** Newest first. Only a game that is on the board and has not begun is left out. */
    List<Long> listed(long beforeId, long limit) throws SQLException {
        return numbers(
                "SELECT id FROM game WHERE id < ? AND (on_board IS NULL OR " + EVENTFUL + ") ORDER BY id DESC LIMIT ?",
                beforeId,
                limit);
    }

    /** Skipped games do not count towards the limit, so the last game of a page always leads to the next page. */
    GamePage page(long beforeId, int limit) throws SQLException {
        List<GameSummary> games = new ArrayList<>();
        List<UnreadableGame> skipped = new ArrayList<>();
        List<Long> next = listed(beforeId, 1);
        for (; !next.isEmpty() && games.size() < limit; next = listed(next.get(0), 1)) {
            try {
                find(next.get(0)).map(StoredGame::summary).ifPresent(games::add);
            } catch (UnreadableGame e) {
                skipped.add(e);
            }
        }
        return new GamePage(games, skipped, !next.isEmpty());
    }

    /** Throws {@link UnreadableGame} if its rows make no sense. */
    Optional<StoredGame> find(long id) throws SQLException {
        List<Row> tosses = query("SELECT * FROM toss WHERE game = ? ORDER BY number", Row::new, id);
        return query("SELECT * FROM game WHERE id = ?", Row::new, id).stream()
                .findFirst()
                .map(row -> RowReader.game(row, tosses));
    }

    /** Throws {@link UnreadableGame} if its row makes no sense. */
    Optional<GameOutline> outline(long id) throws SQLException {
        return query("SELECT * FROM game WHERE id = ?", Row::new, id).stream()
                .findFirst()
                .map(RowReader::outline);
    }

    /** Changes whenever the game does, and is had without playing it through. */
    String edition(long id) throws SQLException {
        return Digest.of(query("SELECT * FROM game WHERE id = ?", Row::new, id)
                + " "
                + query(
                        "SELECT number, length(moves_before), capture, heads, source FROM toss WHERE game = ?",
                        Row::new,
                        id));
    }

    private interface Reading<T> {
        T of(ResultSet row) throws SQLException;
    }

    private List<Long> numbers(String sql, Object... values) throws SQLException {
        return query(sql, row -> row.getLong(1), values);
    }

    private <T> List<T> query(String sql, Reading<T> reading, Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql);
                ResultSet row = bind(statement, values).executeQuery()) {
            List<T> read = new ArrayList<>();
            while (row.next()) {
                read.add(reading.of(row));
            }
            return read;
        }
    }

    private void update(String sql, @Nullable Object... values) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, values).executeUpdate();
        }
    }

    private static PreparedStatement bind(PreparedStatement statement, @Nullable Object... values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            statement.setObject(i + 1, values[i]);
        }
        return statement;
    }
}
