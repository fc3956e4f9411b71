package qboard.demo;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import qboard.text.InputException;
import qboard.text.KeyLines;
import qboard.text.TextReader;
import qboard.text.Words;

/** The lessons and then the puzzles, in the order in which they are taken. */
public final class Course {
    private static final int MAX_LINE_LENGTH = 200;

    /** Read when it is first asked for, which most runs never do. */
    private static final List<Script> LESSONS = read("lessons/");

    private static final List<Script> PUZZLES = read("puzzles/");
    private static final List<Script> ALL =
            Stream.concat(LESSONS.stream(), PUZZLES.stream()).toList();

    private Course() {}

    private static List<Script> read(String folder) {
        List<String> names = new ArrayList<>();
        Repertoire.resource(folder + "index.txt").ifPresent(index -> {
            try (TextReader text = index) {
                KeyLines.read(text, MAX_LINE_LENGTH, (number, words) -> {
                    if (!words.isEmpty() && !words.get(0).startsWith("#")) {
                        names.add(words.get(0));
                    }
                });
            }
        });
        return names.stream().map(name -> Repertoire.builtIn(folder, name)).toList();
    }

    public static List<Script> all() {
        return ALL;
    }

    static List<Script> lessons() {
        return LESSONS;
    }

    static List<Script> puzzles() {
        return PUZZLES;
    }

    static Script named(String name) {
        return ALL.stream()
                .filter(script -> script.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> InputException.of(
                        "lesson.unknown",
                        Words.quoted(name),
                        Words.nearest(name, ALL.stream().map(Script::name).toList())
                                .orElseThrow()));
    }

    public static Optional<Script> after(Script script) {
        return ALL.stream()
                .dropWhile(other -> !other.name().equals(script.name()))
                .skip(1)
                .findFirst();
    }
}
