package qboard.cli;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import qboard.text.InputException;
import qboard.trace.TraceFiles;

/** Files that a command makes. None is ever overwritten. */
final class Outputs {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT).withZone(ZoneId.systemDefault());

    private Outputs() {}

    /** Makes the named file, or else one named for this moment. */
    static Path create(@Nullable Path named, String suffix) {
        Path file = named != null ? named : Path.of("qboard-" + STAMP.format(Instant.now()) + suffix);
        try {
            return Files.createFile(file);
        } catch (FileAlreadyExistsException e) {
            throw new InputException("it exists already", "name another file", e).at(file.toString());
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    static InputException unwritable(Path file, IOException cause) {
        return new InputException(
                        "it cannot be written", "name a file in a folder of your own, on a disk with room", cause)
                .at(file.toString());
    }

    /** A running service holds back the last lines of its trace for a moment. */
    static void awaitTrace() {
        try {
            Thread.sleep(TraceFiles.FLUSH_MS + 500);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
