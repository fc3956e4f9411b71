package qboard.referee;

import java.util.List;
import qboard.text.InputException;
import qboard.text.Words;

/** Everything that can happen at the table. A trace has a line for each. */
public sealed interface Input {
    /** A raw edge of one square's sensor. */
    record Edge(int square, boolean occupied) implements Input {}

    /** All sensors at once. */
    record Snapshot(long occupied) implements Input {}

    /** A raw edge of the button. */
    record Button(boolean down) implements Input {}

    /** The board began or ceased to answer. */
    record Link(boolean up, String detail) implements Input {}

    /** Storing games has failed for this reason, or works again if it is empty. */
    record Storage(String trouble) implements Input {}

    /** The answer to {@link View#wish}: the coin's result. */
    record Tossed(boolean heads, String source) implements Input {}

    /** The answer to {@link View#wish}: the coin gave no bit. */
    record CoinFailed(String why) implements Input {}

    /** The answer to {@link View#wish}: the computer's move, or its whole teleport, in coordinates. */
    record Choice(String ply) implements Input {}

    /** What the page or the menu asks for. */
    record Command(Action action, String argument) implements Input {
        public static final int MAX_LENGTH = 500;

        public Command(Action action) {
            this(action, "");
        }

        /** An action's name, then its argument. */
        public static Command parse(String line) {
            List<String> words = Words.split(Words.printable(line.replaceAll("\\s", " ")));
            if (words.isEmpty() || line.length() > MAX_LENGTH) {
                throw new InputException("a command is 1 to " + MAX_LENGTH + " characters, as in 'new cat'");
            }
            return new Command(
                    Words.choice(Action.class, words.get(0)), String.join(" ", words.subList(1, words.size())));
        }

        @Override
        public String toString() {
            return (Words.id(action) + " " + argument).strip();
        }
    }

    /** docs/http.md gives each one's argument. */
    enum Action {
        NEW,
        TAKEBACK,
        DRAW,
        RESIGN,
        MOVE,
        DECLARE,
        TOSS,
        SHOW,
        SET,
        DEMO,
        CLOCKS
    }
}
