package qboard.setup;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;
import qboard.app.SceneFiles;
import qboard.config.ConfigChange;
import qboard.config.ConfigFile;
import qboard.store.GameImport;
import qboard.store.ImportReport;
import qboard.store.OpenBackup;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.TextReader;

/** Puts a backup back, part by part, and keeps the report. Nothing is destroyed, and a part that fails stops no other. */
public final class Restore {
    private final OpenBackup backup;
    private final ObjectNode report;

    public Restore(OpenBackup backup) {
        this(backup, Json.object().put("restart", false).put("files", 0).put("config", false));
        report.putArray("lines");
        report.putArray("faults");
    }

    /** Goes on from where a service left off. */
    public Restore(OpenBackup backup, JsonNode report) {
        this.backup = backup;
        this.report = report.deepCopy();
    }

    /** docs/games.md describes the keys. */
    public ObjectNode report() {
        return report;
    }

    /** The games, the settings and the scenes. */
    public Restore data(Path folder, GameImport games) {
        try {
            ImportReport merged = games.restore(backup);
            report.put("imported", merged.imported())
                    .put("known", merged.known())
                    .put("failed", merged.failed());
            say(merged.summary() + ".");
            merged.faults().forEach(fault -> complain("In the backup, " + fault + "."));
        } catch (InputException e) {
            complain("The games are not all restored: " + e.getMessage() + ".");
        }
        backup.dataFiles().forEach((name, bytes) -> {
            try {
                putBack(folder.resolve(name), bytes);
            } catch (IOException | InvalidPathException e) {
                complain(name + " is not restored: it cannot be written in " + folder
                        + "; check the permissions and the room there.");
            }
        });
        if (report.path("files").asInt() > 0) {
            SceneFiles.read(folder.resolve("scenes"))
                    .faults()
                    .forEach(fault -> say("A scene cannot be used: " + fault + "."));
        }
        return this;
    }

    private void putBack(Path file, byte[] bytes) throws IOException {
        if (Files.isRegularFile(file)
                && Files.size(file) == bytes.length
                && Arrays.equals(Files.readAllBytes(file), bytes)) {
            return;
        }
        Files.createDirectories(file.toAbsolutePath().getParent());
        Path draft = Files.write(unused(file, ".new"), bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
        Optional<Path> kept = Optional.empty();
        if (Files.exists(file, NOFOLLOW_LINKS)) {
            kept = Optional.of(Files.move(file, unused(file, ".bak")));
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        report.put("files", report.path("files").asInt() + 1);
        replaced(file, kept);
    }

    private static Path unused(Path file, String suffix) {
        Path free = Path.of(file + suffix);
        for (int number = 2; Files.exists(free, NOFOLLOW_LINKS); number++) {
            free = Path.of(file + suffix + "." + number);
        }
        return free;
    }

    /** {@code check} throws if this caller may not make the change. */
    public Restore config(Path file, UnaryOperator<ConfigChange> check) {
        backup.config().ifPresent(bytes -> {
            try (TextReader reader = new TextReader("the backup's", new ByteArrayInputStream(bytes))) {
                String text = reader.readAll(ConfigFile.MAX_LENGTH);
                ConfigChange change = ConfigChange.of(file).replaced(text);
                if (!text.equals(change.before())) {
                    ConfigFile.read(TextReader.of("the backup's qboard.toml", text))
                            .orThrow();
                    replaced(file, check.apply(change).save());
                    report.put("config", true);
                }
            } catch (InputException e) {
                complain("The configuration is not restored: " + e.getMessage() + ".");
            }
        });
        return this;
    }

    private void replaced(Path file, Optional<Path> kept) {
        say(file + " is restored"
                + kept.map(old -> "; the one before is kept as " + old.getFileName())
                        .orElse("") + ".");
        report.put("restart", true);
    }

    public void say(String line) {
        report.withArray("lines").add(line);
    }

    public void complain(String line) {
        say(line);
        report.withArray("faults").add(line);
    }
}
