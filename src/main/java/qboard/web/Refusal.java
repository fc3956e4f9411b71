package qboard.web;

import io.javalin.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import qboard.text.InputException;
import qboard.text.Message;

/** A request that is turned down. The message names the cause and the remedy. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final HttpStatus status;
    private final Message words;
    private final @Nullable String code;

    public Refusal(HttpStatus status, String message) {
        this(status, Message.verbatim(message), null);
    }

    /** One that a player or a visitor may meet. */
    public Refusal(HttpStatus status, InputException why) {
        this(status, why.message(), null);
    }

    Refusal(HttpStatus status, Message words, @Nullable String code) {
        super(words.text(), null, false, false);
        this.words = words;
        this.status = status;
        this.code = code;
    }

    /** The game has refused a command. */
    public static Refusal of(InputException why) {
        return new Refusal(HttpStatus.UNPROCESSABLE_CONTENT, why.message().asSentence(), why.code());
    }

    /** Lets a page tell why the game refused a command, without reading the words. */
    @Nullable
    String code() {
        return code;
    }

    Message words() {
        return words;
    }

    HttpStatus status() {
        return status;
    }
}
