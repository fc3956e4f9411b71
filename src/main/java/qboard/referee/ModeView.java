package qboard.referee;

import java.util.List;
import qboard.game.GameRecord;

/** What a mode other than play adds to a view. The lights, the loop, the store and the trace know no more of it. */
public interface ModeView {
    /** The players' game and settings, which wait until the mode is left. */
    GameRecord kept();

    Settings keptSettings();

    /** What the sensors read, which need have nothing to do with the game shown. */
    long occupied();

    List<Show.Light> cues();

    /** Whether the lights follow the view's game, and not the cues alone. */
    boolean showsGame();

    /** Whether it runs by itself, with nobody at the board. */
    default boolean unattended() {
        return false;
    }
}
