package qboard.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;

/** Tells whether a name still means the same file, without opening it: closing it again would drop our locks. */
final class FileFacts {
    private FileFacts() {}

    /** Empty if there is no such file. */
    static Optional<Object> identity(Path file) {
        return attributes(file).map(BasicFileAttributes::fileKey);
    }

    static Optional<Object> modified(Path file) {
        return attributes(file).map(BasicFileAttributes::lastModifiedTime);
    }

    private static Optional<BasicFileAttributes> attributes(Path file) {
        try {
            return Optional.of(Files.readAttributes(file, BasicFileAttributes.class));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
