package qboard.review;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.store.Ownership;
import qboard.text.InputException;
import qboard.text.Json;

/**
 * A folder of JSON that can be made again, so no trouble with it is a fault: a spoilt file counts as missing, the
 * oldest make room, and the last few that the disk would not take stay in memory.
 */
final class KeptFiles {
    static final long MAX_BYTES = 16 << 20;

    private static final Logger LOG = LoggerFactory.getLogger(KeptFiles.class);
    private static final int IN_MEMORY = 4;

    /** The games need the room more. */
    private static final long ROOM_TO_LEAVE = 32 << 20;

    private static final String FOLDER = "reviews";

    private final @Nullable Path data;
    private final long maxBytes;
    private final Map<String, byte[]> unwritten = new LinkedHashMap<>();

    KeptFiles(@Nullable Path dataFolder, long maxBytes) {
        this.data = dataFolder;
        this.maxBytes = maxBytes;
    }

    synchronized Optional<JsonNode> read(String name) {
        try {
            byte[] text = unwritten.get(name);
            if (text == null && data != null) {
                text = Files.readAllBytes(data.resolve(FOLDER).resolve(name + ".json"));
            }
            return text == null ? Optional.empty() : Optional.of(Json.read(text));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    synchronized void write(String name, byte[] text) {
        if (data == null || !store(data, name, text)) {
            unwritten.put(name, text);
            if (unwritten.size() > IN_MEMORY) {
                unwritten.remove(unwritten.keySet().iterator().next());
            }
        }
    }

    private boolean store(Path dataFolder, String name, byte[] text) {
        Path into = dataFolder.resolve(FOLDER);
        // The command and the service may be writing the same review.
        Path draft = into.resolve(name + "." + ProcessHandle.current().pid() + ".new");
        try {
            Files.createDirectories(into);
            makeRoom(into, text.length);
            try {
                if (into.toFile().getUsableSpace() < ROOM_TO_LEAVE) {
                    return false;
                }
                Files.write(draft, text, StandardOpenOption.CREATE_NEW);
                Files.move(draft, into.resolve(name + ".json"), StandardCopyOption.ATOMIC_MOVE);
                return true;
            } finally {
                Files.deleteIfExists(draft);
                Ownership.giveBack(dataFolder);
            }
        } catch (IOException | InputException e) {
            LOG.debug("A review is not kept in {}", into, e);
            return false;
        }
    }

    private void makeRoom(Path in, long wanted) throws IOException {
        record Entry(Path path, long bytes, long modified) {}
        List<Entry> newestFirst;
        try (Stream<Path> files = Files.list(in)) {
            newestFirst = files.map(Path::toFile)
                    .filter(File::isFile)
                    .filter(file -> file.getName().matches("\\w+\\.(json|\\d+\\.new)"))
                    .map(file -> new Entry(file.toPath(), file.length(), file.lastModified()))
                    .sorted(Comparator.comparingLong(Entry::modified).reversed())
                    .toList();
        }
        long bytes = wanted;
        for (Entry entry : newestFirst) {
            bytes += entry.bytes();
            if (bytes > maxBytes) {
                Files.deleteIfExists(entry.path());
            }
        }
    }
}
