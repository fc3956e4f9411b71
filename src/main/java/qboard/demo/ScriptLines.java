package qboard.demo;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.text.InputException;
import qboard.text.KeyLines;
import qboard.text.Message;
import qboard.text.TextReader;
import qboard.text.Words;

/** The lines of a scene file: on each a key, perhaps a condition, and a value, which may be words to say. */
final class ScriptLines {
    static final int VERSION = 2;

    private static final int MAX_LINES = 200;
    private static final int MAX_LINE_LENGTH = 2_000;
    private static final Pattern MESSAGE = Pattern.compile("@[a-z0-9-]+(\\.[a-z0-9-]+)+");
    private static final Pattern TRANSLATION = Pattern.compile("(?i)[a-z]{2,3}(-[a-z0-9]{2,8})* .+");

    enum SceneKey {
        VERSION,
        TITLE,
        ABOUT,
        VARIANT,
        FEN,
        MOVES,
        OPPONENT,
        TURNS,
        GOAL,
        CLOSING,
        LIFT,
        TRY,
        THEN,
        REPLY,
        SOLUTION,
        OTHER_MOVES,
        COIN,
        IN;

        static SceneKey of(KeyLines.Line line) {
            return Words.choice(SceneKey.class, line.key());
        }

        boolean inFirstVersion() {
            return compareTo(REPLY) < 0;
        }

        boolean takesCondition() {
            return compareTo(CLOSING) >= 0 && compareTo(REPLY) <= 0;
        }

        boolean hasWords() {
            return this == TITLE || this == ABOUT || this == IN || (takesCondition() && this != REPLY);
        }
    }

    private final boolean first;
    private final KeyLines lines;

    ScriptLines(TextReader text) {
        List<KeyLines.Line> written = new ArrayList<>();
        KeyLines.read(text, MAX_LINE_LENGTH, (number, words) -> {
            if (number > MAX_LINES) {
                throw new InputException("a scene may have " + MAX_LINES + " lines", "shorten it");
            }
            if (!words.isEmpty() && !words.get(0).startsWith("#")) {
                written.add(KeyLines.Line.of(
                        number, words.stream().map(Words::printable).toList()));
            }
        });
        first = written.stream()
                .anyMatch(line -> line.key().equals("version") && line.value().equals("1"));
        lines = new KeyLines(text.name(), "scene", first ? 1 : VERSION, this::recurs);
        SceneKey before = SceneKey.VERSION;
        for (KeyLines.Line line : written) {
            SceneKey previous = before;
            before = lines.parsed(line, value -> add(line, previous));
        }
        if (one(SceneKey.VERSION, value -> value).isEmpty()) {
            throw lacks(SceneKey.VERSION, String.valueOf(VERSION));
        }
    }

    private boolean recurs(String name) {
        SceneKey key = Words.choice(SceneKey.class, name);
        return key == SceneKey.CLOSING ? !first : key == SceneKey.IN || key.takesCondition();
    }

    private SceneKey add(KeyLines.Line line, SceneKey previous) {
        SceneKey key = SceneKey.of(line);
        if (line.value().isEmpty()) {
            throw new InputException("'" + line.key() + "' has no value", "give one, or take the line out");
        }
        if (first && !key.inFirstVersion()) {
            throw new InputException("'" + line.key() + "' is not in version 1", "write 'version " + VERSION + "'");
        }
        if (key == SceneKey.IN && !previous.hasWords()) {
            throw new InputException("'in' has no text to translate", "put it right after a line with words");
        }
        lines.add(line);
        return key;
    }

    boolean ofFirstVersion() {
        return first;
    }

    List<KeyLines.Line> all() {
        return lines.all();
    }

    <T> Optional<T> one(SceneKey key, Function<String, T> parser) {
        return lines.one(Words.id(key), parser);
    }

    InputException lacks(SceneKey key, String example) {
        return lines.lacks(Words.id(key), example);
    }

    /** Parses a line from its condition and the rest of its value. */
    <T> T conditional(KeyLines.Line line, BiFunction<Condition, String, T> parser) {
        return lines.parsed(line, value -> {
            if (first || !value.startsWith("if ")) {
                return parser.apply(Condition.ALWAYS, value);
            }
            int colon = value.indexOf(':');
            if (colon < 0 || colon == value.length() - 1) {
                throw new InputException("write it as in '" + line.key() + " if tails: ...'");
            }
            return parser.apply(
                    Condition.parse(value.substring("if ".length(), colon)),
                    value.substring(colon + 1).strip());
        });
    }

    Optional<Message> words(SceneKey key, int room) {
        return all().stream()
                .filter(line -> SceneKey.of(line) == key)
                .findFirst()
                .map(line -> words(line, line.value(), room));
    }

    /** A line's text, with the translations that follow it. A fault is told with its place. */
    Message words(KeyLines.Line line, String text, int room) {
        List<KeyLines.Line> following = all().stream()
                .dropWhile(other -> other.number() <= line.number())
                .takeWhile(other -> SceneKey.of(other) == SceneKey.IN)
                .toList();
        if (!first && MESSAGE.matcher(text).matches()) {
            return lines.parsed(line, value -> message(text.substring(1), following));
        }
        Map<String, String> translations = new HashMap<>();
        following.forEach(other -> lines.parsed(other, value -> translate(value, room + room / 3, translations)));
        return Message.multilingual(lines.parsed(line, value -> fitting(text, room)), translations);
    }

    private static Message message(String key, List<KeyLines.Line> translations) {
        if (Message.patterns().getOrDefault(key, "{").contains("{")) {
            throw new InputException(
                    "the language file has no plain text called " + Words.quoted(key), "write out your own words");
        }
        if (!translations.isEmpty()) {
            throw new InputException("the language files translate this text", "take out the 'in' after it");
        }
        return Message.of(key);
    }

    private static String translate(String value, int room, Map<String, String> translations) {
        if (!TRANSLATION.matcher(value).matches()) {
            throw new InputException("write it as in 'in de Guten Tag'");
        }
        String tag = Words.lower(value.substring(0, value.indexOf(' ')));
        if (translations.put(tag, fitting(value.substring(tag.length() + 1), room)) != null) {
            throw new InputException("this text is given twice in '" + tag + "'", "keep one");
        }
        return tag;
    }

    private static String fitting(String text, int room) {
        if (text.length() > room) {
            throw new InputException(
                    "the screen has room for " + room + " characters here, not " + text.length(), "shorten the text");
        }
        return text;
    }

    /** Two squares, as in {@code e2e4}. A pawn promotes to a queen. */
    static Move move(String text) {
        if (!text.matches("(?i).{4}q?")) {
            throw new InputException(Words.quoted(text) + " is no move", "write its two squares, as in 'e2e4'");
        }
        return new Move(Squares.parse(text.substring(0, 2)), Squares.parse(text.substring(2, 4)));
    }
}
