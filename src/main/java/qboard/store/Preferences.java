package qboard.store;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.table.Audience;
import qboard.table.Scene;
import qboard.text.InputException;
import qboard.text.KeyLines;
import qboard.text.TextReader;
import qboard.text.Words;

/**
 * Keeps the settings that players change at the board over a restart. Each is stored beside the config file's value
 * that it replaced, so that editing the file takes effect again.
 */
public final class Preferences implements Audience, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Preferences.class);
    private static final String FILE = "preferences.txt";
    private static final int VERSION = 1;
    private static final int MAX_LENGTH = 4_096;
    private static final Pattern VALUE = Pattern.compile("(?i)(\\S+) instead of (\\S+)");

    private static final List<Setting<?>> KEPT = Setting.in(Setting.Place.PREFERENCES);

    private final SmallFile file;
    private final Settings configured;
    private final Settings restored;
    private Settings seen;

    public Preferences(Path dataFolder, Settings configured) {
        Path path = dataFolder.resolve(FILE);
        this.file = new SmallFile(path);
        this.configured = configured;
        this.restored = Files.exists(path) ? read(path) : configured;
        this.seen = restored;
    }

    /** The configured settings, with the players' changes. */
    public Settings restored() {
        return restored;
    }

    private Settings read(Path path) {
        KeyLines lines = new KeyLines(FILE, "preference file", VERSION, key -> true);
        try (TextReader text = TextReader.open(path)) {
            KeyLines.read(TextReader.of(FILE, text.readAll(MAX_LENGTH)), MAX_LENGTH, (number, words) -> {
                if (!words.isEmpty()) {
                    lines.add(KeyLines.Line.of(number, words));
                }
            });
            if (lines.one("version", value -> value).isEmpty()) {
                throw lines.lacks("version", String.valueOf(VERSION));
            }
            Settings settings = configured;
            for (Setting<?> setting : KEPT) {
                settings = lines.fold(setting.name(), settings, (so, value) -> apply(setting, value, so));
            }
            return settings;
        } catch (InputException e) {
            LOG.warn("{} is passed over, so the config file's settings apply: {}", path, e.getMessage());
            return configured;
        }
    }

    private Settings apply(Setting<?> setting, String value, Settings settings) {
        Matcher parts = VALUE.matcher(value);
        if (!parts.matches()) {
            throw new InputException(Words.quoted(value) + " is not like '25 instead of 60'");
        }
        return configured.text(setting).equalsIgnoreCase(parts.group(2))
                ? settings.withText(setting, parts.group(1))
                : settings;
    }

    @Override
    public void show(Scene scene) {
        Settings now = scene.view().keptSettings();
        if (KEPT.stream().anyMatch(setting -> !now.get(setting).equals(seen.get(setting)))) {
            seen = now;
            write(now);
        }
    }

    private void write(Settings settings) {
        String text = KEPT.stream()
                .filter(setting -> !settings.get(setting).equals(configured.get(setting)))
                .map(setting -> setting.name() + " " + settings.text(setting) + " instead of "
                        + configured.text(setting) + "\n")
                .collect(Collectors.joining("", "version " + VERSION + "\n", ""));
        file.replace(text);
    }

    @Override
    public void close() {
        file.close();
    }
}
