package qboard.json;

import com.fasterxml.jackson.databind.JsonNode;
import qboard.text.Json;

/** @deprecated Use {@link Json}. */
@Deprecated
public final class JsonText {
    private JsonText() {}

    public static String of(JsonNode json) {
        return Json.write(json);
    }
}
