package qboard.config;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import qboard.game.Seat;
import qboard.text.InputException;
import qboard.text.Words;

/**
 * The sections that say whom else there is to play.
 *
 * @param engines the program of each, by its name
 */
public record Opponents(Map<String, Path> engines, BrokerSettings broker) {
    private static final Set<String> TAKEN = Set.of(Seat.COMPUTER, Seat.GUEST.source(), Seat.BOARD.source());

    static final Opponents NONE = read(Section.empty());

    static Opponents read(Section file) {
        Section section = file.table("engines");
        Map<String, Path> engines = new TreeMap<>();
        for (String name : section.keys()) {
            section.text(name, text -> program(name, text)).ifPresent(program -> engines.put(name, program));
        }
        return new Opponents(Collections.unmodifiableMap(engines), BrokerSettings.read(file.table("broker")));
    }

    private static Path program(String name, String text) {
        if (!name.matches("[a-z][a-z0-9_-]{0,19}") || TAKEN.contains(name)) {
            throw new InputException(
                    "that is no name for an engine",
                    "use up to 20 letters and digits, like stockfish, other than "
                            + Words.list(List.copyOf(new TreeSet<>(TAKEN)), "and"));
        }
        return Values.path(text, "the path of a program, like \"/usr/games/stockfish\"");
    }
}
