package qboard.demo;

/**
 * How a visitor is being helped with the move at hand.
 *
 * @param hints how many were asked for: the first shows the piece, and the second its move
 * @param refused whether the last thing tried was not the move that the scene wants
 * @param leadsBack whether its pieces have yet to go back
 */
record Guidance(int hints, boolean refused, boolean leadsBack) {
    static final Guidance NONE = new Guidance(0, false, false);
    static final int WHOLE_MOVE = 2;

    Guidance hinted() {
        return new Guidance(Math.min(hints + 1, WHOLE_MOVE), false, leadsBack);
    }

    Guidance refusing() {
        return new Guidance(hints, true, true);
    }

    Guidance arrived() {
        return new Guidance(hints, refused, false);
    }
}
