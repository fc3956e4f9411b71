package qboard.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.LanguageFolder;

/** Writes a backup: a zip of the files named here, and so of no token. {@link OpenBackup} reads one. */
public final class BackupFile {
    /** The largest that a service takes in one request. */
    public static final int MAX_REQUEST_BYTES = 32 << 20;

    static final int VERSION = 1;
    static final String MANIFEST = "qboard-backup.json";
    static final String GAMES = "games.db";
    static final String CONFIG = "qboard.toml";

    static final List<String> FOLDERS = List.of("scenes/", LanguageFolder.NAME + "/");

    /** By their paths in the data folder. It has no room for a way out of that. */
    static final Pattern DATA_FILE =
            Pattern.compile("preferences\\.txt|scenes/[^./\\\\\\p{Cc}][^/\\\\\\p{Cc}]{0,220}(?i:\\.scene(\\.txt)?)"
                    + "|languages/[A-Za-z0-9_-]{2,40}(?i:\\.properties)");

    static final int MAX_FILES = 500;
    static final long MAX_GAMES_BYTES = 1L << 30;

    /** For all files but the games together. */
    static final int MAX_OTHER_BYTES = 8 << 20;

    /**
     * What a backup holds.
     *
     * @param files their names in it, the database's aside
     */
    public record Contents(int games, List<String> files) {
        public boolean hasConfig() {
            return files.contains(CONFIG);
        }
    }

    private BackupFile() {}

    /** A service may be writing to the folder meanwhile. The configuration need not exist. */
    public static Contents write(Path data, Path config, OutputStream out) throws IOException {
        Map<String, byte[]> files = otherFiles(data, config);
        Database database = new Database(data);
        try (TemporaryFolder scratch = TemporaryFolder.withRoom(database.bytes(), data)) {
            boolean hasGames = copy(database, scratch.path().resolve(GAMES));
            ZipOutputStream zip = new ZipOutputStream(out);
            zip.putNextEntry(new ZipEntry(MANIFEST));
            String made = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
            zip.write((Json.write(Json.object().put("version", VERSION).put("made", made)) + "\n").getBytes(UTF_8));
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
            if (hasGames) {
                zip.putNextEntry(new ZipEntry(GAMES));
                Files.copy(scratch.path().resolve(GAMES), zip);
            }
            zip.close();
            return new Contents(new GameShelf(scratch.path()).ids().size(), List.copyOf(files.keySet()));
        }
    }

    /** SQLite copies what one transaction sees, with what is still in the log. False if there is no database. */
    private static boolean copy(Database database, Path to) throws IOException {
        try (Connection connection = database.openToRead().orElse(null)) {
            if (connection == null) {
                return false;
            }
            try (PreparedStatement vacuum = connection.prepareStatement("VACUUM INTO ?")) {
                vacuum.setString(1, to.toAbsolutePath().toString());
                vacuum.executeUpdate();
            }
        } catch (SQLException e) {
            throw database.refusal(e);
        }
        if (Files.size(to) > MAX_GAMES_BYTES) {
            throw new InputException("a backup may hold 1 GB of games", "stop the service and copy the folder")
                    .at(database.file().toString());
        }
        return true;
    }

    private static Map<String, byte[]> otherFiles(Path data, Path config) {
        Map<String, Path> places = new LinkedHashMap<>(Map.of(CONFIG, config));
        Stream.concat(
                        Stream.of("preferences.txt"),
                        FOLDERS.stream().flatMap(folder -> filesOf(data.resolve(folder)).stream()))
                .filter(DATA_FILE.asMatchPredicate())
                .forEach(name -> places.put(name, data.resolve(name)));
        // A file that may not even be looked at is not left out in silence.
        places.values().removeIf(file -> Files.notExists(file) || (Files.exists(file) && !Files.isRegularFile(file)));

        Map<String, byte[]> files = new LinkedHashMap<>();
        long room = MAX_OTHER_BYTES;
        for (Map.Entry<String, Path> place : places.entrySet()) {
            Path file = place.getValue();
            try {
                room -= Files.size(file);
                if (room < 0 || files.size() == MAX_FILES) {
                    throw new InputException(
                                    "beside the games, a backup may hold " + MAX_FILES + " files of "
                                            + (MAX_OTHER_BYTES >> 20) + " MB in all",
                                    "move this one away")
                            .at(file.toString());
                }
                files.put(place.getKey(), Files.readAllBytes(file));
            } catch (IOException e) {
                throw unreadable(file, e);
            }
        }
        return files;
    }

    private static List<String> filesOf(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> folder.getFileName() + "/" + file.getFileName())
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            throw unreadable(folder, e);
        }
    }

    private static InputException unreadable(Path file, Exception cause) {
        return new InputException("it cannot be read", "check the path and its permissions", cause).at(file.toString());
    }
}
