package qboard.web;

import io.javalin.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import qboard.text.InputException;

/** A request that is turned down. The message names the cause and the remedy. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final HttpStatus status;
    private final @Nullable String code;

    public Refusal(HttpStatus status, String message) {
        this(status, message, null);
    }

    Refusal(HttpStatus status, String message, @Nullable String code) {
        super(message, null, false, false);
        this.status = status;
        this.code = code;
    }

    /** The game has refused a command. */
    public static Refusal of(InputException why) {
        return new Refusal(HttpStatus.UNPROCESSABLE_CONTENT, why.sentence(), why.code());
    }

    /** Lets a page tell why the game refused a command, without reading the words. */
    @Nullable
    String code() {
        return code;
    }

    HttpStatus status() {
        return status;
    }
}
