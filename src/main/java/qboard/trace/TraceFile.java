package qboard.trace;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One recording on its way to the disk, for one thread. A trace with a gap would replay wrongly, so all of it is kept
 * in memory, and whatever the file lacks is written when the disk allows.
 */
final class TraceFile {
    private static final Logger LOG = LoggerFactory.getLogger(TraceFile.class);
    private static final Pattern PLAY = Pattern.compile("^\\d+ ([-+]|press|command)");

    private final Path recent;
    private final @Nullable Path earlier;
    private final List<byte[]> parts = new ArrayList<>();
    private int partsWritten;
    private long bytesWritten;
    private boolean failing;

    TraceFile(Path recent, @Nullable Path earlier) {
        this.recent = recent;
        this.earlier = earlier;
    }

    /** What is added from now on begins a new file. */
    void begin() {
        parts.clear();
        partsWritten = 0;
    }

    void add(String lines) {
        if (!lines.isEmpty()) {
            parts.add(lines.getBytes(StandardCharsets.UTF_8));
        }
    }

    /** Whether the file now has everything. */
    boolean write() {
        try {
            if (partsWritten == 0 || !Files.exists(recent) || Files.size(recent) != bytesWritten) {
                makeWay();
            }
            append();
            if (failing) {
                LOG.info("The trace is being written again");
            }
            failing = false;
        } catch (IOException e) {
            if (!failing) {
                LOG.warn("The trace cannot be written to {}, and waits in memory: {}", recent, e.toString());
            }
            failing = true;
        }
        return !failing;
    }

    /** The file that is there, if any, is not this recording's. */
    private void makeWay() throws IOException {
        partsWritten = 0;
        bytesWritten = 0;
        if (earlier != null && holdsPlay(recent)) {
            Files.move(recent, earlier, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private void append() throws IOException {
        try (SeekableByteChannel file =
                Files.newByteChannel(recent, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            try {
                file.truncate(bytesWritten).position(bytesWritten);
                for (; partsWritten < parts.size(); partsWritten++) {
                    ByteBuffer part = ByteBuffer.wrap(parts.get(partsWritten));
                    while (part.hasRemaining()) {
                        file.write(part);
                    }
                    bytesWritten += part.limit();
                }
            } catch (IOException e) {
                // Half a line would keep the lines before it from replaying.
                file.truncate(bytesWritten);
                throw e;
            }
        }
    }

    /** A run in which nobody touched the board must not push out the trace of the crash before it. */
    private static boolean holdsPlay(Path trace) throws IOException {
        if (!Files.isRegularFile(trace)) {
            return false;
        }
        try (Stream<String> lines = Files.lines(trace, StandardCharsets.ISO_8859_1)) {
            return lines.anyMatch(PLAY.asPredicate());
        }
    }
}
