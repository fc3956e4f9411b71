package qboard.referee;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import qboard.chess.Side;
import qboard.game.Variant;
import qboard.referee.Input.Action;
import qboard.text.InputException;
import qboard.text.Words;
import qboard.variant.cat.Declaration;

/** A {@link Request} as a line of text, both ways. */
final class CommandText {
    private static final List<String> VERBS = Stream.concat(
                    Stream.of(Action.values()).map(Words::id),
                    Modes.REGISTERED.stream().map(Mode::name))
            .distinct()
            .toList();
    private static final String MOVES = " moves ";

    private CommandText() {}

    /** The first word must be a verb. Anything wrong after it gives {@link Request.Unreadable}. */
    static Request parse(String line) {
        String verb = Words.choice(VERBS, verb(line));
        String argument = argument(line);
        try {
            return Modes.REGISTERED.stream()
                    .filter(mode -> mode.name().equals(verb))
                    .findFirst()
                    .<Request>map(mode -> mode.read(argument))
                    .orElseGet(() -> parse(Words.choice(Action.class, verb), argument));
        } catch (InputException e) {
            return new Request.Unreadable(e.message());
        }
    }

    static String verb(String line) {
        return line.split(" ", 2)[0];
    }

    static String argument(String line) {
        return line.substring(verb(line).length()).strip();
    }

    private static Request parse(Action action, String argument) {
        return switch (action) {
            case NEW -> newGame(argument);
            case TAKEBACK -> new Request.TakeBack();
            case DRAW -> new Request.Draw();
            case RESIGN -> new Request.Resign(argument.isEmpty() ? null : Words.choice(Side.class, argument));
            case MOVE -> new Request.EnterMove(argument);
            case DECLARE -> new Request.Declare(Declaration.parse(argument));
            case TOSS -> toss(argument);
            case SHOW -> new Request.ShowPosition();
            case HINT -> new Request.Hint();
            case SET -> Request.Change.parse(argument);
            case CLOCKS -> clocks(argument);
            case ACCEPT, DECLINE -> new Request.Answer(action == Action.ACCEPT);
            case PEER -> PeerOrder.parse(argument);
            case NAME -> new Request.Name(Words.choice(Side.class, verb(argument)), argument(argument));
            case PRESS -> Request.Press.parse(argument);
            case HOLD -> new Request.Hold();
            case DEMO -> throw new IllegalStateException("demo mode is not registered");
        };
    }

    private static Request newGame(String argument) {
        String[] parts = argument.split(MOVES, 2);
        String fen = argument(parts[0]);
        return new Request.NewGame(
                argument.isEmpty() ? null : Variant.parse(verb(argument)),
                fen.isEmpty() ? null : fen,
                parts.length > 1 ? parts[1] : "");
    }

    /** Whether the line brings a whole game, and so may be long. */
    static boolean bringsMoves(String line) {
        return verb(line).equalsIgnoreCase(Words.id(Action.NEW)) && line.contains(MOVES);
    }

    private static Request clocks(String argument) {
        List<String> words = Words.split(Words.lower(argument));
        return switch (Words.lower(verb(argument))) {
            case "pause", "resume" -> new Request.PauseClocks(words.get(0).equals("pause"));
            case "add" -> {
                if (words.size() != 3 || !words.get(2).matches("[1-9][0-9]{0,3}")) {
                    throw InputException.of("value.example", Words.quoted("clocks add white 60"));
                }
                yield new Request.AddTime(Words.choice(Side.class, words.get(1)), Integer.parseInt(words.get(2)));
            }
            default -> new Request.RestartClocks(Setting.CLOCK.parse(argument));
        };
    }

    private static Request toss(String result) {
        return switch (Words.lower(result)) {
            case "heads", "2", "4", "6" -> new Request.EnterToss(true);
            case "tails", "1", "3", "5" -> new Request.EnterToss(false);
            case "system" -> new Request.SystemToss();
            default -> throw InputException.of("value.toss", Words.quoted(result));
        };
    }

    static String format(Request request) {
        if (request instanceof Request.NewGame game) {
            String start = game.variant() == null ? "" : game.variant().id() + " " + Objects.toString(game.fen(), "");
            return line(Action.NEW, start.strip() + (game.moves().isEmpty() ? "" : MOVES + game.moves()));
        } else if (request instanceof Request.Resign resign) {
            return line(Action.RESIGN, resign.side() == null ? "" : Words.id(resign.side()));
        } else if (request instanceof Request.EnterMove entered) {
            return line(Action.MOVE, entered.move());
        } else if (request instanceof Request.Declare declare) {
            return line(Action.DECLARE, declare.declaration());
        } else if (request instanceof Request.EnterToss toss) {
            return line(Action.TOSS, toss.heads() ? "heads" : "tails");
        } else if (request instanceof Request.SystemToss) {
            return line(Action.TOSS, "system");
        } else if (request instanceof Request.RestartClocks clocks) {
            return line(Action.CLOCKS, Setting.CLOCK.format(clocks.control()));
        } else if (request instanceof Request.Name name) {
            return line(Action.NAME, Words.id(name.side()) + " " + name.name());
        } else if (request instanceof Request.PauseClocks clocks) {
            return line(Action.CLOCKS, clocks.paused() ? "pause" : "resume");
        } else if (request instanceof Request.AddTime more) {
            return line(Action.CLOCKS, "add " + Words.id(more.side()) + " " + more.seconds());
        } else if (request instanceof Request.Answer answer) {
            return line(answer.accepts() ? Action.ACCEPT : Action.DECLINE, "");
        } else if (request instanceof PeerOrder) {
            return line(Action.PEER, request);
        } else if (request instanceof Request.Change<?>) {
            return line(Action.SET, request);
        } else if (request instanceof Request.ForMode order) {
            return (order.mode() + " " + order.argument()).strip();
        } else if (request instanceof Request.Press press) {
            return line(Action.PRESS, press.agoMs() == 0 ? "" : press.agoMs());
        } else if (request instanceof Request.Hold) {
            return line(Action.HOLD, "");
        } else if (request instanceof Request.TakeBack) {
            return line(Action.TAKEBACK, "");
        } else if (request instanceof Request.Draw) {
            return line(Action.DRAW, "");
        } else if (request instanceof Request.ShowPosition) {
            return line(Action.SHOW, "");
        } else if (request instanceof Request.Hint) {
            return line(Action.HINT, "");
        }
        throw new IllegalArgumentException(request + " has no words");
    }

    static String line(Action action, Object argument) {
        return (Words.id(action) + " " + argument).strip();
    }
}
