package qboard.referee;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.board.Lamps;
import qboard.chess.Side;
import qboard.game.Seat;
import qboard.game.Seats;
import qboard.game.TimeControl;
import qboard.game.Variant;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.text.Words;
import qboard.variant.cat.Declaration;

/** What a command asks for. {@link CommandText} reads and writes them, and docs/http.md says what each does. */
public sealed interface Request {
    /** With no variant, another game of the present one. With moves, it begins as a copy of the game that had them. */
    record NewGame(@Nullable Variant variant, @Nullable String fen, String moves) implements Request {
        public NewGame(@Nullable Variant variant, @Nullable String fen) {
            this(variant, fen, "");
        }
    }

    record TakeBack() implements Request {}

    record Draw() implements Request {}

    record Resign(@Nullable Side side) implements Request {}

    /** A move can only be read in its position, so it stays text. */
    record EnterMove(String move) implements Request {}

    record Declare(Declaration declaration) implements Request {}

    /** The result of a real coin or die. */
    record EnterToss(boolean heads) implements Request {}

    record SystemToss() implements Request {}

    /** A whole press of the button, which began this long ago. */
    record Press(int agoMs) implements Request {
        /** No number means just now. */
        public static Press parse(String ms) {
            if (!ms.matches("[0-9]{0,6}")) {
                throw InputException.of("value.press", Words.quoted(ms));
            }
            return new Press(ms.isEmpty() ? 0 : Integer.parseInt(ms));
        }
    }

    record Hold() implements Request {}

    /** An empty name takes the player's away. */
    record Name(Side side, String name) implements Request {}

    record ShowPosition() implements Request {}

    /** Asked once it names the piece, and asked again the move. */
    record Hint() implements Request {}

    record RestartClocks(Optional<TimeControl> control) implements Request {}

    record PauseClocks(boolean paused) implements Request {}

    record AddTime(Side side, int seconds) implements Request {}

    /** To the offer that stands. */
    record Answer(boolean accepts) implements Request {}

    record Change<T>(Setting<T> setting, T value) implements Request {
        /** A setting's name, then its value. */
        public static Change<?> parse(String nameAndValue) {
            String[] parts = nameAndValue.strip().split("\\s+", 2);
            return parse(Setting.named(parts[0]), parts.length > 1 ? parts[1] : "");
        }

        private static <T> Change<T> parse(Setting<T> setting, String text) {
            return new Change<>(setting, setting.parse(text));
        }

        /** Refuses what would have no effect on this board, or is not the players' to set. */
        public void check(Settings settings) {
            if (setting == Setting.ENGINES) {
                throw InputException.of("refused.engines");
            }
            if (value instanceof Seats seats
                    && !(seats.has(Seat.GUEST) && seats.opponents().size() == 1)) {
                seats.requireOffered(settings.get(Setting.ENGINES));
            }
            if (setting == Setting.LAMPS
                    && !value.equals(Lamps.FULL)
                    && !applyTo(settings).imitates()) {
                throw InputException.of("refused.lamps");
            }
        }

        public Settings applyTo(Settings settings) {
            return settings.with(setting, value);
        }

        @Override
        public String toString() {
            return setting.name() + " " + setting.format(value);
        }
    }

    /** It is still given, so that the lights and the trace show its refusal like any other. */
    record Unreadable(Message why) implements Request {
        public InputException refusal() {
            return new InputException(why, Message.NONE);
        }
    }

    /** See {@link PeerOrder}. */
    sealed interface FromPeer extends Request permits PeerOrder {}

    /** One that a {@link Mode} has declared for itself. */
    non-sealed interface ForMode extends Request {
        String mode();

        /** As {@link Mode#read} takes it. */
        String argument();
    }
}
