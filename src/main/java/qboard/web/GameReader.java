package qboard.web;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import qboard.store.UnreadableGame;
import qboard.text.InputException;
import qboard.text.Words;
import qboard.threads.Threads;

/**
 * Reads past games for requests. One thread does that for everybody: however many ask, they take none of the server's
 * threads, one core, and the memory of one game.
 */
public final class GameReader {
    private static final int MAX_WAITING = 200;

    /** Its thread ends when nobody asks, so there is nothing to close. */
    private final Executor reader = new ThreadPoolExecutor(
            0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(MAX_WAITING), Threads.named("games"), (work, full) -> {
                throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE, InputException.of("games.crowded"));
            });

    /** The server's own threads do the sending, so that a slow client never holds the reader. */
    public <T> void answer(Context request, Supplier<T> reading, Consumer<T> sending) {
        CompletableFuture<T> read = CompletableFuture.supplyAsync(() -> stored(reading), reader);
        request.future(() -> read.handleAsync(
                (answer, failure) -> {
                    if (failure == null) {
                        sending.accept(answer);
                    } else {
                        Replies.failure(failure, request);
                    }
                    return request;
                },
                request.req().getAsyncContext()::start));
    }

    /** The store's own words name its folder, which is no business of a spectator's. */
    private static <T> T stored(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (UnreadableGame e) {
            throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE, String.valueOf(e.getMessage()));
        } catch (InputException e) {
            throw new Refusal(HttpStatus.SERVICE_UNAVAILABLE, InputException.of("games.unreadable"));
        }
    }

    /** A game's number, as a request gives it. */
    public static long id(String text) {
        if (!text.matches("[0-9]{1,18}")) {
            throw InputException.of("games.no-number", Words.quoted(text));
        }
        return Long.parseLong(text);
    }

    public static Refusal missing(long id) {
        return new Refusal(HttpStatus.NOT_FOUND, InputException.of("games.missing", id));
    }
}
