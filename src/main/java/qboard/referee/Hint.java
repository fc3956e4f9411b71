package qboard.referee;

import qboard.chess.Squares;
import qboard.hands.Gesture;
import qboard.hands.Glance;
import qboard.variant.Ply;

/**
 * A good move or teleport for the person to move.
 *
 * @param whole whether the players are told where the piece goes, and not only which it is
 */
public record Hint(Ply ply, boolean whole) {
    public int from() {
        return ply.attempted().orElseThrow().from();
    }

    public int to() {
        return ply instanceof Ply.Teleported teleport
                ? teleport.landing()
                : ply.attempted().orElseThrow().to();
    }

    /** An empty square that is lit asks for a piece, so the piece's own goes dark once it is lifted. */
    Show.Light light(View view) {
        long squares = (Squares.bit(from()) & ~view.hands().lifted()) | (whole ? Squares.bit(to()) : 0);
        return new Show.Light(Show.Cue.SUGGESTED, givesWay(view) ? 0 : squares);
    }

    /** To a capture that a press would toss for and, where the lights say one thing at a time, to another piece's moves. */
    private boolean givesWay(View view) {
        Glance hands = view.hands();
        boolean merelyLifted = hands.gesture() instanceof Gesture.Capture capture
                && !capture.aim().touched();
        boolean anotherPiece = (hands.lifted()
                        & view.shown().state().pieces(view.shown().state().toMove())
                        & ~Squares.bit(from()))
                != 0;
        return (view.declared() != null && !merelyLifted)
                || (anotherPiece && view.settings().lamps().few());
    }
}
