package qboard.web;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Answers that were costly to make, as many of the latest used as fit. All who get one share its bytes. */
final class Answers {
    private final Map<String, byte[]> kept = new LinkedHashMap<>(16, 0.75f, true);
    private final long maxBytes;
    private long bytes;

    Answers(long maxBytes) {
        this.maxBytes = maxBytes;
    }

    synchronized Optional<byte[]> find(String key) {
        return Optional.ofNullable(kept.get(key));
    }

    /** The newest stays even if it alone is too much, since it is the one that is being asked for. */
    synchronized void keep(String key, byte[] answer) {
        byte[] replaced = kept.put(key, answer);
        bytes += answer.length - (replaced == null ? 0 : replaced.length);
        for (Iterator<byte[]> eldest = kept.values().iterator(); bytes > maxBytes && kept.size() > 1; ) {
            bytes -= eldest.next().length;
            eldest.remove();
        }
    }
}
