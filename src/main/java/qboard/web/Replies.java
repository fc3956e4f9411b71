package qboard.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.threads.Threads;

/** The forms that an answer takes. */
public final class Replies {
    private static final int TABLE_PATIENCE_S = 20;

    private Replies() {}

    public static void json(Context request, JsonNode json) {
        json(request, Json.write(json, Languages.of(request)));
    }

    static void json(Context request, String json) {
        text(request, "application/json", json + "\n");
    }

    static void text(Context request, String type, String text) {
        request.contentType(type + "; charset=utf-8").result(text.getBytes(UTF_8));
    }

    /** A table that has stopped never answers. */
    public static <T> CompletableFuture<T> inTime(CompletableFuture<T> fromTable) {
        return fromTable.orTimeout(TABLE_PATIENCE_S, TimeUnit.SECONDS);
    }

    static void failure(Throwable failure, Context request) {
        if (failure instanceof CompletionException && failure.getCause() != null) {
            failure(failure.getCause(), request);
        } else if (failure instanceof Refusal refusal) {
            ObjectNode json = Json.object().set("error", Json.words(refusal.words()));
            error(request, refusal.status(), refusal.code() == null ? json : json.put("code", refusal.code()));
        } else if (failure instanceof InputException bad) {
            error(request, HttpStatus.BAD_REQUEST, Json.object().<ObjectNode>set("error", Json.words(bad.message())));
        } else if (failure instanceof TimeoutException) {
            error(request, HttpStatus.SERVICE_UNAVAILABLE, "the game does not answer; see the service's log");
        } else {
            Threads.report(failure);
            error(request, HttpStatus.INTERNAL_SERVER_ERROR, "a fault in qboard; see the service's log");
        }
    }

    static void error(Context request, HttpStatus status, @Nullable String message) {
        error(request, status, Json.object().put("error", message));
    }

    private static void error(Context request, HttpStatus status, ObjectNode json) {
        if (status == HttpStatus.UNAUTHORIZED) {
            request.header("WWW-Authenticate", "Bearer");
        }
        json(request.status(status), json);
    }
}
