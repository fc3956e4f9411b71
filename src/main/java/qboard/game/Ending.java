package qboard.game;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qboard.chess.Side;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.text.Words;
import qboard.variant.GameState;

/** How a game ended. A draw has no winner. */
public record Ending(Cause cause, @Nullable Side winner) {
    /** The rules decide the first five; the players or the clock decide the rest. */
    public enum Cause {
        CHECKMATE,
        STALEMATE,
        REPETITION,
        FIFTY_MOVES,
        DEAD_MATERIAL,
        RESIGNATION,
        AGREEMENT,
        TIME;

        public boolean byTheRules() {
            return compareTo(RESIGNATION) < 0;
        }
    }

    public static Ending draw(Cause cause) {
        return new Ending(cause, null);
    }

    /** A bare king does not win on time. */
    public static Ending onTime(GameState state, Side flagged) {
        return new Ending(Cause.TIME, Long.bitCount(state.pieces(flagged.other())) == 1 ? null : flagged.other());
    }

    /** A cause and a result, as in {@code resignation 1-0}. */
    public static Ending parse(String text) {
        List<String> words = Words.split(text);
        if (words.size() != 2 || !List.of("1-0", "0-1", "1/2-1/2").contains(words.get(1))) {
            throw new InputException(
                    Words.quoted(text) + " is no ending", "write its cause and result, as in 'resignation 1-0'");
        }
        Side winner = words.get(1).equals("1-0") ? Side.WHITE : words.get(1).equals("0-1") ? Side.BLACK : null;
        return new Ending(Words.choice(Cause.class, words.get(0)), winner);
    }

    /** As {@link #parse} reads it. */
    public String format() {
        return Words.id(cause) + " " + result();
    }

    /** As in PGN's Result tag. */
    public String result() {
        return winner == null ? "1/2-1/2" : winner == Side.WHITE ? "1-0" : "0-1";
    }

    @Override
    public String toString() {
        return message().text();
    }

    public Message message() {
        Message why = Message.naming("cause", cause);
        if (winner == null) {
            return Message.of("ending.drawn", why);
        }
        return cause == Cause.TIME
                ? Message.of("ending.won-on-time", winner.label())
                : Message.of("ending.won", winner.label(), why);
    }
}
