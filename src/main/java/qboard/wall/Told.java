package qboard.wall;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;

/**
 * The head of an {@link Entry}, as a wall hears it.
 *
 * @param at by the wall's clock
 */
record Told(String id, int revision, Instant at) {
    static Told read(JsonNode json, Instant sent) {
        return new Told(Fields.id(json), Fields.count(json, "revision"), sent.minusSeconds(Fields.count(json, "age")));
    }
}
