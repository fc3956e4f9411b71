package qboard.demo;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import qboard.chess.Kind;
import qboard.chess.Squares;
import qboard.referee.Show;
import qboard.text.InputException;
import qboard.text.TextReader;

/** The scenes on offer: the built-in ones, then an organiser's. One with a built-in name takes that one's place. */
public record Repertoire(List<Script> added) {
    /** Two ranks of squares to choose from. */
    public static final int MAX_SCENES = 16;

    public static final Repertoire BUILT_IN = new Repertoire(List.of());

    static final int FIRST_RANK = 3;

    private static final List<Script> OWN = Stream.of(
                    "first-toss", "teleport-mate", "collapse", "linked-pair", "computer", "friend")
            .map(name -> builtIn("", name))
            .toList();

    public Repertoire {
        added = List.copyOf(added);
    }

    static Script builtIn(String folder, String name) {
        try (TextReader text = resource(folder + name + ".scene").orElseThrow()) {
            return Script.read(name, text);
        }
    }

    static Optional<TextReader> resource(String file) {
        return Optional.ofNullable(Script.class.getResourceAsStream(file)).map(bytes -> new TextReader(file, bytes));
    }

    public List<Script> scripts() {
        Map<String, Script> byName = new LinkedHashMap<>();
        Stream.concat(OWN.stream(), added.stream()).forEach(script -> byName.put(script.name(), script));
        return List.copyOf(byName.values());
    }

    /** A square and a colour for each scene: centred on the fourth rank, and then on the fifth. */
    public List<Show.Offer> offers(int next) {
        List<Script> scripts = scripts();
        List<Show.Offer> offers = new ArrayList<>();
        for (Script script : scripts) {
            int index = offers.size();
            int row = index / 8;
            int margin = (8 - Math.min(8, scripts.size() - 8 * row)) / 2;
            int square = Squares.of(margin + index % 8, FIRST_RANK + row);
            Kind colour = Kind.ALL.get(index % Kind.ALL.size());
            offers.add(new Show.Offer(
                    script.name(), script.heading(), script.invitation(), square, colour, index == next));
        }
        return offers;
    }

    public Repertoire with(Script script) {
        if (!script.coin().isEmpty()) {
            throw new InputException("a stand's tosses are always real", "take out the 'coin' line");
        }
        Repertoire larger =
                new Repertoire(Stream.concat(added.stream(), Stream.of(script)).toList());
        if (larger.scripts().size() > MAX_SCENES) {
            throw new InputException("the board has room for " + MAX_SCENES + " scenes", "take another one out");
        }
        return larger;
    }
}
