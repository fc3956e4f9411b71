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
 * One scene, as its file describes it. docs/events.md gives the format.
 *
 * @param variant null for a game of whichever variant the stand plays
 * @param level the computer's, or 0 if people move both sides
 * @param turns the most moves that each side makes
 * @param lines the file without its comments, for traces
 */
public record Script(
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

    /** What ends a scene before its turns are used up. */
    public enum Goal {
        STEPS,
        TOSS,
        MATE,
        CAPTURES
    }

    /** A move to suggest or, where {@code to} is {@link Squares#NONE}, a piece to lift; {@code then} follows it. */
    public record Step(int from, int to, Message instruction, String then) {
        public Step(int from, int to, String say, String then) {
            this(from, to, Message.verbatim(say), then);
        }

        public String say() {
            return instruction.text();
        }

        boolean lifts() {
            return to == Squares.NONE;
        }

        boolean names(Move move) {
            return move.from() == from && move.to() == to;
        }
    }

    public static Script read(String name, TextReader text) {
        return new ScriptReader(name, text).read();
    }

    /** Where the scene begins at a stand whose own games are of this variant. */
    public Game start(Variant standard) {
        Game usual = Game.start(standard);
        return variant == null && usual.state().uncertain() ? usual : opening;
    }
}
