package qboard.wall;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import qboard.text.Json;
import qboard.web.Token;

/**
 * A game, or a run of tosses, in a board's journal. A wall knows it by its id, and so counts it once however often it is
 * told.
 *
 * @param revision counts its changes; at 0 nothing has happened in it that a wall should list
 * @param content never changed
 */
record Entry(String id, int revision, Dating.Moment at, ObjectNode content) {
    static Entry fresh(Dating.Moment at, ObjectNode content) {
        return new Entry(freshId(), 0, at, content);
    }

    static String freshId() {
        return Token.fresh().substring(0, 16);
    }

    Entry changed(Dating.Moment when, ObjectNode newContent) {
        return new Entry(id, revision + 1, when, newContent);
    }

    /** For the broker. */
    ObjectNode told(Dating dating) {
        int age = (int) Math.min(dating.ageMs(at) / 1_000, Integer.MAX_VALUE);
        return head().put("age", age).setAll(content);
    }

    /** For the disk. */
    ObjectNode stored(Dating dating) {
        return head().<ObjectNode>set("at", dating.write(at)).set("content", content);
    }

    static Entry restored(JsonNode json) {
        Fields.require(json.path("content").isObject(), "content", "an object");
        return new Entry(Fields.id(json), Fields.count(json, "revision"), Dating.read(json.path("at")), (ObjectNode)
                json.path("content"));
    }

    private ObjectNode head() {
        return Json.object().put("id", id).put("revision", revision);
    }
}
