package qboard.referee;

import java.util.List;
import org.jspecify.annotations.Nullable;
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

    /** How far a mode that plays scenes has got with one; null for any other mode. */
    default Show.@Nullable Phase phase() {
        return null;
    }

    /** Whether the pieces are being led to the position shown, as a virtual board's may go by themselves. */
    default boolean setsUp() {
        return phase() == Show.Phase.SET_UP;
    }

    /** Whether it would take the command {@code hint} now. */
    default boolean canHint() {
        return false;
    }

    /** Whether it runs by itself, with nobody at the board. */
    default boolean unattended() {
        return false;
    }
}
