package qboard.demo;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.demo.ScriptLines.SceneKey;
import qboard.game.Computer;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.text.InputException;
import qboard.text.KeyLines;
import qboard.text.Message;
import qboard.text.Words;

/** Makes a scene of its file's lines. */
final class ScriptReader {
    // The most that the big screen can show at its size.
    static final int TITLE_LENGTH = 28;
    static final int INSTRUCTION_LENGTH = 70;
    static final int DETAIL_LENGTH = 140;

    private static final int MAX_TURNS = 40;
    private static final int USUAL_TURNS = 3;

    private final String name;
    private final ScriptLines lines;
    private final List<Script.Step> steps = new ArrayList<>();
    private final List<Script.Reply> replies = new ArrayList<>();

    ScriptReader(String name, ScriptLines lines) {
        this.name = name;
        this.lines = lines;
    }

    Script read() {
        Message title =
                lines.words(SceneKey.TITLE, TITLE_LENGTH).orElseThrow(() -> lines.lacks(SceneKey.TITLE, "My scene"));
        Optional<Variant> variant = lines.one(SceneKey.VARIANT, Variant::parse);
        Variant rules = variant.orElse(Variant.CAT);
        Game first =
                lines.one(SceneKey.FEN, fen -> playable(Game.start(rules, fen))).orElseGet(() -> Game.start(rules));
        Game opening =
                lines.one(SceneKey.MOVES, moves -> playable(first.play(moves))).orElse(first);
        int level = lines.one(SceneKey.OPPONENT, ScriptReader::level).orElse(1);
        readMoves(opening, level);
        List<Move> solution =
                lines.one(SceneKey.SOLUTION, value -> solution(value, opening)).orElse(List.of());
        Script.Goal goal = lines.one(SceneKey.GOAL, value -> goal(value, rules, solution))
                .orElse(
                        !solution.isEmpty()
                                ? Script.Goal.SOLUTION
                                : steps.isEmpty() ? Script.Goal.CAPTURES : Script.Goal.STEPS);
        boolean plain = goal == Script.Goal.CAPTURES && steps.isEmpty() && replies.isEmpty() && opening.length() == 0;
        if (variant.isEmpty() && !plain) {
            throw lines.lacks(SceneKey.VARIANT, "cat");
        }
        return new Script(
                name,
                title,
                lines.words(SceneKey.ABOUT, INSTRUCTION_LENGTH).orElse(Message.NONE),
                variant.orElse(null),
                opening,
                level,
                lines.one(SceneKey.TURNS, value -> number(value, MAX_TURNS, "")).orElse(USUAL_TURNS),
                goal,
                List.copyOf(steps),
                List.copyOf(replies),
                closings(goal),
                solution,
                lines.one(SceneKey.OTHER_MOVES, value -> is("refused", "welcome", value))
                        .orElse(false),
                lines.one(SceneKey.COIN, value -> coin(value, rules)).orElse(List.of()),
                lines.all().stream()
                        .map(line -> line.key() + " " + line.value())
                        .toList());
    }

    private void readMoves(Game opening, int level) {
        List<KeyLines.Line> told = lines.all().stream()
                .filter(line -> SceneKey.of(line).takesCondition() && SceneKey.of(line) != SceneKey.CLOSING)
                .toList();
        for (int index = 0; index < told.size(); ) {
            KeyLines.Line line = told.get(index);
            List<Saying> after = sayings(told.stream()
                    .skip(index + 1L)
                    .takeWhile(next -> SceneKey.of(next) == SceneKey.THEN)
                    .toList());
            if (SceneKey.of(line) == SceneKey.REPLY) {
                replies.add(lines.conditional(line, (when, move) -> reply(when, move, after, level)));
            } else {
                steps.add(step(line, after, opening));
            }
            index += 1 + after.size();
        }
    }

    private Script.Step step(KeyLines.Line line, List<Saying> after, Game opening) {
        Script.Step step = lines.conditional(line, (when, value) -> {
            if (SceneKey.of(line) == SceneKey.THEN) {
                throw new InputException("'then' has no step to follow", "put it after a 'try' or a 'lift'");
            }
            Script.Step read = step(SceneKey.of(line) == SceneKey.LIFT, beforeTheEnd(when), value, after);
            if (steps.isEmpty() && when.equals(Condition.ALWAYS) && !Steps.possible(read, opening.state())) {
                throw new InputException("the first step cannot be made where the scene begins", "correct its squares");
            }
            return read;
        });
        return new Script.Step(
                step.from(), step.to(), lines.words(line, step.say(), INSTRUCTION_LENGTH), step.when(), after);
    }

