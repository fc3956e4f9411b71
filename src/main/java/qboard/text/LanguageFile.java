package qboard.text;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Somebody's translation. A bad line is named and left out, and costs no other line. */
final class LanguageFile {
    static final String ENDING = ".properties";

    private static final String VERSION = "1";
    private static final int MAX_LENGTH = 1 << 20;
    private static final int MAX_LINE_LENGTH = 4_000;
    private static final int MAX_BRACES = 60;
    private static final int MAX_FAULTS = 50;

    private final Map<String, String> patterns = new HashMap<>();
    private final List<InputException> faults = new ArrayList<>();

    private LanguageFile() {}

    /** Throws only if the whole file is of no use. */
    static Map<String, String> read(TextReader text, Consumer<InputException> report) {
        LanguageFile file = new LanguageFile();
        List<String> lines =
                text.keepingNoBreakSpaces().readAll(MAX_LENGTH).lines().toList();
        for (int index = 0; index < lines.size() && file.faults.size() < MAX_FAULTS; index++) {
            int number = index + 1;
            StringBuilder line = new StringBuilder(lines.get(index));
            while (lines.get(index).endsWith("\\") && index + 1 < lines.size()) {
                line.append('\n').append(lines.get(++index));
            }
            try {
                entry(line.toString()).forEach(file::add);
            } catch (InputException e) {
                file.faults.add(e.at(text.name(), number));
            }
        }
        String version = Objects.requireNonNullElse(file.patterns.remove("version"), VERSION);
        if (!version.equals(VERSION)) {
            throw new InputException(
                            "this qboard reads languages of version " + VERSION + ", not " + Words.quoted(version),
                            "upgrade it")
                    .at(text.name());
        }
        file.faults.forEach(report);
        if (file.faults.size() == MAX_FAULTS) {
            report.accept(new InputException("the rest is not read after " + MAX_FAULTS + " bad lines", "mend those")
                    .at(text.name()));
        }
        return file.patterns;
    }

    private static Map<String, String> entry(String line) {
        if (line.length() > MAX_LINE_LENGTH
                || line.chars().filter(c -> c == '{').count() > MAX_BRACES) {
            throw new InputException(
                    "a line may have " + MAX_LINE_LENGTH + " characters and " + MAX_BRACES + " pairs of braces",
                    "shorten it");
        }
        try {
            return Language.properties(new StringReader(bare(line)));
        } catch (IOException | IllegalArgumentException e) {
            throw new InputException("a backslash begins a code that is none", "write it twice, or leave it out", e);
        }
    }

    /** Around a key, a no-break space is only a space. */
    private static String bare(String line) {
        return line.replaceFirst("^\\h+", "").replaceFirst("\\h*=\\h*", "=");
    }

    private void add(String key, String value) {
        String pattern = value.strip();
        if (!key.equals("version")) {
            check(key, pattern);
        }
        if (patterns.putIfAbsent(key, pattern) != null) {
            throw new InputException(Words.quoted(key) + " is given twice", "keep one");
        }
    }

    private static void check(String key, String pattern) {
        String base = key.replaceFirst(Language.FORM + "[a-z]+$", "");
        Map<String, String> known = Language.ENGLISH.patterns();
        String english = known.get(base);
        if (english == null) {
            throw new InputException(
                    Words.quoted(key) + " is no message",
                    "write a key, = and its words; the nearest key is "
                            + Words.nearest(base.substring(0, Math.min(60, base.length())), known.keySet())
                                    .orElseThrow());
        }
        if (pattern.isEmpty()) {
            throw new InputException(key + " has no words", "give some, or take the line out");
        }
        Set<String> wanted = arguments(english);
        Set<String> used = arguments(pattern);
        // A form may do with fewer: a gender needs only the noun.
        if (!wanted.containsAll(used) || (base.equals(key) && !used.containsAll(wanted))) {
            throw new InputException(
                    key + " has " + listed(used) + " where the English has " + listed(wanted), "use the same");
        }
    }

    private static Set<String> arguments(String pattern) {
        try {
            return new Wording(pattern, Locale.ROOT)
                    .names().stream()
                            .map(name -> "{" + name.replaceFirst("^([0-9])_[a-z]+$", "$1") + "}")
                            .collect(Collectors.toCollection(TreeSet::new));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new InputException(
                    "the braces are wrong (" + Words.printable(String.valueOf(e.getMessage())) + ")",
                    "write them as in {0}, or {0, plural, one {# move} other {# moves}}",
                    e);
        }
    }

    private static String listed(Set<String> arguments) {
        return arguments.isEmpty() ? "no argument" : Words.list(List.copyOf(arguments), "and");
    }
}
