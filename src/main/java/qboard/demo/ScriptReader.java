package qboard.demo;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import qboard.chess.Squares;
import qboard.game.Computer;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.text.InputException;
import qboard.text.KeyLines;
import qboard.text.TextReader;
import qboard.text.Words;

/** Reads a scene file: a key and its value on each line. */
final class ScriptReader {
    static final int VERSION = 1;

    private static final int MAX_LINES = 200;
    private static final int MAX_LINE_LENGTH = 2_000;
    private static final int MAX_TURNS = 40;
    private static final int USUAL_TURNS = 3;

    // The most that the big screen can show at its size.
    private static final int TITLE_LENGTH = 28;
    private static final int INSTRUCTION_LENGTH = 70;
    private static final int DETAIL_LENGTH = 140;

    private enum Key {
        VERSION,
        TITLE,
        ABOUT,
        VARIANT,
        FEN,
        MOVES,
        OPPONENT,
        TURNS,
        GOAL,
        CLOSING,
        LIFT,
        TRY,
        THEN;

        boolean recurs() {
            return compareTo(LIFT) >= 0;
        }
    }

    private final String name;
    private final TextReader text;
    private final KeyLines lines;

    ScriptReader(String name, TextReader text) {
        this.name = name;
        this.text = text;
        this.lines = new KeyLines(
                text.name(),
                "scene",
                VERSION,
                key -> Words.choice(Key.class, key).recurs());
    }

    Script read() {
        KeyLines.read(text, MAX_LINE_LENGTH, this::add);
        return script();
    }

    private void add(int number, List<String> words) {
        if (number > MAX_LINES) {
            throw new InputException("a scene may have " + MAX_LINES + " lines", "shorten it");
        }
        if (words.isEmpty() || words.get(0).startsWith("#")) {
            return;
        }
        Key key = Words.choice(Key.class, words.get(0));
        if (words.size() == 1) {
            throw new InputException("'" + Words.id(key) + "' has no value", "give one, or take the line out");
        }
        lines.add(KeyLines.Line.of(number, words.stream().map(Words::printable).toList()));
    }

    private Script script() {
        if (one(Key.VERSION, value -> value).isEmpty()) {
            throw lines.lacks("version", String.valueOf(VERSION));
        }
        String title = one(Key.TITLE, value -> fitting(value, TITLE_LENGTH))
                .orElseThrow(() -> lines.lacks("title", "My scene"));
        Optional<Variant> variant = one(Key.VARIANT, Variant::parse);
        Variant rules = variant.orElse(Variant.CAT);
        Game first = one(Key.FEN, fen -> playable(Game.start(rules, fen))).orElseGet(() -> Game.start(rules));
        Game opening = one(Key.MOVES, moves -> playable(first.play(moves))).orElse(first);
        List<Script.Step> steps = steps(opening);
        Script.Goal goal = one(Key.GOAL, value -> goal(value, rules, steps))
                .orElse(steps.isEmpty() ? Script.Goal.CAPTURES : Script.Goal.STEPS);
        if (variant.isEmpty() && (goal != Script.Goal.CAPTURES || !steps.isEmpty() || opening.length() > 0)) {
            throw lines.lacks("variant", "cat");
        }
        return new Script(
                name,
                title,
                one(Key.ABOUT, value -> fitting(value, INSTRUCTION_LENGTH)).orElse(""),
                variant.orElse(null),
                opening,
                one(Key.OPPONENT, ScriptReader::level).orElse(1),
                one(Key.TURNS, value -> number(value, MAX_TURNS, "")).orElse(USUAL_TURNS),
                goal,
                steps,
                one(Key.CLOSING, value -> fitting(value, DETAIL_LENGTH)).orElse(""),
                lines.all().stream()
                        .map(line -> line.key() + " " + line.value())
                        .toList());
    }

    private List<Script.Step> steps(Game opening) {
        List<Script.Step> steps = new ArrayList<>();
        for (KeyLines.Line line : lines.all()) {
            Key key = Words.choice(Key.class, line.key());
            if (key == Key.THEN) {
                Script.Step followed = lines.parsed(line, value -> followed(steps, value));
                steps.set(steps.size() - 1, followed);
            } else if (key.recurs()) {
                Script.Step step = lines.parsed(line, value -> step(key, value));
                if (steps.isEmpty() && !Steps.possible(step, opening.state())) {
                    throw new InputException(
                                    "the first step cannot be made where the scene begins", "correct its squares")
                            .at(text.name(), line.number());
                }
                steps.add(step);
            }
        }
        return List.copyOf(steps);
    }

    private static Script.Step step(Key key, String value) {
        List<String> words = Words.split(value);
        String squares = words.get(0);
        boolean lifts = key == Key.LIFT;
        if (words.size() < 2 || squares.length() != (lifts ? 2 : 4)) {
            throw new InputException("write it as in '" + (lifts ? "lift b5 Lift it" : "try g1f3 Make it jump") + "'");
        }
        return new Script.Step(
                Squares.parse(squares.substring(0, 2)),
                lifts ? Squares.NONE : Squares.parse(squares.substring(2)),
                fitting(value.substring(squares.length() + 1), INSTRUCTION_LENGTH),
                "");
    }

    private static Script.Step followed(List<Script.Step> steps, String then) {
        if (steps.isEmpty() || !steps.get(steps.size() - 1).then().isEmpty()) {
            throw new InputException("'then' has no step to follow", "put one 'then' after a 'try' or a 'lift'");
        }
        Script.Step last = steps.get(steps.size() - 1);
        return new Script.Step(last.from(), last.to(), last.say(), fitting(then, DETAIL_LENGTH));
    }

    private static Script.Goal goal(String value, Variant variant, List<Script.Step> steps) {
        Script.Goal goal = Words.choice(Script.Goal.class, value);
        if (goal == Script.Goal.TOSS && !variant.hasTosses()) {
            throw new InputException("only cat has tosses", "choose another goal");
        }
        if (goal == Script.Goal.STEPS && steps.isEmpty()) {
            throw new InputException("the scene has no steps", "add a 'try', or choose another goal");
        }
        return goal;
    }

    private static Game playable(Game game) {
        game.ending().ifPresent(ending -> {
            throw new InputException("the game is over before the scene begins (" + ending + ")", "begin earlier");
        });
        return game;
    }

    private static int level(String value) {
        return value.equalsIgnoreCase("off") ? 0 : number(value, Computer.LEVELS, ", or off");
    }

    private static int number(String value, int most, String otherwise) {
        if (!value.matches("[1-9][0-9]?") || Integer.parseInt(value) > most) {
            throw new InputException(Words.quoted(value) + " is out of range", "give 1 to " + most + otherwise);
        }
        return Integer.parseInt(value);
    }

    private static String fitting(String value, int most) {
        if (value.length() > most) {
            throw new InputException(
                    "the screen has room for " + most + " characters here, not " + value.length(), "shorten the text");
        }
        return value;
    }

    private <T> Optional<T> one(Key key, Function<String, T> parser) {
        return lines.one(Words.id(key), parser);
    }
}
