package qboard.demo;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.text.Message;
import qboard.text.TextReader;

/**
 * One scene, lesson or puzzle, as its file describes it. docs/scenes.md gives the format.
 *
 * @param variant null for a game of whichever variant the stand plays
 * @param level the computer's, or 0 if people move both sides
 * @param turns the most moves that each side makes
 * @param solution the first moves that solve a puzzle; empty for any other scene
 * @param strict whether any move but the next step's is led back
 * @param coin the results that the tosses are fixed to, true for heads; empty if they are real
 * @param lines the file without its comments, for traces
 */
public record Script(
        String name,
        Message heading,
        Message invitation,
        @Nullable Variant variant,
        Game opening,
        int level,
        int turns,
        Goal goal,
        List<Step> steps,
        List<Reply> replies,
        List<Saying> closings,
        List<Move> solution,
        boolean strict,
        List<Boolean> coin,
        List<String> lines) {

    /** A scene of the first version. */
    public Script(
            String name,
            String title,
            String about,
            @Nullable Variant variant,
            Game opening,
            int level,
            int turns,
            Goal goal,
            List<Step> steps,
            String closing,
            List<String> lines) {
        this(
                name,
                Message.verbatim(title),
                Message.verbatim(about),
                variant,
                opening,
                level,
                turns,
                goal,
                steps,
                List.of(),
                Saying.always(closing),
                List.of(),
                false,
                List.of(),
                lines);
    }

    /** What ends a scene before its turns are used up. */
    public enum Goal {
        STEPS,
        TOSS,
        MATE,
        CAPTURES,
        SOLUTION
    }

    /** A move to suggest or, where {@code to} is {@link Squares#NONE}, a piece to lift; {@code after} follows it. */
    public record Step(int from, int to, Message instruction, Condition when, List<Saying> after) {
        public Step(int from, int to, Message instruction, String then) {
            this(from, to, instruction, Condition.ALWAYS, Saying.always(then));
        }

        public Step(int from, int to, String say, String then) {
            this(from, to, Message.verbatim(say), then);
        }

        public String say() {
            return instruction.text();
        }

        public String then() {
            return Saying.text(after);
        }

        boolean lifts() {
            return to == Squares.NONE;
        }

        boolean names(Move move) {
            return move.from() == from && move.to() == to;
        }

        /** As its line in the file begins. */
        String written() {
            return lifts() ? "lift " + Squares.name(from) : "try " + new Move(from, to);
        }
    }

    /** The other side's move once so many steps are made. */
    record Reply(int stepsMade, Move move, Condition when, List<Saying> after) {}

    public static Script read(String name, TextReader text) {
        return new ScriptReader(name, new ScriptLines(text)).read();
    }

    public String title() {
        return heading.text();
    }

    public String about() {
        return invitation.text();
    }

    public String closing() {
        return Saying.text(closings);
    }

    public boolean puzzle() {
        return !solution.isEmpty();
    }

    /** Where the scene begins at a stand whose own games are of this variant. */
    public Game start(Variant standard) {
        Game usual = Game.start(standard);
        return variant == null && usual.state().uncertain() ? usual : opening;
    }

    /** What its author should know, though the scene can be played. It takes a search. */
    public List<Message> warnings() {
        return StepSearch.unreached(this).stream()
                .map(step -> Message.of("scene.unreached", name, step.written()))
                .toList();
    }
}
