package qboard.store;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The connection that writes. SQLite goes on writing to files that have been removed, so this watches them. */
final class OpenDatabase implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(OpenDatabase.class);

    private final Database database;
    private final Connection connection;
    private final List<Optional<Object>> identities;
    private Optional<Object> modified;

    OpenDatabase(Database database) throws SQLException, IOException {
        try {
            Files.createDirectories(database.file().toAbsolutePath().getParent());
        } catch (IOException e) {
            throw new IOException("the data folder cannot be made", e);
        }
        this.database = database;
        connection = database.openToWrite();
        identities = identities(database);
        modified = FileFacts.modified(database.file());
    }

    GameRows rows() {
        return new GameRows(connection);
    }

    void commit() throws SQLException {
        connection.commit();
        modified = FileFacts.modified(database.file());
    }

    /** Whether a file was removed, moved or replaced, or the database written over, since the last commit. */
    boolean displaced() {
        return !identities.equals(identities(database)) || !modified.equals(FileFacts.modified(database.file()));
    }

    /** Moves all that is in the log into the database file, wherever that now is. */
    void emptyLog() {
        try {
            connection.rollback();
            connection.setAutoCommit(true);
            try {
                Database.ask(connection, "PRAGMA wal_checkpoint(TRUNCATE)");
            } finally {
                connection.setAutoCommit(false);
            }
        } catch (SQLException e) {
            LOG.debug("The database's log was not emptied", e);
        }
        modified = FileFacts.modified(database.file());
    }

    private static List<Optional<Object>> identities(Database database) {
        return Database.SUFFIXES.stream()
                .map(suffix -> FileFacts.identity(database.sibling(suffix)))
                .toList();
    }

    @Override
    public void close() {
        // SQLite leaves the log of a file that has moved, and would then apply it to the file that took its place.
        if (!identities.equals(identities(database))) {
            emptyLog();
        }
        try {
            connection.close();
        } catch (SQLException e) {
            LOG.debug("The database did not close cleanly", e);
        }
    }
}
