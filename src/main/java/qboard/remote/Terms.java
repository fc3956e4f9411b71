package qboard.remote;

import java.util.List;
import java.util.Optional;
import qboard.chess.Side;
import qboard.game.TimeControl;
import qboard.game.Variant;
import qboard.referee.Setting;
import qboard.text.InputException;
import qboard.text.Words;

/** The game that the host offers. */
record Terms(Variant variant, Side host, Optional<TimeControl> clock) {
    /** As in {@code cat white 5+3}; the side is the host's, and the clock may be left out. */
    static Terms parse(String text) {
        List<String> words = Words.split(text);
        if (words.size() < 2 || words.size() > 3) {
            throw InputException.of("value.example", Words.quoted("cat white 15+10"));
        }
        return new Terms(
                Variant.parse(words.get(0)),
                Words.choice(Side.class, words.get(1)),
                Setting.CLOCK.parse(words.size() > 2 ? words.get(2) : "off"));
    }

    @Override
    public String toString() {
        return variant.id() + " " + Words.id(host) + " " + Setting.CLOCK.format(clock);
    }
}
