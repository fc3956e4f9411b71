package qboard.config;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;
import qboard.text.InputException;
import qboard.text.Words;

/** Turns TOML values into Java ones, or says what was wanted. */
final class Values {
    private Values() {}

    static int integer(Object value, int min, int max) {
        if (value instanceof Long number && number >= min && number <= max) {
            return number.intValue();
        }
        throw wrong(value, "a whole number from " + min + " to " + max);
    }

    static boolean flag(Object value) {
        if (value instanceof Boolean flag) {
            return flag;
        }
        throw wrong(value, "true or false, without quotes");
    }

    static String text(Object value) {
        if (value instanceof String text) {
            return text;
        }
        throw wrong(value, "text in quotes");
    }

    static Path path(String text, String wanted) {
        if (text.isBlank()) {
            throw wrong(text, wanted);
        }
        try {
            return Path.of(text);
        } catch (InvalidPathException e) {
            throw wrong(text, wanted);
        }
    }

    static TomlTable table(Object value, String name) {
        if (value instanceof TomlTable table) {
            return table;
        }
        throw wrong(value, "a section, headed [" + name + "]");
    }

    static List<Object> list(Object value) {
        if (value instanceof TomlArray array) {
            return array.toList();
        }
        throw wrong(value, "a list in [brackets]");
    }

    /** The words of a text or of a list of texts, so that a map can be written a row at a time. */
    static List<String> words(Object value) {
        List<Object> texts = value instanceof String ? List.of(value) : list(value);
        return texts.stream()
                .flatMap(item -> Words.split(text(item).replace(',', ' ')).stream())
                .toList();
    }

    static InputException wrong(Object value, String wanted) {
        return new InputException(describe(value) + " will not do", "write " + wanted);
    }

    private static String describe(Object value) {
        if (value instanceof String text) {
            return "the text " + Words.quoted(text);
        }
        return value instanceof TomlArray ? "a list" : value instanceof TomlTable ? "a section" : value.toString();
    }
}
