package qboard.store;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import qboard.text.InputException;

/** The games in any database file, however damaged. It works on a copy, since even reading makes SQLite write. */
public final class Salvage implements AutoCloseable {
    private final TemporaryFolder folder;
    private final boolean damaged;

    private Salvage(TemporaryFolder folder, boolean damaged) {
        this.folder = folder;
        this.damaged = damaged;
    }

    public static Salvage of(Path file) {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new InputException("this is no file that can be read", "name one such as games.damaged-TIME.db")
                    .at(file.toString());
        }
        TemporaryFolder folder = null;
        try {
            folder = TemporaryFolder.in(TemporaryFolder.SYSTEM);
            return new Salvage(folder, fill(folder.path(), file));
        } catch (IOException | SQLException e) {
            if (folder != null) {
                folder.close();
            }
            throw new InputException(
                            "no working copy can be made in " + TemporaryFolder.SYSTEM + " (" + e.getMessage() + ")",
                            "make room there, or set -Djava.io.tmpdir to another folder",
                            e)
                    .at(file.toString());
        }
    }

    static String advice(Path file) {
        return "'qboard games export --from " + file + "' gives the games that can still be read";
    }

    /** Leaves a sound database in the folder, and tells whether the file was damaged. */
    private static boolean fill(Path folder, Path file) throws IOException, SQLException {
        Database database = new Database(folder);
        copy(file, database.file());
        if (opens(database)) {
            return false;
        }
        // The failed try may have changed its copy.
        database.delete();
        Path wreck = folder.resolve("wreck.db");
        copy(file, wreck);
        try (Connection rebuilt = database.openToWrite()) {
            PageScan.copyRows(wreck, rebuilt);
            rebuilt.commit();
        }
        return true;
    }

    /** Wrong bytes in the header or the schema pass SQLite's check, and show as almost any fault. */
    private static boolean opens(Database database) {
        try (Connection connection = database.openToWrite()) {
            Database.ask(connection, Schema.EVERY_COLUMN);
            return true;
        } catch (SQLException | InputException e) {
            return false;
        }
    }

    /** With its log, which has the latest games; and without its permissions, which may forbid writing. */
    private static void copy(Path from, Path to) throws IOException {
        for (String suffix : new String[] {"", "-wal"}) {
            if (Files.exists(Path.of(from + suffix))) {
                try (OutputStream copy = Files.newOutputStream(Path.of(to + suffix))) {
                    Files.copy(Path.of(from + suffix), copy);
                }
            }
        }
    }

    public GameShelf shelf() {
        return new GameShelf(folder.path());
    }

    /** Whether games and tosses may be missing without trace. */
    public boolean damaged() {
        return damaged;
    }

    @Override
    public void close() {
        folder.close();
    }
}
