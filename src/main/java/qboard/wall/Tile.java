package qboard.wall;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import qboard.text.Json;

/** One board at the wall. It knows in which revision each of its keys last changed, so a push can hold just those. */
final class Tile {
    private final String id;
    private final ObjectNode keys = Json.object().put("online", false);
    private final Map<String, Long> changedIn = new HashMap<>();
    private @Nullable Report report;
    private Instant heard = Instant.MIN;
    private long onlineUntilMs;
    private long shownIn = Long.MAX_VALUE;
    private long lastChangedIn;

    Tile(String id) {
        this.id = id;
    }

    @Nullable
    Report report() {
        return report;
    }

    /** These say whether spectators must be told, which they will be in this revision. */
    boolean take(Report latest, Instant sent, long revision) {
        report = latest;
        heard = sent;
        return put(latest.keys(), revision);
    }

    boolean stayUntil(long untilMs, long revision) {
        onlineUntilMs = untilMs;
        return put(Json.object().put("online", true), revision);
    }

    boolean leave(long revision) {
        return put(Json.object().put("online", false), revision);
    }

    private boolean put(ObjectNode latest, long revision) {
        boolean changed = false;
        for (var key : latest.properties()) {
            if (!key.getValue().equals(keys.replace(key.getKey(), key.getValue()))) {
                changedIn.put(key.getKey(), revision);
                lastChangedIn = revision;
                changed = true;
            }
        }
        return changed && isShown();
    }

    /** Puts it on the wall, unless it has left before the day began. */
    boolean appear(Instant dayStart, long revision) {
        boolean appears = !isShown() && report != null && belongsTo(dayStart);
        if (appears) {
            shownIn = revision;
            lastChangedIn = revision;
        }
        return appears;
    }

    boolean belongsTo(Instant dayStart) {
        return isOnline() || !heard.isBefore(dayStart);
    }

    boolean isShown() {
        return shownIn != Long.MAX_VALUE;
    }

    boolean isOnline() {
        return keys.path("online").asBoolean();
    }

    boolean isOverdue(long nowMs) {
        return nowMs >= onlineUntilMs;
    }

    boolean changedAfter(long revision) {
        return isShown() && lastChangedIn > revision;
    }

    /** Its id, and what someone who has that revision lacks. */
    ObjectNode since(long revision) {
        ObjectNode json = Json.object().put("id", id);
        for (var key : keys.properties()) {
            if (shownIn > revision || changedIn.getOrDefault(key.getKey(), 0L) > revision) {
                json.set(key.getKey(), key.getValue());
            }
        }
        return json;
    }
}
