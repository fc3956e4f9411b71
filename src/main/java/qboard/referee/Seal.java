package qboard.referee;

import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.game.Game;
import qboard.hands.Glance;
import qboard.hands.Hands;

/**
 * Against another board a move cannot stay open, since it is answered elsewhere. It is sealed once it has rested, and
 * from then on no piece changes it.
 */
final class Seal {
    /** Longer than any slide or second thought. */
    private static final int REST_MS = 2_000;

    /** A press may still choose the promotion, or another reading. */
    private static final int ASKING_MS = 6_000;

    private static final int RETRY_MS = 500;

    private Game game;
    private long dueMs = Long.MAX_VALUE;
    private @Nullable Move tossing;

    Seal(Game game) {
        this.game = game;
    }

    Game game() {
        return game;
    }

    boolean isOpen() {
        return dueMs != Long.MAX_VALUE;
    }

    void close(Game sealed) {
        game = sealed;
        dueMs = Long.MAX_VALUE;
        tossing = null;
    }

    void closeForToss(Game sealed, Move capture) {
        close(sealed);
        tossing = capture;
    }

    /** The capture that this side has pressed for. No other move is read meanwhile. */
    @Nullable
    Move tossing() {
        return tossing;
    }

    /** The hands have announced another game. */
    void open(Hands hands, long nowMs) {
        Glance glance = hands.glance(nowMs);
        dueMs = nowMs + (glance.promotionOpen() || glance.rivals() != 0 ? ASKING_MS : REST_MS);
    }

    /** Whether the game is to be sealed now. */
    boolean isDue(Hands hands, long nowMs) {
        if (nowMs < dueMs) {
            return false;
        }
        dueMs = nowMs + RETRY_MS;
        return hands.guiding() || !(hands.astray() || hands.holding(nowMs));
    }

    long nextDeadlineMs() {
        return dueMs;
    }
}
