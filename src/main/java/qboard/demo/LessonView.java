package qboard.demo;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qboard.game.GameRecord;
import qboard.referee.ModeView;
import qboard.referee.Settings;
import qboard.referee.Show;

/**
 * What a lesson or a puzzle adds to a view.
 *
 * @param script null until one is chosen
 * @param solved whether it has just ended with its goal met
 */
public record LessonView(
        @Nullable Script script,
        @Nullable Script next,
        Show.Sign sign,
        boolean solved,
        boolean setsUp,
        long occupied,
        GameRecord kept,
        Settings keptSettings)
        implements ModeView {
    /** The source of a toss whose result the lesson gives. */
    public static final String FIXED_COIN = "fixed";

    public boolean coinIsFixed() {
        return script != null && !script.coin().isEmpty();
    }

    @Override
    public List<Show.Light> cues() {
        return sign.lights();
    }

    @Override
    public boolean showsGame() {
        return sign.phase().showsGame();
    }

    @Override
    public boolean canHint() {
        return sign.phase() == Show.Phase.PLAY;
    }

    @Override
    public Show.Phase phase() {
        return sign.phase();
    }
}
