package qboard.diag.bench;

import java.util.List;
import java.util.function.Function;
import qboard.board.Frame;

/** What an instruction asks for, in a form that simulated hands can follow. */
public sealed interface Request {
    /** Pieces on just these squares, taken in turn from a list of pieces named by their starting squares. */
    record Arrange(long squares, List<Integer> pieces) implements Request {}

    /** One piece, on whichever square is lit. */
    record CoverLight() implements Request {}

    record PressButton() implements Request {}

    /** A question, with the answer that someone who saw these lights would give. */
    record Answer(Function<Frame, String> onSeeing) implements Request {}

    /** Try every square, in no hurry. */
    record Wander() implements Request {}
}
