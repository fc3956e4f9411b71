package qboard.referee;

import java.util.List;
import java.util.Optional;
import qboard.board.Lamps;
import qboard.hands.Timers;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.text.Words;

/** Everything that can happen at the table. A trace has a line for each. */
public sealed interface Input {
    /** A raw edge of one square's sensor. */
    record Edge(int square, boolean occupied) implements Input {}

    /** All sensors at once. */
    record Snapshot(long occupied) implements Input {}

    /**
     * A raw edge of the button.
     *
     * @param agoMs how long ago it went down, if that is only told now
     */
    record Button(boolean down, int agoMs) implements Input {
        public Button(boolean down) {
            this(down, 0);
        }
    }

    /** What the board has; see {@link qboard.board.BoardEvent.Fitted}. */
    record Fitted(Lamps lamps, boolean button, boolean ours) implements Input {
        /** A board that says nothing is one of qboard's own design. */
        public static final Fitted ALL = new Fitted(Lamps.FULL, true, true);
    }

    /** The board began or ceased to answer. */
    record Link(boolean up, String detail) implements Input {}

    /** Storing games has failed for this reason, or works again if it is empty. */
    record Storage(Message reason) implements Input {
        public Storage(String trouble) {
            this(Message.verbatim(trouble));
        }

        /** In English, as a trace has it. */
        public String trouble() {
            return reason.text();
        }
    }

    /** The lights have failed for this reason, or work again if it is empty. */
    record Lights(String trouble) implements Input {}

    /** The answer to {@link View#wish}: the coin's result. */
    record Tossed(boolean heads, String source) implements Input {}

    /** The answer to {@link View#wish}: the coin gave no bit. */
    record CoinFailed(String why) implements Input {}

    /** The answer to {@link View#wish}: a seat's move, or its whole teleport, in coordinates. */
    record Choice(String ply) implements Input {}

    /** The answer to {@link View#wish}: the seat gave no move. */
    record ChoiceFailed(Message reason) implements Input {
        public ChoiceFailed(String why) {
            this(Message.verbatim(why));
        }

        /** In English, as a trace has it. */
        public String why() {
            return reason.text();
        }
    }

    /** The answer to {@link View#wish}: a good move or teleport in coordinates, or nothing if none was found. */
    record Hinted(String ply) implements Input {}

    /**
     * What the page or the menu asks for.
     *
     * @param line the request as it was typed, or would be
     */
    record Command(Request request, Sender sender, String line) implements Input {
        public static final int MAX_LENGTH = 500;

        public Command(Request request) {
            this(request, Sender.OPERATOR, CommandText.format(request));
        }

        public Command(Action action, String argument) {
            this(CommandText.line(action, argument));
        }

        public Command(Action action) {
            this(action, "");
        }

        private Command(String line) {
            this(CommandText.parse(line), Sender.OPERATOR, line);
        }

        /** A verb, then its argument. */
        public static Command parse(String line) {
            List<String> words = Words.split(Words.printable(line.replaceAll("\\s", " ")));
            if (words.isEmpty() || (line.length() > MAX_LENGTH && !CommandText.bringsMoves(line))) {
                throw InputException.of("value.command", MAX_LENGTH);
            }
            String typed = String.join(" ", words);
            return new Command(
                    CommandText.parse(typed),
                    Sender.OPERATOR,
                    (Words.lower(words.get(0)) + " " + CommandText.argument(typed)).strip());
        }

        public Command from(Sender other) {
            return new Command(request, other, line);
        }

        /** The edge that a press or a hold begins with. A host is given that and a release, in place of the command. */
        public Optional<Button> push(Timers timers) {
            if (sender != Sender.OPERATOR) {
                return Optional.empty();
            }
            return request instanceof Request.Press press
                    ? Optional.of(new Button(true, press.agoMs()))
                    : request instanceof Request.Hold
                            ? Optional.of(new Button(true, timers.holdMs()))
                            : Optional.empty();
        }

        /** Modes other than the demo have no action. */
        public Action action() {
            return Words.choice(Action.class, verb());
        }

        String verb() {
            return CommandText.verb(line);
        }

        public String argument() {
            return CommandText.argument(line);
        }

        @Override
        public String toString() {
            return line;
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
        CLOCKS,
        NAME,
        PRESS,
        HOLD,
        ACCEPT,
        DECLINE,
        PEER,
        HINT
    }
}
