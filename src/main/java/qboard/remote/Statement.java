package qboard.remote;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import qboard.text.InputException;
import qboard.text.Words;

/**
 * One line of what a board has said in a game. Its log only ever grows.
 *
 * @param step 0 before play; then each move, teleport and take-back has a number of its own
 */
record Statement(int step, Verb verb, String text) {
    private static final Pattern FORM = Pattern.compile("(0|[1-9][0-9]{0,4}) ([a-z]{1,20})(?: (\\P{Cc}{1,300}))?");

    /** docs/broker.md says what each means. */
    enum Verb {
        TERMS,
        NAME,
        WITH,
        READY,
        MOVE,
        COMMIT,
        REVEAL,
        CLOCK,
        OFFER,
        ACCEPT,
        DECLINE,
        RESIGN,
        FLAG,
        LEAVE,
        TIME
    }

    static Statement parse(String line) {
        Matcher parts = FORM.matcher(line);
        if (!parts.matches()) {
            throw new InputException(Words.quoted(line) + " is no statement");
        }
        return new Statement(
                Integer.parseInt(parts.group(1)),
                Words.choice(Verb.class, parts.group(2)),
                Objects.requireNonNullElse(parts.group(3), ""));
    }

    /** Of what a board says after this, only its time counts. */
    boolean isLast() {
        return verb == Verb.RESIGN || verb == Verb.FLAG || verb == Verb.LEAVE;
    }

    @Override
    public String toString() {
        return (step + " " + Words.id(verb) + " " + text).strip();
    }
}
