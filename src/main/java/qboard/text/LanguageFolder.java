package qboard.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The languages on offer: those that are built in, and the files of the data folder's {@code languages}. */
public final class LanguageFolder {
    public static final String NAME = "languages";

    private static final int MAX_FILES = 40;

    /** What editors and a restore leave beside a file. */
    private static final String SPARE = "\\..*|.*~|.*\\.bak(\\.[0-9]+)?";

    /** In order, so that a language is read before its regions. */
    private final Map<String, Language> added = new TreeMap<>();

    private final List<InputException> faults = new ArrayList<>();

    private LanguageFolder() {}

    public static LanguageFolder builtIn() {
        return new LanguageFolder();
    }

    public static LanguageFolder in(Path dataFolder) {
        LanguageFolder languages = new LanguageFolder();
        Path folder = dataFolder.resolve(NAME);
        if (Files.isDirectory(folder)) {
            try (Stream<Path> entries = Files.list(folder)) {
                languages.read(entries.filter(file -> !name(file).matches(SPARE))
                        .sorted()
                        .toList());
            } catch (IOException e) {
                languages.faults.add(
                        new InputException("it cannot be read", "check its permissions", e).at(folder.toString()));
            }
        }
        return languages;
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    private void read(List<Path> files) {
        Map<String, Path> byTag = new TreeMap<>();
        for (Path file : files) {
            try {
                if (byTag.size() == MAX_FILES) {
                    throw new InputException("there is room for " + MAX_FILES + " languages", "take some out");
                }
                if (byTag.putIfAbsent(tagOf(name(file)), file) != null) {
                    throw new InputException("another file has the same language", "keep one");
                }
            } catch (InputException e) {
                faults.add(e.at(file.toString()));
            }
        }
        byTag.forEach(this::add);
    }

    private static String tagOf(String name) {
        if (!Words.lower(name).endsWith(LanguageFile.ENDING)) {
            throw new InputException("it is not read", "name it by its language, as in nl" + LanguageFile.ENDING);
        }
        return Language.parseTag(name.substring(0, name.length() - LanguageFile.ENDING.length()));
    }

    /** A file for a language that is there already, or for a region of one, changes only the lines that it has. */
    private void add(String tag, Path file) {
        try (TextReader text = TextReader.open(file)) {
            Map<String, String> patterns =
                    new HashMap<>(find(tag).map(Language::patterns).orElse(Map.of()));
            if (!Language.BUILT_IN.contains(tag)) {
                patterns.remove("language.name");
            }
            patterns.putAll(LanguageFile.read(text, faults::add));
            added.put(tag, new Language(tag, patterns));
        } catch (InputException e) {
            faults.add(e);
        }
    }

    public List<String> tags() {
        return Stream.concat(Language.BUILT_IN.stream(), added.keySet().stream())
                .distinct()
                .toList();
    }

    /** The best for a tag, or for a browser's list of them: {@code de-AT} finds {@code de}. */
    public Optional<Language> find(String wanted) {
        try {
            return Optional.ofNullable(Locale.lookupTag(Locale.LanguageRange.parse(wanted), tags()))
                    .map(tag -> added.containsKey(tag) ? added.get(tag) : Language.builtIn(tag));
        } catch (IllegalArgumentException unreadable) {
            return Optional.empty();
        }
    }

    public Language require(String wanted) {
        return find(Language.parseTag(wanted))
                .orElseThrow(() -> InputException.of("value.no-language", Words.quoted(wanted), Message.or(tags())));
    }

    /** What the language of one of the {@link #tags} calls itself. */
    public String ownName(String tag) {
        Language own = added.get(tag);
        return own != null && own.has("language.name") ? own.say(Message.of("language.name")) : Language.ownName(tag);
    }

    /** The keys that the language of one of the {@link #tags} leaves to English. */
    public List<String> lacking(String tag) {
        Language language = require(tag);
        return Language.ENGLISH.patterns().keySet().stream()
                .filter(key -> !language.has(key))
                .sorted()
                .toList();
    }

    /** A built-in language's file, for a translator to start from. */
    public static String template(String tag) {
        String name = Words.choice(Language.BUILT_IN, tag) + LanguageFile.ENDING;
        try (TextReader text = new TextReader(name, Language.resource(name))) {
            return text.keepingNoBreakSpaces().readAll(Integer.MAX_VALUE);
        }
    }

    /** Each with its place, cause and remedy. */
    public List<String> faults() {
        return faults.stream().map(InputException::getMessage).toList();
    }
}
