package qboard.text;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The input or the board is at fault. The message joins place, problem and remedy, and is fit to show as it is. */
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Message place;
    private final Message problem;
    private final Message remedy;

    public InputException(@Nullable String problem) {
        this(Objects.toString(problem, ""), "");
    }

    public InputException(@Nullable String problem, Throwable cause) {
        this(Objects.toString(problem, ""), "", cause);
    }

    public InputException(String problem, String remedy) {
        this(Message.verbatim(problem), Message.verbatim(remedy));
    }

    public InputException(String problem, String remedy, Throwable cause) {
        this(Message.NONE, Message.verbatim(problem), Message.verbatim(remedy), cause);
    }

    public InputException(Message problem, Message remedy) {
        this(Message.NONE, problem, remedy, null);
    }

    private InputException(Message place, Message problem, Message remedy, @Nullable Throwable cause) {
        if (cause != null) {
            initCause(cause);
        }
        this.place = place;
        this.problem = problem;
        this.remedy = remedy;
    }

    /** A fault that players may meet. Its remedy, if it has one, is the message {@code KEY.remedy}. */
    public static InputException of(String key, Object... args) {
        String remedy = key + ".remedy";
        return new InputException(
                Message.of(key, args), Language.ENGLISH.has(remedy) ? Message.of(remedy, args) : Message.NONE);
    }

    private static Message join(String key, Message first, Message second) {
        return first.equals(Message.NONE)
                ? second
                : second.equals(Message.NONE) ? first : Message.of(key, first, second);
    }

    /** Such as a file and line; empty if none is known. */
    public String place() {
        return place.text();
    }

    public String problem() {
        return problem.text();
    }

    /** Empty if the problem says it all. */
    public String remedy() {
        return remedy.text();
    }

    /** The message without its place. */
    public String advice() {
        return join("error.advice", problem, remedy).text();
    }

    /** Tells one fault from another without reading its words. */
    public String code() {
        return problem.key();
    }

    public Message message() {
        return join("error.at", place, join("error.advice", problem, remedy));
    }

    /** As players are told it. */
    public String sentence() {
        return message().asSentence().text();
    }

    @Override
    public String getMessage() {
        return message().text();
    }

    /** The same fault, with its place in front. */
    public InputException at(Message outer) {
        return new InputException(join("error.at", outer, place), problem, remedy, this);
    }

    public InputException at(String outer) {
        return at(Message.verbatim(outer));
    }

    public InputException at(String file, int line) {
        return at(file + ":" + line);
    }
}
