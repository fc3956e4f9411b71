package qboard.store;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.threads.Threads;

/**
 * A file that is replaced whole, off the loop and latest only, so that a power cut leaves the old text or the new. A
 * failed write is tried again until it succeeds, and at the close.
 */
public final class SmallFile implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SmallFile.class);
    private static final int CLOSE_SECONDS = 3;
    private static final int RETRY_MS = 5_000;

    private final Path file;
    private final ScheduledThreadPoolExecutor writer = new ScheduledThreadPoolExecutor(1, Threads.named("small-file"));

    /** While there is such a text, one write is queued or under way. */
    private @Nullable String unwritten;

    private boolean failing;

    public SmallFile(Path file) {
        this.file = file;
        writer.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    public synchronized void replace(String text) {
        if (unwritten == null) {
            writeIn(0);
        }
        unwritten = text;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failed write is logged.
    private synchronized void writeIn(int delayMs) {
        if (!writer.isShutdown()) {
            writer.schedule(this::catchUp, delayMs, TimeUnit.MILLISECONDS);
        }
    }

    private void catchUp() {
        String text;
        synchronized (this) {
            text = unwritten;
        }
        if (text == null) {
            return;
        }
        write(text);
        synchronized (this) {
            if (!failing && text.equals(unwritten)) {
                unwritten = null;
            } else {
                writeIn(failing ? RETRY_MS : 0);
            }
        }
    }

    private void write(String text) {
        Path draft = file.resolveSibling(file.getFileName() + ".new");
        try {
            Files.writeString(draft, text, CREATE, TRUNCATE_EXISTING, WRITE, SYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            failing = false;
        } catch (IOException e) {
            if (!failing) {
                LOG.warn("{} cannot be written, and is tried again until the service stops: {}", file, e.toString());
            }
            failing = true;
        }
    }

    @Override
    public void close() {
        synchronized (this) {
            if (unwritten != null) {
                writeIn(0);
            }
            writer.shutdown();
        }
        try {
            writer.awaitTermination(CLOSE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
