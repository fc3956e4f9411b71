package qboard.wall;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.regex.Pattern;
import qboard.game.Names;
import qboard.text.InputException;
import qboard.text.Words;

/** Reads the values of a message that anyone on the broker may have written. */
final class Fields {
    static final int MAX_NAME = 80;

    private static final Pattern ID = Pattern.compile("[0-9a-z-]{1,32}");

    private Fields() {}

    static String text(JsonNode json, String key, int maxLength) {
        JsonNode value = json.path(key);
        require(value.isTextual() && value.textValue().length() <= maxLength, key, "text of at most " + maxLength);
        return value.textValue();
    }

    /** Empty if it is absent or null. */
    static String optional(JsonNode json, String key, int maxLength) {
        return json.hasNonNull(key) ? text(json, key, maxLength) : "";
    }

    static String name(JsonNode json, String key) {
        return shortened(optional(json, key, 2 * MAX_NAME));
    }

    /** One line that fits a message. */
    static String shortened(String name) {
        String line = Names.tidy(name);
        return line.substring(0, line.offsetByCodePoints(0, Math.min(MAX_NAME, line.codePointCount(0, line.length()))));
    }

    static String id(JsonNode json) {
        String id = json.path("id").asText();
        require(ID.matcher(id).matches(), "id", "up to 32 small letters and digits");
        return id;
    }

    static int count(JsonNode json, String key) {
        JsonNode value = json.path(key);
        require(value.isInt() && value.intValue() >= 0, key, "a whole number from 0");
        return value.intValue();
    }

    /** An absent one is empty. */
    static JsonNode list(JsonNode json, String key, int maxSize) {
        JsonNode value = json.path(key);
        require(
                (value.isArray() || value.isMissingNode()) && value.size() <= maxSize,
                key,
                "a list of at most " + maxSize);
        return value;
    }

    static void require(boolean holds, String key, String wanted) {
        if (!holds) {
            throw new InputException(Words.quoted(key) + " must be " + wanted);
        }
    }
}
