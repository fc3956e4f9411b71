package qboard.web;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.TextReader;

/** Reads what a request brings as bytes, whatever its type, since a form's + would become a space. */
public final class Bodies {
    private Bodies() {}

    public static byte[] bytes(Context request, int maxBytes) {
        byte[] bytes;
        try {
            bytes = request.req().getInputStream().readNBytes(maxBytes + 1);
        } catch (IOException e) {
            throw new InputException("the body broke off", "send it again", e);
        }
        if (bytes.length > maxBytes) {
            throw new Refusal(HttpStatus.CONTENT_TOO_LARGE, "a body may have " + maxBytes + " bytes; send it in parts");
        }
        return bytes;
    }

    public static String text(Context request, int maxBytes) {
        try (TextReader reader = new TextReader("body", new ByteArrayInputStream(bytes(request, maxBytes)))) {
            return reader.readAll(maxBytes);
        }
    }

    /** A small object; an empty body is an empty one. */
    public static JsonNode json(Context request) {
        try {
            return Json.read(bytes(request, ControlRoutes.MAX_BODY_BYTES));
        } catch (IOException e) {
            throw new InputException("the body is not JSON", "docs/http.md says what this route takes", e);
        }
    }
}
