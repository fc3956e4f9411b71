package qboard.app;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import qboard.demo.Repertoire;
import qboard.demo.Script;
import qboard.text.InputException;
import qboard.text.TextReader;
import qboard.text.Words;

/** The scenes that an organiser has put in a folder, and what is wrong with those that cannot be used. */
public record SceneFiles(Repertoire repertoire, List<String> faults) {
    private static final int MAX_FILES = 100;

    /** Editors and downloads often add {@code .txt}. */
    private static final Pattern SCENE_FILE = Pattern.compile("(?i)([^.].*)\\.scene(\\.txt)?");

    /** Never fails, and a folder that is not there holds no scenes. */
    public static SceneFiles read(Path folder) {
        Repertoire repertoire = Repertoire.BUILT_IN;
        List<String> faults = new ArrayList<>();
        for (Path file : files(folder, faults)) {
            try {
                repertoire = add(repertoire, file);
            } catch (InputException e) {
                faults.add(String.valueOf(e.getMessage()));
            }
        }
        return new SceneFiles(repertoire, List.copyOf(faults));
    }

    private static List<Path> files(Path folder, List<String> faults) {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> all = Files.list(folder)) {
            List<Path> files = all.filter(file ->
                            SCENE_FILE.matcher(file.getFileName().toString()).matches())
                    .limit(MAX_FILES + 1)
                    .sorted()
                    .toList();
            if (files.size() <= MAX_FILES) {
                return files;
            }
            faults.add(folder + ": it holds more than " + MAX_FILES + " scenes, so none is read; keep those you need");
        } catch (IOException | UncheckedIOException e) {
            faults.add(folder + ": it cannot be listed; make it a folder that qboard may read");
        }
        return List.of();
    }

    private static Repertoire add(Repertoire repertoire, Path file) {
        String stem = SCENE_FILE.matcher(file.getFileName().toString()).replaceFirst("$1");
        String name = Words.lower(stem).replaceAll("[^\\p{L}\\p{N}]+", "-");
        if (!Files.isRegularFile(file)) {
            throw new InputException("it is no ordinary file", "take it out").at(file.toString());
        }
        if (repertoire.added().stream().anyMatch(script -> script.name().equals(name))) {
            throw new InputException("another scene is called " + name, "rename one").at(file.toString());
        }
        Script script;
        try (TextReader text = TextReader.open(file)) {
            script = Script.read(name, text);
        }
        try {
            return repertoire.with(script);
        } catch (InputException e) {
            throw e.at(file.toString());
        }
    }
}
