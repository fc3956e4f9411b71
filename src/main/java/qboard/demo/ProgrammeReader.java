package qboard.demo;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import qboard.chess.Squares;
import qboard.referee.Request;
import qboard.text.InputException;
import qboard.text.KeyLines;
import qboard.text.TextReader;
import qboard.text.Words;

/** Gathers a {@link Programme} from the {@code demo} lines of a trace. */
public final class ProgrammeReader {
    private enum Key {
        OPENING,
        TOSSES,
        BYPASSED,
        NEXT,
        SHOWN,
        RESTLESS,
        PIECES,
        NOTE,
        FAULT,
        SCENE,
        SET
    }

    private final List<String> notes = new ArrayList<>();
    private final List<String> faults = new ArrayList<>();
    private final Map<String, String> scenes = new LinkedHashMap<>();
    private final List<Request.Change<?>> changes = new ArrayList<>();
    private Programme.Opening opening = Programme.Opening.PLAY;
    private Day day = Day.NEW;
    private int next;
    private int shown;
    private long restless;
    private String pieces = KnownPieces.UNKNOWN;

    /** Takes what follows the word {@code demo}. */
    public ProgrammeReader add(String line) {
        List<String> words = Words.split(line);
        if (words.size() < 2) {
            throw new InputException("write a key and its value, as in 'demo opening self-test'");
        }
        List<String> rest = words.subList(1, words.size());
        String value = KeyLines.Line.of(0, words).value();
        switch (Words.choice(Key.class, words.get(0))) {
            case OPENING -> opening = Words.choice(Programme.Opening.class, value);
            case TOSSES -> day = new Day(value.toUpperCase(Locale.ROOT), day.bypassed());
            case BYPASSED -> day = new Day(day.tosses(), Squares.parseAll(rest));
            case NEXT -> next = count(value);
            case SHOWN -> shown = count(value);
            case RESTLESS -> restless = Squares.parseAll(rest);
            case PIECES -> pieces = KnownPieces.parse(value);
            case NOTE -> notes.add(value);
            case FAULT -> faults.add(value);
            case SET -> changes.add(Request.Change.parse(value));
            case SCENE -> scenes.merge(rest.get(0), value.substring(rest.get(0).length()) + "\n", String::concat);
        }
        return this;
    }

    private static int count(String value) {
        if (!value.matches("[0-9]{1,9}")) {
            throw new InputException(Words.quoted(value) + " is no count", "write a whole number");
        }
        return Integer.parseInt(value);
    }

    /** What the volunteer had set when the trace began. */
    List<Request.Change<?>> changes() {
        return changes;
    }

    public Programme programme() {
        Repertoire repertoire = Repertoire.BUILT_IN;
        for (Map.Entry<String, String> scene : scenes.entrySet()) {
            TextReader text = TextReader.of("scene " + Words.quoted(scene.getKey()), scene.getValue());
            repertoire = repertoire.with(Script.read(scene.getKey(), text));
        }
        Programme.Progress progress = new Programme.Progress(next, shown, restless, pieces, List.copyOf(faults));
        return new Programme(opening, repertoire, day, List.copyOf(notes), progress);
    }
}
