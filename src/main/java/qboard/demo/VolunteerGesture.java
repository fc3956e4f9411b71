package qboard.demo;

import qboard.chess.Squares;
import qboard.referee.Input;

/**
 * What the hands have done since the button went down. The gesture is two corner squares touched. A piece may be picked
 * up for each, and put down anywhere afterwards; anything more is mashing or tidying.
 */
final class VolunteerGesture {
    private long corners;
    private boolean fetched;
    private boolean putAway;
    private boolean spoilt;

    void sensed(Input.Edge edge) {
        if (Squares.has(Squares.CORNERS, edge.square())) {
            corners |= Squares.bit(edge.square());
            fetched = false;
        } else if (edge.occupied()) {
            spoilt |= putAway || !twoCorners();
            putAway = true;
        } else {
            spoilt |= fetched || twoCorners();
            fetched = true;
        }
    }

    boolean made() {
        return twoCorners() && !spoilt;
    }

    private boolean twoCorners() {
        return Long.bitCount(corners) > 1;
    }
}
