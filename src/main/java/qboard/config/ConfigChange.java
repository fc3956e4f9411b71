package qboard.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import qboard.board.HostNoise;
import qboard.text.InputException;
import qboard.text.TextReader;
import qboard.text.Words;

/** A change to a configuration file, which can be shown first and leaves a backup. */
public record ConfigChange(Path file, String before, String after) {
    private static final Pattern HOST_AND_PORT = Pattern.compile("[^/\\\\]+:\\d+");

    public static ConfigChange of(Path file) {
        if (!Files.exists(file)) {
            return new ConfigChange(file, "", "");
        }
        try (TextReader reader = TextReader.open(file)) {
            String text = reader.readAll(ConfigFile.MAX_LENGTH);
            return new ConfigChange(file, text, text);
        }
    }

    public ConfigChange replaced(String text) {
        return new ConfigChange(file, before, text);
    }

    /** The same, unless the new text has a problem, or changes what only someone who can edit the file may change. */
    public ConfigChange checkedForThePage() {
        Config next = read(after).orThrow();
        ConfigFile old = read(before);
        Map<String, String> had = guarded(old.bestEffort());
        guarded(next).forEach((key, value) -> {
            // A broken line hides the value that mending it brings back.
            boolean wasThere = !old.problems().isEmpty()
                    && Pattern.compile("(?m)^[^#\n]*(?<![\\w/.])" + Pattern.quote(value) + "(?![\\w/.])")
                            .matcher(before)
                            .find();
            if (!value.isEmpty() && !value.equals(had.get(key)) && !wasThere) {
                throw new InputException(
                        key + " cannot be changed from the page", "edit it in " + file + ", or put it back");
            }
        });
        return this;
    }

    private ConfigFile read(String text) {
        return ConfigFile.read(TextReader.of(file.getFileName().toString(), text));
    }

    /** What names a path or a program, and the page's own address, a slip in which would lock the page out. */
    private static Map<String, String> guarded(Config config) {
        Map<String, String> values = new LinkedHashMap<>();
        values.put("[serial] port", config.serialPort().orElse(""));
        values.put(
                "the port in [board] kind",
                config.board()
                        .port()
                        .filter(port -> !HOST_AND_PORT.matcher(port).matches()
                                && !config.serialPort().equals(Optional.of(port)))
                        .orElse(""));
        values.put(
                "[coin] host",
                config.coin().host().equals(HostNoise.DEFAULT_DEVICE)
                        ? ""
                        : config.coin().host().toString());
        config.opponents().engines().forEach((name, program) -> values.put("[engines] " + name, program.toString()));
        BrokerSettings broker = config.opponents().broker();
        broker.passwordFile().ifPresent(path -> {
            values.put("[broker] password-file", path.toString());
            // Or the page could have the password sent to a host of its own.
            values.put(
                    "[broker] url, with a password,",
                    broker.url().map(String::valueOf).orElse(""));
        });
        broker.caFile().ifPresent(path -> values.put("[broker] ca-file", path.toString()));
        values.put("[web] listen", config.web().listen());
        values.put("[web] port", Integer.toString(config.web().port()));
        return values;
    }

    public ConfigChange edited(UnaryOperator<ConfigEditor> edit) {
        return new ConfigChange(
                file, before, edit.apply(new ConfigEditor(after)).text());
    }

    /** The lines that go and come, each group under the heading of its section. */
    public List<String> preview() {
        List<String> gone = placed(before);
        List<String> come = placed(after);
        placed(before).forEach(come::remove);
        placed(after).forEach(gone::remove);
        Map<String, List<String>> sections = new LinkedHashMap<>();
        gone.forEach(line -> list(sections, "- ", line));
        come.forEach(line -> list(sections, "+ ", line));
        return sections.entrySet().stream()
                .flatMap(section -> Stream.concat(Stream.of("  " + section.getKey()), section.getValue().stream()))
                .filter(line -> !line.isBlank())
                .map(Words::printable)
                .toList();
    }

    private static void list(Map<String, List<String>> sections, String sign, String placed) {
        String[] parts = placed.split("\n", 2);
        sections.computeIfAbsent(parts[0], section -> new ArrayList<>()).add(sign + parts[1]);
    }

    /** Each line after the heading that it is under, so that like lines of two sections differ. */
    private static List<String> placed(String text) {
        List<String> placed = new ArrayList<>();
        String section = "";
        for (String line : text.lines().filter(line -> !line.isBlank()).toList()) {
            if (line.strip().startsWith("[")) {
                section = line.substring(0, line.indexOf(']') + 1).strip();
            } else {
                placed.add(section + "\n" + line);
            }
        }
        return placed;
    }

    /** Replaces the file in one step, and returns the backup if there was a file before. */
    public Optional<Path> save() {
        try {
            boolean existed = Files.exists(file);
            Path target = existed ? file.toRealPath() : file.toAbsolutePath();
            Files.createDirectories(target.resolveSibling("."));
            Path draft = unused(target, ".new");
            Optional<Path> backup = existed ? Optional.of(unused(target, ".bak")) : Optional.empty();
            if (backup.isPresent()) {
                Files.copy(target, backup.get(), StandardCopyOption.COPY_ATTRIBUTES);
                // The copy brings the owner and permissions, so that the service can still read the file.
                Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.writeString(
                    draft,
                    after,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.SYNC);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            return backup;
        } catch (IOException e) {
            throw new InputException("the file cannot be written", keptElsewhere(), e);
        }
    }

    /** Minutes of moving a piece about should not be lost for want of sudo. */
    private String keptElsewhere() {
        try {
            Path copy = Files.writeString(Files.createTempFile("qboard-", ".toml"), after);
            return "the new text is kept, so run 'sudo cp --backup " + copy + " " + file + "'";
        } catch (IOException e) {
            return "make the changes shown by hand";
        }
    }

    private static Path unused(Path file, String suffix) {
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(
                        number -> file.resolveSibling(file.getFileName() + suffix + (number == 1 ? "" : "." + number)))
                .filter(path -> !Files.exists(path, java.nio.file.LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }
}
