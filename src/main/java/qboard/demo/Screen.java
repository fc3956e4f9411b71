package qboard.demo;

import qboard.referee.Input;
import qboard.referee.Show;
import qboard.referee.View;

/** One thing that the stand does. Each event gives the screen to go on with, which is most often the same. */
interface Screen {
    /** The game as the screen shows it, and the words that go with it. */
    record Look(View view, Show.Sign sign) {}

    /** Someone has touched a piece or pushed the button down. */
    default Screen touched(long nowMs) {
        return this;
    }

    /** A square's sensor has changed, free of bounce. */
    default Screen sensed(Input.Edge edge, long nowMs) {
        return this;
    }

    /** The button was let go; {@code held} if it had been down for long. */
    default Screen pressed(boolean held, long nowMs) {
        return this;
    }

    /** Any other input: the board's state, or the answer to a wish. */
    default Screen take(Input input, long nowMs) {
        return this;
    }

    /** The settings or the bypassed squares have changed. */
    default Screen reconsider(long nowMs) {
        return this;
    }

    /** The squares that hold things up, and so may have a dead sensor. */
    default long suspects() {
        return 0;
    }

    /** Does whatever is due. */
    Screen advanceTo(long nowMs);

    long nextDeadlineMs();

    Look look();
}