    private static Script.Step step(boolean lifts, Condition when, String value, List<Saying> after) {
        List<String> words = Words.split(value);
        String squares = words.get(0);
        if (words.size() < 2 || squares.length() != (lifts ? 2 : 4)) {
            throw new InputException("write it as in '" + (lifts ? "lift b5 Lift it" : "try g1f3 Make it jump") + "'");
        }
        return new Script.Step(
                Squares.parse(squares.substring(0, 2)),
                lifts ? Squares.NONE : Squares.parse(squares.substring(2)),
                Message.verbatim(value.substring(squares.length() + 1)),
                when,
                after);
    }

    private Script.Reply reply(Condition when, String move, List<Saying> after, int level) {
        if (level == 0) {
            throw new InputException("with 'opponent off' people make every move", "write 'try' in place of 'reply'");
        }
        return new Script.Reply(steps.size(), ScriptLines.move(move), beforeTheEnd(when), after);
    }

    private static Condition beforeTheEnd(Condition when) {
        if (when.asksForGoal()) {
            throw new InputException("no move follows a goal that is met", "use 'met' in a 'then' or a 'closing'");
        }
        return when;
    }

    private List<Saying> sayings(List<KeyLines.Line> alternatives) {
        List<Saying> sayings = new ArrayList<>();
        for (KeyLines.Line line : alternatives) {
            Map.Entry<Condition, String> said = lines.conditional(line, (when, text) -> {
                if (SceneKey.of(line) == SceneKey.THEN
                        && sayings.stream().map(Saying::when).anyMatch(Condition.ALWAYS::equals)) {
                    throw new InputException(
                            "the 'then' before this one is always said", "give that one a condition, or keep one");
                }
                return Map.entry(when, text);
            });
            sayings.add(new Saying(said.getKey(), lines.words(line, said.getValue(), DETAIL_LENGTH)));
        }
        return List.copyOf(sayings);
    }

    /** A closing with no condition waits for the goal. In version 1 that of a scene with steps was for going astray. */
    private List<Saying> closings(Script.Goal goal) {
        boolean anyEnding = goal == Script.Goal.CAPTURES || (goal == Script.Goal.STEPS && lines.ofFirstVersion());
        return sayings(lines.all().stream()
                        .filter(line -> SceneKey.of(line) == SceneKey.CLOSING)
                        .toList())
                .stream()
                .map(saying -> anyEnding || !saying.when().equals(Condition.ALWAYS)
                        ? saying
                        : new Saying(Condition.MET, saying.words()))
                .toList();
    }

    private static List<Move> solution(String value, Game opening) {
        List<Move> moves = Words.split(value).stream().map(ScriptLines::move).toList();
        for (Move move : moves) {
            if (opening.state().legalMoves().stream()
                    .map(Move::withoutPromotion)
                    .noneMatch(move::equals)) {
                throw new InputException(move + " cannot be played where the scene begins", "correct its squares");
            }
        }
        return moves;
    }

    private Script.Goal goal(String value, Variant variant, List<Move> solution) {
        Script.Goal goal = Words.choice(Script.Goal.class, value);
        if (goal == Script.Goal.TOSS) {
            requireTosses(variant, "choose another goal");
        }
        if (goal == Script.Goal.STEPS && steps.isEmpty()) {
            throw new InputException("the scene has no steps", "add a 'try', or choose another goal");
        }
        if (goal != Script.Goal.MATE && (goal == Script.Goal.SOLUTION) == solution.isEmpty()) {
            throw solution.isEmpty()
                    ? new InputException("the scene has no solution", "add one, or choose another goal")
                    : new InputException("a puzzle's goal is its solution, or mate", "take this line out");
        }
        return goal;
    }

    private static List<Boolean> coin(String value, Variant variant) {
        requireTosses(variant, "take this line out");
        return Words.split(value).stream()
                .map(side -> is("heads", "tails", side))
                .toList();
    }

    private static void requireTosses(Variant variant, String remedy) {
        if (!variant.hasTosses()) {
            throw new InputException("only cat has tosses", remedy);
        }
    }

    private static boolean is(String yes, String no, String word) {
        return Words.choice(List.of(yes, no), word).equals(yes);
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
}
