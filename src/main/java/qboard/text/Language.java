package qboard.text;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts messages into words. What a language lacks is said in English. docs/languages.md gives the format. */
public final class Language {
    public static final List<String> BUILT_IN = List.of("en", "de", "fr", "es");

    /** Joins a key and a form of its words, as in {@code kind.rook@gender}. */
    static final String FORM = "@";

    private static final Map<String, String> OWN_NAMES =
            Map.of("en", "English", "de", "Deutsch", "fr", "Français", "es", "Español");
    private static final Pattern TAG = Pattern.compile("[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}");
    private static final Map<String, Language> LOADED = new ConcurrentHashMap<>();

    public static final Language ENGLISH = builtIn("en");

    private final String tag;
    private final Map<String, String> patterns;
    private final Map<String, Wording> parsed = new ConcurrentHashMap<>();

    Language(String tag, Map<String, String> patterns) {
        this.tag = tag;
        this.patterns = Map.copyOf(patterns);
    }

    /** One of {@link #BUILT_IN}, which is read when it is first asked for. */
    public static Language builtIn(String tag) {
        return LOADED.computeIfAbsent(tag, Language::load);
    }

    private static Language load(String tag) {
        try (Reader text = new InputStreamReader(resource(tag + LanguageFile.ENDING), StandardCharsets.UTF_8)) {
            return new Language(tag, properties(text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static InputStream resource(String name) {
        return Objects.requireNonNull(Language.class.getResourceAsStream(name));
    }

    static Map<String, String> properties(Reader text) throws IOException {
        Properties lines = new Properties();
        lines.load(text);
        return lines.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, lines::getProperty));
    }

    /** As a browser writes it: {@code PT_br} is {@code pt-BR}. */
    public static String parseTag(String text) {
        if (!TAG.matcher(text).matches()) {
            throw InputException.of("value.language", Words.quoted(text));
        }
        return Locale.forLanguageTag(text.replace('_', '-')).toLanguageTag();
    }

    /** What a language calls itself, with none of its words read. One that is not built in goes by its tag. */
    public static String ownName(String tag) {
        return OWN_NAMES.getOrDefault(tag, tag);
    }

    public String tag() {
        return tag;
    }

    Map<String, String> patterns() {
        return patterns;
    }

    boolean has(String key) {
        return patterns.containsKey(key);
    }

    public String say(Message message) {
        return say(message, "");
    }

    /** A message with no words for a form hands that on to its arguments, so a list is declined item by item. */
    private String say(Message message, String form) {
        String key = message.key();
        List<Object> args = message.args();
        return switch (key) {
            case Message.SENTENCES ->
                args.stream().map(arg -> value(arg, form).toString()).collect(Collectors.joining(" "));
            case Message.CAPITALISED -> capitalised(value(args.get(0), form).toString());
            case Message.CLOSED -> closed(value(args.get(0), form).toString());
            case Message.MULTILINGUAL -> ownWords(args);
            case Message.LANGUAGE_TAG -> tag;
            default -> {
                if (has(key + FORM + form)) {
                    yield wording(key + FORM + form).fill(name -> argument(args, name, ""));
                }
                // A key that has no words stands for itself, so that a slip in one sentence stops no game.
                yield has(key) || ENGLISH.has(key) ? wording(key).fill(name -> argument(args, name, form)) : key;
            }
        };
    }

    private Wording wording(String key) {
        return has(key)
                ? parsed.computeIfAbsent(
                        key, k -> new Wording(Objects.requireNonNull(patterns.get(k)), Locale.forLanguageTag(tag)))
                : ENGLISH.wording(key);
    }

    /** {@code 1} is the second argument, and {@code 1_dative} the same in that form. */
    private Object argument(List<Object> args, String name, String handedOn) {
        int index = name.charAt(0) - '0';
        return index >= args.size()
                ? "{" + name + "}"
                : value(args.get(index), name.length() == 1 ? handedOn : name.substring(2));
    }

    private Object value(Object arg, String form) {
        return arg instanceof Message inner ? say(inner, form) : arg;
    }

    /** A Spanish sentence may open with a mark. */
    private static String capitalised(String text) {
        int start = text.startsWith("¡") || text.startsWith("¿") ? 1 : 0;
        return text.substring(0, start) + Words.capitalised(text.substring(start));
    }

    private static String closed(String text) {
        return !text.isEmpty() && ".!?。！？".indexOf(text.charAt(text.length() - 1)) >= 0 ? text : text + ".";
    }

    /** The usual words come first, then each tag with its own. */
    private String ownWords(List<Object> args) {
        return Stream.of(tag, Locale.forLanguageTag(tag).getLanguage())
                .map(args.subList(1, args.size())::indexOf)
                .filter(index -> index >= 0 && index % 2 == 0)
                .findFirst()
                .map(index -> args.get(index + 2))
                .orElse(args.get(0))
                .toString();
    }

    /** The words of some keys, in all their forms, for a page's scripts. */
    public ObjectNode json(Predicate<String> keys) {
        ObjectNode json = Json.object();
        Stream.concat(ENGLISH.patterns.keySet().stream(), patterns.keySet().stream())
                .filter(keys)
                .distinct()
                .sorted()
                .forEach(key -> json.set(key, wording(key).json()));
        return json;
    }
}
