package qboard.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;

/** The lines of a file that are each a key and its value. A fault in one is told with its place. */
public final class KeyLines {
    /** The key is in lower case. */
    public record Line(int number, String key, String value) {
        /** There must be at least one word. */
        public static Line of(int number, List<String> words) {
            return new Line(number, Words.lower(words.get(0)), String.join(" ", words.subList(1, words.size())));
        }
    }

    private final String file;
    private final String kind;
    private final int version;
    private final Predicate<String> recurs;
    private final List<Line> lines = new ArrayList<>();

    /** {@code kind} is what one such file holds, such as a scene. Only keys that {@code recurs} may be given again. */
    public KeyLines(String file, String kind, int version, Predicate<String> recurs) {
        this.file = file;
        this.kind = kind;
        this.version = version;
        this.recurs = recurs;
    }

    /** Gives the number and the words of every line, blank ones too. */
    public static void read(TextReader text, int maxLength, BiConsumer<Integer, List<String>> take) {
        for (int number = text.line(); ; number = text.line()) {
            String line = text.readLine(maxLength);
            if (line == null) {
                return;
            }
            try {
                take.accept(number, Words.split(line));
            } catch (InputException e) {
                throw e.at(text.name(), number);
            }
        }
    }

    public void add(Line line) {
        if (line.key.equals("version") && !line.value.equals(String.valueOf(version))) {
            throw new InputException(
                    "this qboard reads " + kind + "s of version " + version + ", not " + Words.quoted(line.value),
                    "upgrade it");
        }
        if (!recurs.test(line.key) && lines.stream().anyMatch(other -> other.key.equals(line.key))) {
            throw new InputException("'" + line.key + "' is given twice", "keep one, and one " + kind + " to a file");
        }
        lines.add(line);
    }

    public List<Line> all() {
        return List.copyOf(lines);
    }

    public <T> Optional<T> one(String key, Function<String, T> parser) {
        return fold(key, Optional.<T>empty(), (none, value) -> Optional.of(parser.apply(value)));
    }

    /** Takes each value of a key in turn. */
    public <T> T fold(String key, T first, BiFunction<T, String, T> step) {
        T result = first;
        for (Line line : lines) {
            T before = result;
            result = line.key.equals(key) ? parsed(line, value -> step.apply(before, value)) : before;
        }
        return result;
    }

    public <T> T parsed(Line line, Function<String, T> parser) {
        try {
            return parser.apply(line.value);
        } catch (InputException e) {
            throw e.at(file, line.number);
        }
    }

    public InputException lacks(String key, String example) {
        return new InputException(
                        "the " + kind + " names no " + key, "add a line such as '" + key + " " + example + "'")
                .at(file, 1);
    }
}
