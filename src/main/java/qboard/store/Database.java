package qboard.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import qboard.text.InputException;

/** Opens the games database, brings it up to date, and knows its ways to fail. */
final class Database {

    /** Of the database's files: its log, the log's index, and itself. */
    static final List<String> SUFFIXES = List.of("-wal", "-shm", "");

    /** SQLite's check also finds values of the wrong type, each of which spoils only its own game. */
    private static final Pattern SOUND = Pattern.compile("ok|\\S+ value in (game|toss)\\.\\w+");

    private static final String FILE = "games.db";
    private static final int BUSY_MS = 2_000;
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final Path file;
    private final List<String> migrations;

    Database(Path folder) {
        this(folder, Schema.MIGRATIONS);
    }

    Database(Path folder, List<String> migrations) {
        file = folder.resolve(FILE);
        this.migrations = migrations;
    }

    Path file() {
        return file;
    }

    /** Creates or migrates the database, wholly or not at all. The connection does not commit by itself. */
    Connection openToWrite() throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
        Connection connection = connect(file, config, "");
        try (Statement statement = connection.createStatement()) {
            int version = version(connection);
            if (!sound(statement)
                    || (version == 0
                            && !ask(connection, "SELECT count(*) FROM sqlite_schema")
                                    .equals("0"))) {
                throw new SQLException("its contents are not sound", null, SQLiteErrorCode.SQLITE_CORRUPT.code);
            }
            ask(connection, "PRAGMA journal_mode = WAL");
            connection.setAutoCommit(false);
            // Only damage gives a negative version, and then the tables are there.
            for (int done = version; done >= 0 && done < migrations.size(); done++) {
                statement.executeUpdate(migrations.get(done));
                statement.execute("PRAGMA user_version = " + (done + 1));
            }
            // A database that had no log until now gets it with the next read.
            version(connection);
            connection.commit();
            return connection;
        } catch (SQLException | RuntimeException e) {
            connection.close();
            throw e;
        }
    }

    private static boolean sound(Statement statement) throws SQLException {
        try (ResultSet finding = statement.executeQuery("PRAGMA quick_check(1000000)")) {
            while (finding.next()) {
                if (!SOUND.matcher(finding.getString(1)).matches()) {
                    return false;
                }
            }
            return true;
        }
    }

    /** Empty if no game was ever stored. */
    Optional<Connection> openToRead() throws SQLException {
        if (Files.notExists(file)) {
            return Optional.empty();
        }
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(true);
        // SQLite wants to create a log even to read. With none there, and no right to, nobody can be writing.
        boolean frozen = Files.notExists(sibling("-wal"))
                && !Files.isWritable(file.toAbsolutePath().getParent());
        Connection connection = connect(file, config, frozen ? "?immutable=1" : "");
        boolean usable = false;
        try {
            usable = version(connection) > 0;
            return usable ? Optional.of(connection) : Optional.empty();
        } finally {
            if (!usable) {
                connection.close();
            }
        }
    }

    static Connection connect(Path file, SQLiteConfig config, String parameters) throws SQLException {
        NativeLibrary.require();
        config.setBusyTimeout(BUSY_MS);
        // As a URI, a folder with a question mark in its name is not taken for parameters.
        return config.createConnection("jdbc:sqlite:" + file.toUri() + parameters);
    }

    private int version(Connection connection) throws SQLException {
        int version = Integer.parseInt(ask(connection, "PRAGMA user_version"));
        if (version > migrations.size()) {
            throw new InputException(
                            "a newer qboard wrote this (schema " + version + ")",
                            "upgrade, or give --data another folder")
                    .at(file.toString());
        }
        return version;
    }

    static String ask(Connection connection, String query) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery(query)) {
            return row.next() ? row.getString(1) : "";
        }
    }

    /** Moves the database and its log to a name that is not taken. */
    Path setAside() throws IOException {
        String stem = "games.damaged-" + STAMP.format(Instant.now());
        Path aside = file.resolveSibling(stem + ".db");
        for (int number = 2; Files.exists(aside); number++) {
            aside = file.resolveSibling(stem + "-" + number + ".db");
        }
        for (String suffix : SUFFIXES) {
            if (Files.exists(sibling(suffix))) {
                Files.move(sibling(suffix), Path.of(aside + suffix));
            }
        }
        return aside;
    }

    void delete() throws IOException {
        for (String suffix : SUFFIXES) {
            Files.deleteIfExists(sibling(suffix));
        }
    }

    /** What its files take together; 0 if there are none. */
    long bytes() {
        return SUFFIXES.stream()
                .mapToLong(suffix -> sibling(suffix).toFile().length())
                .sum();
    }

    /** Becomes a copy of another that is closed, wholly or not at all. */
    void copyFrom(Database other) throws IOException {
        Path draft = sibling(".new");
        try {
            Files.copy(other.file, draft, StandardCopyOption.REPLACE_EXISTING);
            try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Files.move(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    Path sibling(String suffix) {
        return file.resolveSibling(FILE + suffix);
    }

    static boolean damaged(SQLException fault) {
        return code(fault) == SQLiteErrorCode.SQLITE_CORRUPT || code(fault) == SQLiteErrorCode.SQLITE_NOTADB;
    }

    static boolean locked(SQLException fault) {
        return code(fault) == SQLiteErrorCode.SQLITE_BUSY || code(fault) == SQLiteErrorCode.SQLITE_LOCKED;
    }

    /** A fault in the players' words. */
    String explain(SQLException fault) {
        return switch (code(fault)) {
            case SQLITE_FULL -> "the disk is full";
            case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM -> "the data folder is read-only or out of reach";
            case SQLITE_IOERR -> "the disk is full or failing";
            case SQLITE_BUSY, SQLITE_LOCKED -> "another program has locked " + FILE;
            case SQLITE_CORRUPT, SQLITE_NOTADB -> FILE + " is damaged";
            default -> String.valueOf(fault.getMessage());
        };
    }

    /** The same with its place and remedy, for a command. */
    InputException refusal(SQLException fault) {
        String remedy = damaged(fault)
                ? Salvage.advice(file)
                : locked(fault) ? "close that program" : "check --data and the folder's permissions";
        return new InputException(explain(fault), remedy, fault).at(file.toString());
    }

    private static SQLiteErrorCode code(SQLException fault) {
        return SQLiteErrorCode.getErrorCode(fault.getErrorCode() & 0xFF);
    }
}
