package qboard.threads;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import qboard.systemd.LogTap;

class ThreadsTest {
    @Test
    void aFaultThatEndsAThreadReachesTheLog() throws InterruptedException {
        List<String> log = new CopyOnWriteArrayList<>();
        Thread thread = Threads.named("opponent").newThread(() -> {
            throw new IllegalStateException("no move");
        });
        LogTap tap = new LogTap(log::add);
        try (tap) {
            thread.start();
            thread.join();
        }
        assertThat(log).anySatisfy(event -> assertThat(event).contains("(opponent)", "no move"));
    }
}
