package qboard.remote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import qboard.app.SmallJson;
import qboard.text.InputException;
import qboard.text.Json;

/** A small file that only its owner may read, and that is on the disk before anything follows from it. */
record SecretFile(Path path) {
    private static final int VERSION = 1;
    private static final int MAX_BYTES = 4 << 20;

    /** Empty if there is none. */
    JsonNode read() {
        return SmallJson.read(path, VERSION, MAX_BYTES);
    }

    void write(ObjectNode json) {
        Path draft = path.resolveSibling(path.getFileName() + ".new");
        try {
            Files.deleteIfExists(draft);
            Files.createFile(draft, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
            Files.writeString(
                    draft,
                    Json.write(json.put("version", VERSION)) + "\n",
                    StandardOpenOption.WRITE,
                    StandardOpenOption.SYNC);
            Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
            // Or a power cut could bring the older file back.
            try (FileChannel folder = FileChannel.open(path.resolveSibling(""))) {
                folder.force(true);
            }
        } catch (IOException | UnsupportedOperationException e) {
            throw new InputException(
                    path.getFileName() + " cannot be written", "check the data folder's permissions and room", e);
        }
    }

    void delete() {
        try {
            Files.deleteIfExists(path);
        } catch (IOException e) {
            throw new InputException(
                    path.getFileName() + " cannot be removed", "check the data folder's permissions", e);
        }
    }
}
