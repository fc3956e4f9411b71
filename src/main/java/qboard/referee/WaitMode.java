package qboard.referee;

import java.util.Optional;
import java.util.Set;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.hands.Gesture;
import qboard.hands.Glance;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.text.Words;

/** The modes in which the game is {@link Waiting}. */
public abstract sealed class WaitMode implements Mode {
    static final int PAIRING_MS = 120_000;

    private static final String END = "end";

    private final Waiting.Reason reason;

    /** A test has the board. */
    public static final class Diag extends WaitMode {
        public Diag() {
            super(Waiting.Reason.DIAG);
        }

        @Override
        public boolean inMenu() {
            return false;
        }
    }

    /** The lights show a pattern for a phone. The view never holds it, since anyone may watch that. */
    public static final class Pair extends WaitMode {
        public Pair() {
            super(Waiting.Reason.PAIR);
        }
    }

    /** The computer is being switched off. */
    public static final class Shutdown extends WaitMode {
        public Shutdown() {
            super(Waiting.Reason.SHUTDOWN);
        }
    }

    record Order(Waiting.Reason reason, boolean ends, Message why) implements Request.ForMode {
        @Override
        public String mode() {
            return Words.id(reason);
        }

        @Override
        public String argument() {
            return ends ? (END + " " + why.text()).strip() : "";
        }
    }

    private WaitMode(Waiting.Reason reason) {
        this.reason = reason;
    }

    @Override
    public String name() {
        return Words.id(reason);
    }

    @Override
    public boolean interrupts() {
        return true;
    }

    @Override
    public Request.ForMode read(String argument) {
        if (!argument.isEmpty() && !CommandText.verb(argument).equalsIgnoreCase(END)) {
            throw InputException.of("value.example", Words.quoted(name()));
        }
        return new Order(reason, !argument.isEmpty(), Message.verbatim(CommandText.argument(argument)));
    }

    @Override
    public Optional<RunningMode> ask(Request.ForMode request, ModeContext context, long nowMs) {
        return ((Order) request).ends ? Optional.empty() : Optional.of(new Wait(reason, context, nowMs));
    }

    private static final class Wait implements RunningMode {
        private final Waiting.Reason reason;
        private final View view;
        private final long untilMs;
        private Message parting = Message.NONE;
        private boolean over;

        Wait(Waiting.Reason reason, ModeContext context, long nowMs) {
            this.reason = reason;
            untilMs = reason == Waiting.Reason.PAIR ? nowMs + PAIRING_MS : Long.MAX_VALUE;
            Message told = switch (reason) {
                case DIAG -> Message.of("waiting.diag");
                case PAIR -> Message.of("waiting.pair");
                case SHUTDOWN -> Message.of("waiting.shutdown");
            };
            GameRecord kept = context.kept();
            Game game = kept.game();
            view = new View(
                    kept,
                    game,
                    kept.owed(),
                    new Glance(game.state().occupied(), 0, Squares.NONE, 0, 0, 0, 0, 0, false, Gesture.NOTHING),
                    null,
                    null,
                    new View.Change(game, 0),
                    null,
                    null,
                    null,
                    Set.of(),
                    new Prompt(Prompt.Topic.WAITING, told),
                    Wish.NOTHING,
                    context.settings(),
                    false,
                    new Waiting(reason, kept, context.settings(), context.occupied()));
        }

        @Override
        public Optional<InputException> take(long atMs, Input input) {
            if (input instanceof Input.Button button) {
                over |= button.down() && reason == Waiting.Reason.PAIR;
            } else if (input instanceof Input.Command command) {
                if (command.sender() != Sender.OPERATOR
                        || !(command.request() instanceof Order order)
                        || order.reason != reason) {
                    return Optional.of(InputException.of("refused.waiting"));
                }
                over = order.ends;
                parting = order.why;
            }
            return Optional.empty();
        }

        @Override
        public void advanceTo(long nowMs) {
            over |= nowMs >= untilMs;
        }

        @Override
        public long nextDeadlineMs() {
            return untilMs;
        }

        @Override
        public boolean over() {
            return over;
        }

        @Override
        public Message parting() {
            return parting;
        }

        @Override
        public View view() {
            return view;
        }
    }
}
