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
import qboard.text.TextReader;
import qboard.text.Words;

/**
 * Keeps the settings that players change at the board over a restart. Each is stored beside the config file's value
 * that it replaced, so that editing the file takes effect again.
 */
public final class Preferences implements Audience, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Preferences.class);
    private static final String FILE = "preferences.txt";
    private static final String HEADER = "version 1";
    private static final int MAX_LENGTH = 4_096;
    private static final Pattern LINE = Pattern.compile("(?i)(\\S+) (\\S+) instead of (\\S+)");

    /** Not the coin: a stand-in for a failed one must not outlast the evening unnoticed. */
    private static final List<Setting<?>> KEPT = List.of(
            Setting.BRIGHTNESS,
            Setting.PALETTE,
            Setting.HINTS,
            Setting.IDENTITIES,
            Setting.DECLARATIONS,
            Setting.ORIENTATION);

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
        try (TextReader text = TextReader.open(path)) {
            List<String> lines = text.readAll(MAX_LENGTH)
                    .lines()
                    .map(line -> String.join(" ", Words.split(line)))
                    .filter(line -> !line.isEmpty())
                    .toList();
            if (lines.isEmpty() || !lines.get(0).equalsIgnoreCase(HEADER)) {
                throw new InputException("it does not begin with '" + HEADER + "'");
            }
            Settings settings = configured;
            for (String line : lines.subList(1, lines.size())) {
                settings = apply(line, settings);
            }
            return settings;
        } catch (InputException e) {
            LOG.warn("{} is passed over, so the config file's settings apply: {}", path, e.getMessage());
            return configured;
        }
    }

    private Settings apply(String line, Settings settings) {
        Matcher parts = LINE.matcher(line);
        if (!parts.matches()) {
            throw new InputException(Words.quoted(line) + " is not like 'brightness 25 instead of 60'");
        }
        return KEPT.stream()
                .filter(setting -> setting.name().equalsIgnoreCase(parts.group(1))
                        && configured.text(setting).equalsIgnoreCase(parts.group(3)))
                .findFirst()
                .map(setting -> settings.withText(setting, parts.group(2)))
                .orElse(settings);
    }

    /** A demo has settings of its own, which are not the players'. */
    @Override
    public void show(Scene scene) {
        Settings now = scene.view().settings();
        if (scene.view().show() == null
                && KEPT.stream().anyMatch(setting -> !now.get(setting).equals(seen.get(setting)))) {
            seen = now;
            write(now);
        }
    }

    private void write(Settings settings) {
        String text = KEPT.stream()
                .filter(setting -> !settings.get(setting).equals(configured.get(setting)))
                .map(setting -> setting.name() + " " + settings.text(setting) + " instead of "
                        + configured.text(setting) + "\n")
                .collect(Collectors.joining("", HEADER + "\n", ""));
        file.replace(text);
    }

    @Override
    public void close() {
        file.close();
    }
}
