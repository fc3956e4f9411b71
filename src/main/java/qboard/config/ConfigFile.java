package qboard.config;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import qboard.text.InputException;
import qboard.text.TextReader;
import qboard.text.Words;

/**
 * A configuration file as read. Reading never fails, so that diagnosis can go on with a broken file.
 *
 * @param bestEffort the settings, with the default in place of each that has a problem
 * @param problems in the order of their lines
 */
public record ConfigFile(Config bestEffort, List<Problem> problems) {
    public static final int VERSION = 1;
    public static final int MAX_LENGTH = 65_536;

    private static final int MAX_NESTING = 16;
    private static final int PROBLEMS_SHOWN = 30;

    public ConfigFile {
        problems = List.copyOf(problems);
    }

    public static ConfigFile read(Path file) {
        try (TextReader reader = TextReader.open(file)) {
            return read(reader);
        } catch (InputException e) {
            return unreadable(file.toString(), e);
        }
    }

    public static ConfigFile read(TextReader reader) {
        try {
            return parse(reader.name(), reader.readAll(MAX_LENGTH));
        } catch (InputException e) {
            return unreadable(reader.name(), e);
        }
    }

    /**
     * The settings of a faultless file.
     *
     * @throws InputException listing the problems, one a line
     */
    public Config orThrow() {
        if (problems.isEmpty()) {
            return bestEffort;
        }
        int hidden = problems.size() - PROBLEMS_SHOWN;
        throw new InputException(
                problems.stream().limit(PROBLEMS_SHOWN).map(Problem::toString).collect(Collectors.joining("\n"))
                        + (hidden > 0 ? "\nand " + hidden + " more; is this the right file?" : ""));
    }

    private static ConfigFile parse(String name, String text) {
        if (Statement.split(text).stream().anyMatch(statement -> statement.nesting() > MAX_NESTING)) {
            throw new InputException("brackets are nested over " + MAX_NESTING + " deep", "is this the right file?");
        }
        TomlParseResult toml = Toml.parse(text);
        List<Problem> problems = new ArrayList<>();
        for (TomlParseError error : toml.errors()) {
            int line = error.position().line();
            // One slip often derails the parser several times on its line.
            if (problems.isEmpty() || problems.get(problems.size() - 1).line() != line) {
                problems.add(notToml(name, error));
            }
        }
        Section file =
                new Section("", toml, (line, cause, remedy) -> problems.add(new Problem(name, line, cause, remedy)));
        if (file.integer("version", VERSION, 1, Integer.MAX_VALUE) > VERSION) {
            file.refuse("version", "the file is for a later qboard", "upgrade, or rewrite it as version " + VERSION);
        }
        Config config = Config.read(file);
        file.refuseUnknownKeys(file);
        problems.sort(Comparator.comparingInt(Problem::line));
        return new ConfigFile(config, problems);
    }

    private static Problem notToml(String name, TomlParseError error) {
        return new Problem(
                name,
                error.position().line(),
                "not valid TOML (" + Words.printable(String.valueOf(error.getMessage())) + ")",
                "put text in quotes and write each key once, like key = \"text\", key = 12, key = true or key = [1, 2]");
    }

    private static ConfigFile unreadable(String name, InputException why) {
        return new ConfigFile(Config.DEFAULT, List.of(new Problem(name, 0, why.problem(), why.remedy())));
    }
}
