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
import qboard.text.Message;
import qboard.text.TextReader;
import qboard.text.Words;

/**
 * The scenes that an organiser has put in a folder, and what is wrong with them.
 *
 * @param faults for the log, with whole paths
 * @param warnings the same for the big screen, which has room for a file's name only
 */
public record SceneFiles(Repertoire repertoire, List<String> faults, List<Message> warnings) {
    private static final int MAX_FILES = 100;

    /** Editors and downloads often add {@code .txt}. */
    private static final Pattern SCENE_FILE = Pattern.compile("(?i)([^.].*)\\.scene(\\.txt)?");

    private static final Pattern NEAR_ENDING = Pattern.compile("(?i).*\\.s[cz]en.*");

    /** Hidden files, an editor's copies, and scenes that were put aside on purpose. */
    private static final Pattern SET_ASIDE = Pattern.compile("(?i)[.#~].*|.*(~|\\.(bak|old|orig|off|swp))");

    private static final Pattern VERSION_LINE = Pattern.compile("(?im)^\\h*version\\h+[0-9]+\\h*$");

    /** Enough for the comments above a scene's version. */
    private static final int OPENING_LENGTH = 1_000;

    public SceneFiles(Repertoire repertoire, List<String> faults) {
        this(repertoire, faults, faults.stream().map(Message::verbatim).toList());
    }

    /** Never fails, and a folder that is not there holds no scenes. */
    public static SceneFiles read(Path folder) {
        try {
            return Files.exists(folder) ? readAll(folder) : new SceneFiles(Repertoire.BUILT_IN, List.of());
        } catch (InputException e) {
            return none(folder, e);
        }
    }

    /** A folder that was asked for by name must be there. */
    static SceneFiles readNamed(Path folder) {
        return Files.exists(folder) ? read(folder) : none(folder, InputException.of("scene-file.no-folder"));
    }

    private static SceneFiles none(Path folder, InputException why) {
        return new SceneFiles(
                Repertoire.BUILT_IN,
                List.of(why.at(folder.toString()).getMessage()),
                List.of(why.at(name(folder)).message()));
    }

    private static SceneFiles readAll(Path folder) {
        Repertoire repertoire = Repertoire.BUILT_IN;
        List<Message> warnings = new ArrayList<>();
        for (Path file : files(folder)) {
            try {
                repertoire = add(repertoire, file);
            } catch (InputException e) {
                warnings.add(e.message());
            }
        }
        String path = folder + folder.getFileSystem().getSeparator();
        List<Message> doubts = repertoire.added().stream()
                .flatMap(script -> script.warnings().stream())
                .toList();
        return new SceneFiles(
                repertoire,
                Stream.concat(
                                warnings.stream().map(warning -> path + warning.text()),
                                doubts.stream().map(Message::text))
                        .toList(),
                Stream.concat(warnings.stream(), doubts.stream()).toList());
    }

    /** Those that are scenes, and those that were meant to be. */
    private static List<Path> files(Path folder) {
        try (Stream<Path> listed = Files.list(folder)) {
            List<Path> all = listed.sorted().toList();
            List<Path> scenes = all.stream().filter(SceneFiles::namedAsScene).toList();
            if (scenes.size() > MAX_FILES) {
                throw InputException.of("scene-file.too-many", MAX_FILES);
            }
            Stream<Path> nearMisses = all.stream()
                    .filter(file -> !namedAsScene(file))
                    .limit(MAX_FILES)
                    .filter(SceneFiles::meantAsScene);
            return Stream.concat(scenes.stream(), nearMisses).toList();
        } catch (IOException | UncheckedIOException e) {
            throw InputException.of("scene-file.unlisted");
        }
    }

    private static boolean namedAsScene(Path file) {
        return SCENE_FILE.matcher(name(file)).matches();
    }

    private static boolean meantAsScene(Path file) {
        return Files.isRegularFile(file)
                && !SET_ASIDE.matcher(name(file)).matches()
                && (NEAR_ENDING.matcher(name(file)).matches() || beginsAsScene(file));
    }

    private static boolean beginsAsScene(Path file) {
        try (TextReader text = open(file)) {
            return VERSION_LINE.matcher(text.peekAhead(OPENING_LENGTH)).find();
        } catch (InputException unreadable) {
            return false;
        }
    }

    /** The place of any fault begins with the file's name. */
    private static Repertoire add(Repertoire repertoire, Path file) {
        if (!namedAsScene(file)) {
            throw InputException.of("scene-file.ending").at(name(file));
        }
        String stem = SCENE_FILE.matcher(name(file)).replaceFirst("$1");
        String name = Words.lower(stem).replaceAll("[^\\p{L}\\p{N}]+", "-");
        if (!Files.isRegularFile(file)) {
            throw InputException.of("scene-file.odd").at(name(file));
        }
        if (repertoire.added().stream().anyMatch(script -> script.name().equals(name))) {
            throw InputException.of("scene-file.twice", name).at(name(file));
        }
        Script script;
        try (TextReader text = open(file)) {
            script = Script.read(name, text);
        }
        try {
            return repertoire.with(script);
        } catch (InputException e) {
            throw e.at(name(file));
        }
    }

    private static TextReader open(Path file) {
        try {
            return new TextReader(name(file), Files.newInputStream(file));
        } catch (IOException e) {
            throw InputException.of("scene-file.unreadable").at(name(file));
        }
    }

    private static String name(Path file) {
        return Words.printable(String.valueOf(file.getFileName()));
    }
}
