package qboard.store;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.text.InputException;
import qboard.text.Json;

/** One service's claim on a data folder. The system drops the lock with the process, so a crash leaves none behind. */
public final class DataFolder implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(DataFolder.class);
    private static final String LOCK = "service.lock";
    private static final String NOTICE = "service.json";
    private static final int NOTICE_VERSION = 1;
    private static final int LOCK_TRIES = 5;
    private static final long LOCK_PAUSE_NS = 50_000_000;

    /** Closing any channel to a file drops this process's lock on it, so our own folders are never opened twice. */
    private static final Set<Path> OURS = ConcurrentHashMap.newKeySet();

    /** The service that runs on a folder. While it starts, its pid is 0 and the rest is empty. */
    public record Holder(long pid, String url, String board) {}

    private final Path path;
    private @Nullable FileChannel lock;
    private Optional<Object> lockedFile;
    private String notice = "";

    private DataFolder(Path path, @Nullable FileChannel lock) {
        this.path = path;
        this.lock = lock;
        this.lockedFile = lock == null ? Optional.empty() : FileFacts.identity(path.resolve(LOCK));
    }

    /** Refuses a folder that another service holds. One that cannot be written is no reason not to play. */
    public static DataFolder claim(Path folder) {
        Path path = canonical(folder);
        if (Files.isRegularFile(path)) {
            throw new InputException("this is a file", "give --data a folder").at(folder.toString());
        }
        if (!OURS.add(path)) {
            throw taken(path);
        }
        try {
            Files.createDirectories(path);
            FileChannel channel = lock(path.resolve(LOCK));
            if (channel != null) {
                // A service that was killed has left its notice behind.
                removeNotice(path);
                return new DataFolder(path, channel);
            }
        } catch (IOException e) {
            if (!lockedElsewhere(path)) {
                LOG.warn("{} cannot be written; give --data another folder to keep games ({})", path, e.toString());
                return new DataFolder(path, null);
            }
        }
        OURS.remove(path);
        throw taken(path);
    }

    /** The claim goes with a folder that is removed or replaced. False if another service has taken its place. */
    synchronized boolean reclaim() {
        Path file = path.resolve(LOCK);
        if (lock != null && Files.exists(file) && lockedFile.equals(FileFacts.identity(file))) {
            return true;
        }
        try {
            Files.createDirectories(path);
            FileChannel renewed = lock(file);
            if (renewed == null) {
                return false;
            }
            FileChannel lost = lock;
            try (lost) {
                lock = renewed;
                lockedFile = FileFacts.identity(file);
                writeNotice();
            }
        } catch (IOException e) {
            LOG.debug("{} was not claimed again", path, e);
        }
        return true;
    }

    /** Whoever asks for the {@link #holder} has the lock for an instant, so one try is not enough. */
    private static @Nullable FileChannel lock(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        boolean locked = false;
        try {
            for (int tries = 0; tries < LOCK_TRIES; tries++) {
                locked = channel.tryLock() != null;
                if (locked) {
                    return channel;
                }
                LockSupport.parkNanos(LOCK_PAUSE_NS);
            }
            return null;
        } finally {
            if (!locked) {
                channel.close();
            }
        }
    }

    private static void removeNotice(Path path) {
        try {
            Files.deleteIfExists(path.resolve(NOTICE));
        } catch (IOException e) {
            LOG.debug("The notice in {} stays", path, e);
        }
    }

    public static Optional<Holder> holder(Path folder) {
        Path path = canonical(folder);
        return OURS.contains(path) || lockedElsewhere(path) ? Optional.of(notice(path)) : Optional.empty();
    }

    private static boolean lockedElsewhere(Path path) {
        try (FileChannel channel = FileChannel.open(path.resolve(LOCK), StandardOpenOption.READ)) {
            return channel.tryLock(0, Long.MAX_VALUE, true) == null;
        } catch (IOException e) {
            return false;
        }
    }

    private static Holder notice(Path path) {
        try {
            JsonNode json = Json.read(Files.readAllBytes(path.resolve(NOTICE)));
            return new Holder(
                    json.path("pid").asLong(),
                    json.path("url").asText(),
                    json.path("board").asText());
        } catch (IOException e) {
            return new Holder(0, "", "");
        }
    }

    private static InputException taken(Path path) {
        Holder holder = notice(path);
        String who = holder.pid == 0 ? "" : " (process " + holder.pid + ", at " + holder.url + ")";
        return new InputException(
                        "another qboard" + who + " is using this folder", "stop it, or give --data another folder")
                .at(path.toString());
    }

    private static Path canonical(Path folder) {
        try {
            return folder.toFile().getCanonicalFile().toPath();
        } catch (IOException e) {
            return folder.toAbsolutePath();
        }
    }

    public Path path() {
        return path;
    }

    /** Tells other commands where this service is. */
    public synchronized void announce(String url, String board) {
        notice = Json.write(Json.object()
                        .put("version", NOTICE_VERSION)
                        .put("pid", ProcessHandle.current().pid())
                        .put("url", url)
                        .put("board", board))
                + "\n";
        writeNotice();
    }

    private void writeNotice() {
        try {
            Files.writeString(path.resolve(NOTICE), notice);
        } catch (IOException e) {
            LOG.debug("No notice was left in {}", path, e);
        }
    }

    @Override
    public synchronized void close() {
        try (FileChannel held = lock) {
            if (held != null && lockedFile.equals(FileFacts.identity(path.resolve(LOCK)))) {
                removeNotice(path);
            }
        } catch (IOException e) {
            LOG.debug("The lock on {} did not close cleanly", path, e);
        } finally {
            OURS.remove(path);
        }
    }
}
