package qboard.game;

import qboard.chess.Side;
import qboard.text.Words;

/** The side that the computer plays, and how well. */
public record Computer(Side side, int level) {
    public static final int LEVELS = 5;

    /** As in {@code black 3}. */
    public static Computer parse(String text) {
        return Seats.parse(text).computer().orElseThrow(() -> Seats.unknown(text));
    }

    @Override
    public String toString() {
        return Words.id(side) + " " + level;
    }
}
