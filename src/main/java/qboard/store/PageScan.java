package qboard.store;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.sqlite.SQLiteConfig;

/**
 * Finds rows in a damaged database without its header, schema or trees. It gives the file a first page that declares
 * one table, and points that table at each page of rows in turn, so that SQLite itself decodes them.
 */
final class PageScan {
    /** SQLite's default, which qboard has never changed. */
    private static final int PAGE_BYTES = 4096;

    private static final int PAGE_COUNT_OFFSET = 28;
    private static final int TABLE_LEAF = 13;

    /** Tosses are read through a game's columns too, having fewer. */
    private static final String TABLE = "CREATE TABLE page (" + Schema.list("", Schema.GAME) + ")";

    /** A game's id is its rowid, which leaves its first value null; a toss has its game there. */
    private static final String GAME = "SELECT rowid, " + Schema.list("", Schema.GAME.subList(1, Schema.GAME.size()))
            + " FROM page WHERE id IS NULL";

    private static final String TOSS =
            "SELECT " + Schema.list("", Schema.GAME.subList(0, Schema.TOSS.size())) + " FROM page WHERE id IS NOT NULL";

    /** A page that was freed may still hold an earlier state of a game. */
    private static final String KEEP_GAME = """
            INSERT OR REPLACE INTO game (%s) SELECT %s WHERE :started NOTNULL AND :variant NOTNULL
            AND length(:moves) > coalesce((SELECT length(moves) FROM game WHERE id = :id), -1)""".formatted(Schema.list("", Schema.GAME), Schema.list(":", Schema.GAME));

    private static final String KEEP_TOSS = "INSERT OR IGNORE INTO toss (%s) VALUES (%s)"
            .formatted(Schema.list("", Schema.TOSS), Schema.list(":", Schema.TOSS));

    private PageScan() {}

    /** The wreck is changed, so it must be a copy. */
    static void copyRows(Path wreck, Connection into) throws IOException, SQLException {
        byte[] firstPage = firstPage(wreck.resolveSibling("first-page.db"));
        overwrite(wreck, firstPage);
        // This applies the log, which may bring the old first page back.
        try (Connection connection = connect(wreck)) {
            Database.ask(connection, "PRAGMA journal_mode = DELETE");
        } catch (SQLException e) {
            passOverDamage(e);
        }
        overwrite(wreck, firstPage);
        List<Long> leaves = leaves(wreck);
        try (Connection from = connect(wreck);
                Statement statement = from.createStatement()) {
            for (long page : leaves) {
                statement.execute("PRAGMA writable_schema = ON");
                statement.execute("UPDATE sqlite_schema SET rootpage = " + page);
                statement.execute("PRAGMA writable_schema = RESET");
                for (long rowid : rowids(from)) {
                    copy(from, GAME + " AND rowid = " + rowid, into, KEEP_GAME);
                    copy(from, TOSS + " AND rowid = " + rowid, into, KEEP_TOSS);
                }
            }
        }
    }

    private static byte[] firstPage(Path scratch) throws IOException, SQLException {
        try (Connection connection = connect(scratch);
                Statement statement = connection.createStatement()) {
            statement.execute(TABLE);
        }
        byte[] page = Arrays.copyOf(Files.readAllBytes(scratch), PAGE_BYTES);
        // With no count of its pages, SQLite goes by the size of the file.
        return ByteBuffer.wrap(page).putInt(PAGE_COUNT_OFFSET, 0).array();
    }

    private static void overwrite(Path wreck, byte[] firstPage) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(wreck.toFile(), "rw")) {
            file.write(firstPage);
            // The table's own page must exist.
            file.setLength(Math.max(file.length(), 2L * PAGE_BYTES));
        }
    }

    private static List<Long> leaves(Path wreck) throws IOException {
        List<Long> pages = new ArrayList<>();
        try (RandomAccessFile file = new RandomAccessFile(wreck.toFile(), "r")) {
            for (long page = 2; (page - 1) * PAGE_BYTES < file.length(); page++) {
                file.seek((page - 1) * PAGE_BYTES);
                if (file.read() == TABLE_LEAF) {
                    pages.add(page);
                }
            }
        }
        return pages;
    }

    private static List<Long> rowids(Connection from) throws SQLException {
        List<Long> rowids = new ArrayList<>();
        try (Statement statement = from.createStatement();
                ResultSet row = statement.executeQuery("SELECT rowid FROM page")) {
            while (row.next()) {
                rowids.add(row.getLong(1));
            }
        } catch (SQLException e) {
            passOverDamage(e);
        }
        return rowids;
    }

    private static void copy(Connection from, String query, Connection into, String insert) throws SQLException {
        try (Statement statement = from.createStatement();
                ResultSet row = statement.executeQuery(query);
                PreparedStatement keep = into.prepareStatement(insert)) {
            if (row.next()) {
                for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) {
                    keep.setObject(i, row.getObject(i));
                }
                keep.executeUpdate();
            }
        } catch (SQLException e) {
            passOverDamage(e);
        }
    }

    private static void passOverDamage(SQLException fault) throws SQLException {
        if (!Database.damaged(fault)) {
            throw fault;
        }
    }

    private static Connection connect(Path file) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setSynchronous(SQLiteConfig.SynchronousMode.OFF);
        return Database.connect(file, config, "");
    }
}
