package qboard.store;

import java.io.IOException;
import java.sql.SQLException;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteJDBCLoader;

/** SQLite's own code, which is unpacked into the temporary folder and run from there. */
final class NativeLibrary {
    private static final String PROPERTY = "org.sqlite.tmpdir";
    private static final String FOLDER = System.getProperty(PROPERTY, System.getProperty("java.io.tmpdir"));
    private static final boolean LOADED = loadAndRemove();

    private NativeLibrary() {}

    /** Without this, the driver would fail with an error that names no cause. */
    static void require() throws SQLException {
        if (!LOADED) {
            throw new SQLException("SQLite cannot run from " + FOLDER
                    + "; make room there or set -Djava.io.tmpdir to a folder where programs may run, and start again");
        }
    }

    /** The driver removes its copy only at an orderly exit. Once loaded, the code needs no file. */
    private static boolean loadAndRemove() {
        try (TemporaryFolder own = TemporaryFolder.in(FOLDER)) {
            System.setProperty(PROPERTY, own.path().toString());
            return load();
        } catch (IOException e) {
            // The system may have a library of its own.
            return load();
        } finally {
            System.setProperty(PROPERTY, FOLDER);
        }
    }

    private static boolean load() {
        try {
            return SQLiteJDBCLoader.initialize();
        } catch (Exception | LinkageError e) {
            LoggerFactory.getLogger(NativeLibrary.class).debug("SQLite did not load", e);
            return false;
        }
    }
}
