package qboard.game;

import qboard.chess.Side;
import qboard.text.InputException;
import qboard.text.Words;

/** What the two players are called; empty for one who has given no name. */
public record Names(String white, String black) {
    public static final Names NONE = new Names("", "");

    private static final int MAX_LENGTH = 80;

    /** One line with single spaces, which a text file gives back unchanged. PGN's "?" is no name. */
    public static String tidy(String name) {
        String line = Words.printable(String.join(" ", Words.split(name.replace("\uFEFF", ""))))
                .strip();
        return line.equals("?") ? "" : line;
    }

    public String of(Side side) {
        return side == Side.WHITE ? white : black;
    }

    /** With a name that someone has typed. */
    public Names with(Side side, String typed) {
        String name = tidy(typed);
        if (name.codePointCount(0, name.length()) > MAX_LENGTH) {
            throw InputException.of("value.name", MAX_LENGTH);
        }
        return side == Side.WHITE ? new Names(name, black) : new Names(white, name);
    }
}
