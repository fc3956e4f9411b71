package qboard.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;

/** A folder of our own for a few files, which goes with them when it is closed. */
record TemporaryFolder(Path path) implements AutoCloseable {
    static final String SYSTEM = System.getProperty("java.io.tmpdir");

    /** In the system's folder, unless that is too small, as a service's may be. */
    static TemporaryFolder withRoom(long bytes, Path otherwise) throws IOException {
        return in(Path.of(SYSTEM).toFile().getUsableSpace() > bytes ? SYSTEM : otherwise.toString());
    }

    static TemporaryFolder in(String parent) throws IOException {
        return new TemporaryFolder(Files.createTempDirectory(Path.of(parent), "qboard-"));
    }

    @Override
    public void close() {
        try (Stream<Path> files = Files.list(path)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
            Files.delete(path);
        } catch (IOException e) {
            LoggerFactory.getLogger(TemporaryFolder.class).debug("{} stays", path, e);
        }
    }
}
