package qboard.game;

import java.util.List;
import qboard.chess.Side;
import qboard.text.InputException;
import qboard.text.Words;

/** The side that the computer plays, and how well. */
public record Computer(Side side, int level) {
    public static final int LEVELS = 5;

    /** As in {@code black 3}. */
    public static Computer parse(String text) {
        List<String> words = Words.split(text);
        if (words.size() != 2 || !words.get(1).matches("[1-" + LEVELS + "]")) {
            throw new InputException(
                    Words.quoted(text) + " is no opponent",
                    "write its side and a level from 1 to " + LEVELS + ", as in 'black 3', or off");
        }
        return new Computer(Words.choice(Side.class, words.get(0)), Integer.parseInt(words.get(1)));
    }

    @Override
    public String toString() {
        return Words.id(side) + " " + level;
    }
}
