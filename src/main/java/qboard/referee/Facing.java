package qboard.referee;

import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.hands.Glance;
import qboard.hands.Hands;
import qboard.hands.Question;
import qboard.variant.Ply;

/**
 * Which way round the board is read. A game whose first lift is on the far side is read both ways, until the pieces fit
 * the usual one or a press chooses the other.
 */
final class Facing {
    private static final long FAR_SIDE = Squares.wholeRank(6) | Squares.wholeRank(7);

    /** Players who have got this far have the board the right way round. */
    private static final int PLIES_WATCHED = 6;

    private final BiPredicate<Game, Ply> permitted;
    private Settings settings;
    private Hands hands;
    private @Nullable Hands turned;
    private long sensed;

    Facing(GameRecord start, Settings settings, BiPredicate<Game, Ply> permitted) {
        this.permitted = permitted;
        this.settings = settings;
        this.sensed = settings.oriented(start.game().state().occupied());
        this.hands = new Hands(
                settings.timers(), settings.oriented(settings.ignored()), start.game(), start.owed(), permitted);
    }

    Hands hands() {
        return hands;
    }

    /** They live here because a press that turns the board changes one. */
    Settings settings() {
        return settings;
    }

    void discover(long occupied, long nowMs) {
        sensed = occupied;
        hands.discover(settings.oriented(occupied), nowMs);
    }

    void sense(long occupied, long nowMs) {
        if (turned == null && mayTurn() && (settings.oriented(sensed & ~occupied) & FAR_SIDE) != 0) {
            long ignored = Long.reverse(settings.oriented(settings.ignored()));
            turned = new Hands(settings.timers(), ignored, hands.announced(), null, permitted);
        }
        sensed = occupied;
        hands.sense(settings.oriented(occupied), nowMs);
        int plies = hands.recorded().length();
        if (hands.fit() || (plies > 0 && !hands.astray()) || plies > PLIES_WATCHED) {
            turned = null;
        } else if (turned != null) {
            turned.advanceTo(nowMs);
            turned.sense(Long.reverse(settings.oriented(occupied)), nowMs);
        }
    }

    private boolean mayTurn() {
        Game game = hands.announced();
        return game.length() == 0
                && game.state().occupied() == Squares.START
                && game.state().toMove() == Side.WHITE
                && settings.get(Setting.ORIENTATION) != Setting.Orientation.FIXED
                && hands.quiet();
    }

    /** The game was changed by other means, so the other reading is out of date. */
    void stopWatching() {
        turned = null;
    }

    /** The other reading, if it has a move and the pieces fit it. */
    private @Nullable Hands offer() {
        return turned != null && turned.fit() && turned.recorded().length() > 0 ? turned : null;
    }

    Glance glance(long nowMs) {
        Glance glance = hands.glance(nowMs);
        Hands offer = offer();
        return offer == null ? glance : glance.asking(new Question.Turn(offer.recorded()));
    }

    /** Reads the game the other way round, if it looks that way, and changes the settings to say so. */
    boolean turn() {
        Hands offer = offer();
        if (offer == null) {
            return false;
        }
        hands = offer;
        turned = null;
        settings = settings.with(
                Setting.ORIENTATION, settings.turned() ? Setting.Orientation.USUAL : Setting.Orientation.TURNED);
        return true;
    }

    /** If the orientation or the ignored squares have changed, the lights lead the pieces to the game as it now lies. */
    void follow(Settings changed, long nowMs) {
        boolean rereads = changed.turned() != settings.turned() || changed.ignored() != settings.ignored();
        settings = changed;
        if (rereads) {
            turned = null;
            hands = new Hands(
                    settings.timers(),
                    settings.oriented(settings.ignored()),
                    hands.announced(),
                    hands.owed(),
                    permitted);
            hands.discover(settings.oriented(sensed), nowMs);
        }
    }
}
