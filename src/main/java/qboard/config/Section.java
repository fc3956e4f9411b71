package qboard.config;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.tomlj.Toml;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;
import qboard.text.InputException;
import qboard.text.Words;

/**
 * One table of the file. Asking for a key is what makes it a valid one, so a section must always ask for all of its
 * keys. A bad value is reported and reads as absent.
 */
final class Section {
    private static final TomlTable NOTHING = Toml.parse("");

    private final String name;
    private final TomlTable toml;
    private final Complaints report;
    private final Map<String, String> spellings = new LinkedHashMap<>();
    private final Set<String> valid = new LinkedHashSet<>();
    private final Map<String, Section> children = new LinkedHashMap<>();

    interface Complaints {
        void accept(int line, String cause, String remedy);
    }

    Section(String name, TomlTable toml, Complaints report) {
        this.name = name;
        this.toml = toml;
        this.report = report;
        for (String written : toml.keySet()) {
            if (spellings.putIfAbsent(Words.lower(written), written) != null) {
                report.accept(
                        line(written), Words.quoted(written) + " is set twice, in different letter case", "keep one");
            }
        }
    }

    static Section empty() {
        return new Section("", NOTHING, (line, cause, remedy) -> {});
    }

    Section table(String key) {
        String path = name.isEmpty() ? key : name + "." + key;
        return children.computeIfAbsent(
                key,
                unused -> new Section(
                        path, value(key, value -> Values.table(value, path)).orElse(NOTHING), report));
    }

    int integer(String key, int fallback, int min, int max) {
        return value(key, value -> Values.integer(value, min, max)).orElse(fallback);
    }

    boolean flag(String key, boolean fallback) {
        return value(key, Values::flag).orElse(fallback);
    }

    <E extends Enum<E>> E choice(String key, E fallback) {
        return text(key, word -> Words.choice(fallback.getDeclaringClass(), word))
                .orElse(fallback);
    }

    <T> Optional<T> text(String key, Function<String, T> parser) {
        return value(key, value -> parser.apply(Values.text(value)));
    }

    /** The parser refuses a value by throwing an {@link InputException}. */
    <T> Optional<T> value(String key, Function<Object, T> parser) {
        valid.add(key);
        return Optional.ofNullable(spellings.get(key))
                .map(written -> toml.get(List.of(written)))
                .flatMap(value -> attempt(key, () -> parser.apply(value)));
    }

    /** Builds something from several values, and blames this key if they do not go together. */
    <T> Optional<T> attempt(String key, Supplier<T> builder) {
        try {
            return Optional.of(builder.get());
        } catch (InputException e) {
            refuse(key, e.place().isEmpty() ? e.problem() : e.place() + ": " + e.problem(), e.remedy());
            return Optional.empty();
        }
    }

    /** For a section whose keys are the owner's to choose. */
    Set<String> keys() {
        return spellings.keySet();
    }

    boolean has(String key) {
        return spellings.containsKey(key);
    }

    void refuse(String key, String cause, String remedy) {
        report.accept(line(spellings.getOrDefault(key, key)), place(key) + ": " + cause, remedy);
    }

    /** Call once every section has been read. */
    void refuseUnknownKeys(Section root) {
        spellings.forEach((key, written) -> {
            if (!valid.contains(key)) {
                String what = toml.isTable(List.of(written)) ? "unknown section " : "unknown key ";
                String where = name.isEmpty() ? "" : " in [" + name + "]";
                report.accept(line(written), what + Words.quoted(written) + where, remedy(key, root));
            }
        });
        children.values().forEach(child -> child.refuseUnknownKeys(root));
    }

    private String remedy(String key, Section root) {
        List<String> homes = root.homesOf(key);
        if (!homes.isEmpty()) {
            return "it belongs " + Words.list(homes, "or");
        }
        return "the nearest valid one is '" + Words.nearest(key, valid).orElse("") + "'";
    }

    private List<String> homesOf(String key) {
        List<String> homes = new ArrayList<>();
        if (valid.contains(key)) {
            homes.add(name.isEmpty() ? "at the top level" : "in [" + name + "]");
        }
        children.values().forEach(child -> homes.addAll(child.homesOf(key)));
        return homes;
    }

    private String place(String key) {
        return name.isEmpty() ? key : "[" + name + "] " + key;
    }

    private int line(String written) {
        TomlPosition position = toml.inputPositionOf(List.of(written));
        return position == null ? 0 : position.line();
    }
}
