package qboard.store;

import static qboard.store.BackupFile.CONFIG;
import static qboard.store.BackupFile.GAMES;
import static qboard.store.BackupFile.MANIFEST;

import com.fasterxml.jackson.core.JacksonException;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.Words;

/** A {@link BackupFile} that has been unpacked and checked whole, so that a bad one changes nothing. */
public final class OpenBackup implements AutoCloseable {
    private static final String ANOTHER = "use a file that 'qboard backup' or the page has made";
    private static final int MAX_MANIFEST_BYTES = 4_096;

    /** No database packs half as tightly as a run of zeros, which shrinks a thousandfold. */
    private static final int MAX_SHRINKING = 500;

    private final TemporaryFolder scratch;
    private final Map<String, byte[]> files = new TreeMap<>();

    private OpenBackup(TemporaryFolder scratch) {
        this.scratch = scratch;
    }

    private interface Source {
        Path zip(Path scratch) throws IOException;
    }

    /** Unpacks in the temporary folder. */
    public static OpenBackup of(Path zip) {
        if (!Files.isRegularFile(zip) || !Files.isReadable(zip)) {
            throw new InputException("this is no file that can be read", "check the path and its permissions")
                    .at(zip.toString());
        }
        try {
            return open(scratch -> zip, TemporaryFolder.SYSTEM);
        } catch (InputException e) {
            throw e.at(zip.toString());
        }
    }

    /** Unpacks in the data folder, since a service's temporary folder is small. */
    public static OpenBackup of(byte[] zip, Path data) {
        return open(scratch -> Files.write(scratch.resolve("backup.zip"), zip), data.toString());
    }

    private static OpenBackup open(Source source, String parent) {
        try {
            OpenBackup backup = new OpenBackup(TemporaryFolder.in(parent));
            try (ZipFile zip = new ZipFile(source.zip(backup.scratch.path()).toFile())) {
                backup.unpack(zip);
                return backup;
            } catch (IOException | RuntimeException e) {
                backup.close();
                throw e;
            }
        } catch (ZipException | EOFException | JacksonException | IllegalArgumentException e) {
            throw new InputException("this is no backup, or a damaged one", ANOTHER, e);
        } catch (IOException e) {
            throw new InputException("the backup cannot be unpacked in " + parent, "make room there", e);
        }
    }

    private void unpack(ZipFile zip) throws IOException {
        checkVersion(zip);
        if (zip.size() > BackupFile.MAX_FILES + List.of(MANIFEST, GAMES).size() + BackupFile.FOLDERS.size()) {
            throw new InputException("it holds more files than any backup", ANOTHER);
        }
        long room = BackupFile.MAX_OTHER_BYTES;
        for (ZipEntry entry : Collections.list(zip.entries())) {
            String name = entry.getName();
            if (name.equals(GAMES)) {
                try (OutputStream out = Files.newOutputStream(scratch.path().resolve(GAMES))) {
                    copy(
                            zip,
                            entry,
                            Math.min(BackupFile.MAX_GAMES_BYTES, MAX_SHRINKING * entry.getCompressedSize()),
                            out);
                }
            } else if (name.equals(CONFIG) || BackupFile.DATA_FILE.matcher(name).matches()) {
                files.put(name, bytes(zip, entry, room));
                room -= entry.getSize();
            } else if (!name.equals(MANIFEST) && !BackupFile.FOLDERS.contains(name)) {
                throw new InputException("it holds " + Words.quoted(name) + ", which no backup does", ANOTHER);
            }
        }
        checkGames();
    }

    private static void checkVersion(ZipFile zip) throws IOException {
        ZipEntry manifest = zip.getEntry(MANIFEST);
        int version = manifest == null
                ? 0
                : Json.read(bytes(zip, manifest, MAX_MANIFEST_BYTES))
                        .path("version")
                        .asInt();
        if (version > BackupFile.VERSION) {
            throw new InputException("a later qboard made this backup (version " + version + ")", "upgrade first");
        }
        if (version < 1) {
            throw new InputException("this is no backup of qboard's: it has no version in " + MANIFEST, ANOTHER);
        }
    }

    private static byte[] bytes(ZipFile zip, ZipEntry entry, long room) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        copy(zip, entry, room, bytes);
        return bytes.toByteArray();
    }

    /** A zip may lie about a file's size, and Java does not compare its checksum. */
    private static void copy(ZipFile zip, ZipEntry entry, long room, OutputStream out) throws IOException {
        if (entry.getSize() > room) {
            throw new InputException(
                    Words.quoted(entry.getName()) + " unpacks to more than it can in a backup", ANOTHER);
        }
        CRC32 sum = new CRC32();
        long left = entry.getSize();
        try (InputStream in = new CheckedInputStream(zip.getInputStream(entry), sum)) {
            byte[] buffer = new byte[8_192];
            for (int count = in.read(buffer); count >= 0 && left >= 0; count = in.read(buffer)) {
                out.write(buffer, 0, count);
                left -= count;
            }
        }
        if (left != 0 || sum.getValue() != entry.getCrc()) {
            throw new ZipException(entry.getName() + " is not as it was packed");
        }
    }

    /** It also brings the copy up to today's schema, and makes an empty one for a backup that has none. */
    private void checkGames() {
        try (Connection connection = new Database(scratch.path()).openToWrite()) {
            Database.ask(connection, Schema.EVERY_COLUMN);
            String tables = "SELECT count(*) FROM sqlite_schema WHERE type = 'table' AND name IN ('game', 'toss')";
            if (!Database.ask(connection, tables).equals("2")) {
                throw new SQLException("its games are not in tables");
            }
        } catch (SQLException e) {
            throw new InputException("its games cannot be opened (" + e.getMessage() + ")", "use another backup", e);
        } catch (InputException e) {
            throw new InputException("a later qboard stored its games", "upgrade first", e);
        }
    }

    GameShelf games() {
        return new GameShelf(scratch.path());
    }

    public Optional<byte[]> config() {
        return Optional.ofNullable(files.get(CONFIG));
    }

    /** By their paths in the data folder. */
    public Map<String, byte[]> dataFiles() {
        Map<String, byte[]> data = new TreeMap<>(files);
        data.remove(CONFIG);
        return data;
    }

    @Override
    public void close() {
        scratch.close();
    }
}
