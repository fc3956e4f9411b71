package qboard.referee;

import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.hands.Gesture;
import qboard.variant.GameState;
import qboard.variant.Ply;
import qboard.variant.cat.Declaration;

/** What has been declared in words, and how that stands against what the hands declare. */
final class Spoken {
    /** A declaration that has cost the turn, and the game that this led to. */
    private record Forfeit(Declaration declaration, Game game) {}

    private final Match match;
    private Game game;
    private @Nullable Move capture;

    /** The pieces that have been in the air since before the words. */
    private long alreadyUp;

    private @Nullable Forfeit forfeit;

    Spoken(Match match) {
        this.match = match;
        this.game = match.shown();
    }

    void declare(Move declared, long nowMs) {
        game = match.shown();
        capture = declared;
        alreadyUp = match.hands().glance(nowMs).lifted();
    }

    void forfeited(Declaration declaration) {
        forfeit = new Forfeit(declaration, match.hands().announced());
    }

    /** Words are for one turn. They do not come back with their position. */
    void follow(long nowMs) {
        if (game != match.shown() || match.owed() != null || match.ending() != null || match.computersTurn()) {
            capture = null;
        }
        alreadyUp =
                capture == null ? 0 : alreadyUp & match.hands().glance(nowMs).lifted();
        if (forfeit != null && forfeit.game != match.shown()) {
            forfeit = null;
        }
    }

    /** Whether the record alone says all that there is to say. */
    boolean silent() {
        return capture == null && forfeit == null;
    }

    /** The capture declared in words, unless hands have declared something else since. */
    @Nullable
    Move over(Gesture gesture) {
        if (capture == null || game != match.shown()) {
            return null;
        }
        if (gesture instanceof Gesture.Invalid invalid) {
            return Squares.has(alreadyUp, invalid.attacker()) ? capture : null;
        }
        // For the same capture only the words can name the promotion.
        boolean outranked = gesture instanceof Gesture.Capture byHand
                && byHand.aim().touched()
                && byHand.move().squares() != capture.squares()
                && !Squares.has(alreadyUp, byHand.move().from());
        return outranked ? null : capture;
    }

    /**
     * Whether an invalid declaration belongs to the turn that has just passed: it was sent twice, or corrects the one
     * that cost that turn. The side to move has then declared nothing.
     */
    boolean late(Declaration declaration) {
        GameState state = match.shown().state();
        Ply last = match.shown().lastPly().orElse(null);
        if (last instanceof Ply.Forfeited) {
            return Squares.has(state.pieces(state.toMove().other()), declaration.from())
                    || (forfeit != null && forfeit.declaration.equals(declaration));
        }
        return last != null
                && last.attempted()
                        .filter(match.shown().previous().state()::needsToss)
                        .filter(tossed -> tossed.withoutPromotion().equals(declaration.move()))
                        .isPresent();
    }
}
