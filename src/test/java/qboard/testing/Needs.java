package qboard.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** What a test needs beyond a JDK. A missing thing skips the test, or fails it under -Dskips=forbidden. */
public final class Needs {
    private Needs() {}

    public static void that(boolean present, String what) {
        if ("forbidden".equals(System.getProperty("skips"))) {
            assertTrue(present, "needs " + what);
        }
        assumeTrue(present, "needs " + what);
    }

    public static Path program(String name) {
        Optional<Path> found = Arrays.stream(
                        (System.getenv("PATH") + File.pathSeparator + "/usr/games" + File.pathSeparator + "/usr/sbin")
                                .split(File.pathSeparator))
                .map(folder -> Path.of(folder, name))
                .filter(Files::isExecutable)
                .findFirst();
        that(found.isPresent(), "the program " + name);
        return found.orElseThrow();
    }

    /** A file or folder of the test data that is kept beside the checkout. */
    public static Path shared(String path) {
        Path file = Path.of("..", "shared", path);
        that(Files.exists(file), "the test data " + file);
        return file;
    }
}
