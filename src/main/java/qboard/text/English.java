package qboard.text;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Collectors;

/** The English words of each {@link Message}. */
final class English {
    static final Map<String, String> PATTERNS = load();

    private English() {}

    static boolean has(String key) {
        return PATTERNS.containsKey(key);
    }

    /** A key that has no words stands for itself, so that a slip in one sentence stops no game. */
    static String format(String key, List<String> args) {
        String pattern = PATTERNS.getOrDefault(key, key);
        return args.isEmpty()
                ? pattern
                : new MessageFormat(pattern.replace("'", "''"), Locale.ROOT).format(args.toArray());
    }

    private static Map<String, String> load() {
        Properties patterns = new Properties();
        try (Reader text = new InputStreamReader(
                Objects.requireNonNull(English.class.getResourceAsStream("en.properties")), StandardCharsets.UTF_8)) {
            patterns.load(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return patterns.stringPropertyNames().stream()
                .collect(Collectors.toUnmodifiableMap(key -> key, patterns::getProperty));
    }
}
