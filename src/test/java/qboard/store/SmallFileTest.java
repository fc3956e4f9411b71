package qboard.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.systemd.LogTap;
import qboard.testing.Await;
import qboard.testing.Log;

class SmallFileTest {
    @TempDir
    Path folder;

    private Path path() {
        return folder.resolve("absent/small.txt");
    }

    private void failOnce(SmallFile file) throws IOException {
        Log<String> log = new Log<>();
        LogTap tap = new LogTap(log::add);
        try (tap) {
            file.replace("old");
            log.await(0, line -> line.contains(path() + " cannot be written"), "the failure");
        }
        Files.createDirectory(path().getParent());
    }

    @Test
    void aFailedWriteIsTriedAgain() throws IOException {
        try (SmallFile file = new SmallFile(path())) {
            failOnce(file);

            Await.until("the file", () -> Files.exists(path()));
            assertThat(path()).hasContent("old");
            file.replace("new");
        }
        assertThat(path()).hasContent("new");
    }

    @Test
    void aFailedWriteIsTriedAtTheClose() throws IOException {
        try (SmallFile file = new SmallFile(path())) {
            failOnce(file);
        }
        assertThat(path()).hasContent("old");
    }
}
