package qboard.config;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tomlj.Toml;
import qboard.text.InputException;

/**
 * Changes keys in the text of a configuration file, and leaves every comment and every other line as it was. The text
 * is as {@link qboard.text.TextReader} gives it; tables and keys are named in lower case.
 */
public record ConfigEditor(String text) {
    private static final int WORDS_A_ROW = 8;

    public ConfigEditor set(String table, String key, int number) {
        return assign(table, key, Integer.toString(number));
    }

    public ConfigEditor set(String table, String key, boolean flag) {
        return assign(table, key, Boolean.toString(flag));
    }

    public ConfigEditor set(String table, String key, String value) {
        return assign(table, key, quoted(value));
    }

    /** Writes a long list eight words a row, like the board. */
    public ConfigEditor set(String table, String key, List<String> words) {
        if (words.size() <= WORDS_A_ROW) {
            return assign(
                    table, key, words.stream().map(ConfigEditor::quoted).collect(Collectors.joining(", ", "[", "]")));
        }
        StringBuilder rows = new StringBuilder("[\n");
        for (int first = 0; first < words.size(); first += WORDS_A_ROW) {
            List<String> row = words.subList(first, Math.min(first + WORDS_A_ROW, words.size()));
            rows.append("  ").append(quoted(String.join(" ", row))).append(",\n");
        }
        return assign(table, key, rows + "]");
    }

    /** Takes a key out, if it is there, so that its default applies. */
    public ConfigEditor remove(String table, String key) {
        return find(table + "." + key)
                .map(old -> {
                    int lineEnd = Statement.lineEnd(text, old.end());
                    String rest = text.substring(old.end(), lineEnd).strip();
                    int end = rest.isEmpty() ? Math.min(lineEnd + 1, text.length()) : lineEnd;
                    return new ConfigEditor(replaced(old.start(), end, innerComments(old) + rest));
                })
                .orElse(this);
    }

    private ConfigEditor assign(String table, String key, String value) {
        String edited = find(table + "." + key)
                .map(old -> replaced(
                        old.start(),
                        old.end(),
                        innerComments(old) + text.substring(old.start(), old.valueStart()) + " " + value))
                .orElseGet(() -> added(table, key + " = " + value));
        ConfigEditor result = new ConfigEditor(edited);
        if (result.find(table + "." + key).isEmpty()
                || Toml.parse(edited).errors().size()
                        > Toml.parse(text).errors().size()) {
            throw new InputException(
                    "cannot set " + key + " in this file",
                    "close any open bracket or quote, and give" + " the section a line of its own, [" + table + "]");
        }
        return result;
    }

    private String added(String table, String assignment) {
        int after = -1;
        String prefix = "";
        String current = "";
        for (Statement statement : Statement.split(text)) {
            current = statement.header() ? statement.name() : current;
            boolean dotted = current.isEmpty() && statement.name().startsWith(table + ".");
            if (dotted || current.equals(table)) {
                after = Statement.lineEnd(text, statement.end());
                prefix = dotted ? text.substring(statement.start(), statement.start() + table.length() + 1) : "";
            }
        }
        if (after >= 0) {
            return replaced(after, after, "\n" + prefix + assignment);
        }
        String before = text.isBlank() ? "version = " + ConfigFile.VERSION : text.stripTrailing();
        return before + "\n\n[" + table + "]\n" + assignment + "\n";
    }

    private Optional<Statement> find(String path) {
        String prefix = "";
        for (Statement statement : Statement.split(text)) {
            if (statement.header()) {
                prefix = statement.name() + ".";
            } else if (statement.valueStart() >= 0 && path.equals(prefix + statement.name())) {
                return Optional.of(statement);
            }
        }
        return Optional.empty();
    }

    private String replaced(int start, int end, String with) {
        return text.substring(0, start) + with + text.substring(end);
    }

    private static String innerComments(Statement statement) {
        return statement.comments().stream().map(comment -> comment + "\n").collect(Collectors.joining());
    }

    private static String quoted(String value) {
        return "\"" + Toml.tomlEscape(value) + "\"";
    }
}
