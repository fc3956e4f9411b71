package qboard.trace;

import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import qboard.board.Lamps;
import qboard.chess.Squares;
import qboard.referee.Input;
import qboard.referee.Request;
import qboard.referee.Sender;
import qboard.text.InputException;
import qboard.text.Words;

/** An input as the words of a trace, both ways. */
public final class InputLines {
    private static final String FAILED = "failed";

    /** The events that end in someone's own words. */
    static final Set<String> FREE_TEXT = Set.of("command", "from", "link", "storage", "lights", "no-move");

    private InputLines() {}

    /** A square's edge or the button's, which is all that a board's own sensors can say. */
    public static Input parseSensed(String text) {
        String word = Words.lower(text.strip());
        if (word.equals("press") || word.equals("release")) {
            return new Input.Button(word.equals("press"));
        }
        if (!word.startsWith("+") && !word.startsWith("-")) {
            throw new InputException(Words.quoted(text) + " is no event", "write -e2, +e4, press or release");
        }
        return new Input.Edge(Squares.parse(word.substring(1).strip()), word.startsWith("+"));
    }

    /** What follows the time on a timed line. */
    static Input parse(List<String> words) {
        String rest = rest(words, 1);
        return switch (Words.lower(words.get(0))) {
            case "press" -> new Input.Button(true, Request.Press.parse(rest).agoMs());
            case "fitted" -> parseFitted(rest);
            case "snapshot" -> new Input.Snapshot(occupancy(rest));
            case "link" -> new Input.Link(either(words, "up", "down"), rest(words, 2));
            case "storage" -> new Input.Storage(trouble(words));
            case "lights" -> new Input.Lights(trouble(words));
            case "from" ->
                Input.Command.parse(rest(words, 2)).from(either(words, "white", "black") ? Sender.WHITE : Sender.BLACK);
            case "no-move" -> new Input.ChoiceFailed(rest);
            case "command" -> Input.Command.parse(rest);
            case "hint" -> new Input.Hinted(rest);
            case "computer" -> new Input.Choice(rest);
            default -> parseSensed(rest(words, 0));
        };
    }

    static Input.Fitted parseFitted(String text) {
        List<String> words = Words.split(text);
        if (words.size() != 3) {
            throw new InputException("write what a board has as in 'fitted corners-mono-750 no-button other'");
        }
        return new Input.Fitted(
                Lamps.parse(words.get(0)),
                either(words, "button", "no-button"),
                either(words.subList(1, 3), "ours", "other"));
    }

    static String format(Input.Fitted fitted) {
        return "fitted " + fitted.lamps().id() + (fitted.button() ? " button" : " no-button")
                + (fitted.ours() ? " ours" : " other");
    }

    /** One answer of the coin: its result, then its source or its fault. */
    static Input parseCoin(String result, String detail) {
        return switch (Words.lower(result)) {
            case "heads", "tails" -> new Input.Tossed(result.equalsIgnoreCase("heads"), detail);
            case FAILED -> new Input.CoinFailed(detail);
            default -> throw new InputException(Words.quoted(result) + " is no toss", "write heads, tails or failed");
        };
    }

    /** A whole line. The coin's answers have no time: they belong to the press that asked. */
    static String format(long atMs, Input input) {
        String line;
        if (input instanceof Input.Tossed tossed) {
            line = "coin " + (tossed.heads() ? "heads " : "tails ") + tossed.source();
        } else if (input instanceof Input.CoinFailed failed) {
            line = "coin failed " + failed.why();
        } else {
            line = atMs + " " + timed(input);
        }
        return Words.printable(line).strip();
    }

    private static String timed(Input input) {
        if (input instanceof Input.Edge edge) {
            return (edge.occupied() ? "+" : "-") + Squares.name(edge.square());
        }
        if (input instanceof Input.Button button) {
            return !button.down() ? "release" : button.agoMs() == 0 ? "press" : "press " + button.agoMs();
        }
        if (input instanceof Input.Fitted fitted) {
            return format(fitted);
        }
        if (input instanceof Input.Snapshot snapshot) {
            return "snapshot " + HexFormat.of().toHexDigits(snapshot.occupied());
        }
        if (input instanceof Input.Link link) {
            return (link.up() ? "link up " : "link down ") + link.detail();
        }
        if (input instanceof Input.Storage storage) {
            return "storage " + state(storage.trouble());
        }
        if (input instanceof Input.Lights lights) {
            return "lights " + state(lights.trouble());
        }
        if (input instanceof Input.Command command) {
            return (command.sender() == Sender.OPERATOR ? "command" : "from " + Words.id(command.sender())) + " "
                    + command;
        }
        if (input instanceof Input.Hinted hinted) {
            return "hint " + hinted.ply();
        }
        return input instanceof Input.Choice choice
                ? "computer " + choice.ply()
                : "no-move " + ((Input.ChoiceFailed) input).why();
    }

    private static String state(String trouble) {
        return trouble.isEmpty() ? "ok" : FAILED + " " + trouble;
    }

    private static String trouble(List<String> words) {
        return either(words, "ok", FAILED) ? "" : words.size() > 2 ? rest(words, 2) : "it failed";
    }

    static String rest(List<String> words, int from) {
        return String.join(" ", words.subList(Math.min(from, words.size()), words.size()));
    }

    private static boolean either(List<String> words, String yes, String no) {
        String word = words.size() > 1 ? Words.lower(words.get(1)) : "";
        if (!word.equals(yes) && !word.equals(no)) {
            throw new InputException("after " + Words.quoted(words.get(0)) + " write " + yes + " or " + no);
        }
        return word.equals(yes);
    }

    private static long occupancy(String digits) {
        if (!digits.matches("\\p{XDigit}{16}")) {
            throw new InputException(
                    Words.quoted(digits) + " is no snapshot", "write 16 hex digits, with a1 the lowest bit");
        }
        return HexFormat.fromHexDigitsToLong(digits);
    }
}
