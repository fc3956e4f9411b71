package qboard.review;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.chess.Side;
import qboard.game.Game;
import qboard.variant.Ply;

/**
 * What one ply did to the mover's {@link Chances}: a choice, in cat perhaps a toss, and after tails a second choice.
 *
 * @param after the game that ends with it
 * @param before the mover's chances with the best choice
 * @param best the best choice; with the right capture, the ply with the best landing
 */
record Verdict(
        Game after,
        int before,
        Ply best,
        int choiceLoss,
        @Nullable Toss toss,
        boolean missedMate) {
    /**
     * The mover's chances on either side of the coin.
     *
     * @param tails with the best landing
     * @param bestLanding {@link qboard.chess.Squares#NONE} unless there was a landing to choose
     */
    record Toss(int heads, int tails, boolean fellHeads, int landingLoss, int bestLanding) {
        int mean() {
            return (heads + tails) / 2;
        }

        int luck() {
            return (fellHeads ? heads : tails) - mean();
        }
    }

    /** How bad a ply was, the worst first. */
    enum Grade {
        MISSED_MATE,
        BLUNDER,
        MISTAKE,
        INACCURACY
    }

    private static final int BLUNDER = Chances.of(0.20);
    private static final int MISTAKE = Chances.of(0.10);
    private static final int INACCURACY = Chances.of(0.05);

    Ply ply() {
        return after.lastPly().orElseThrow();
    }

    Side mover() {
        return after.state().toMove().other();
    }

    int loss() {
        return choiceLoss + (toss == null ? 0 : toss.landingLoss());
    }

    int luck() {
        return toss == null ? 0 : toss.luck();
    }

    /** Its loss; but a missed mate ranks with the blunders, even if the game stayed won. */
    int gravity() {
        return Math.max(loss(), missedMate ? BLUNDER : 0);
    }

    /** Empty for a ply that the search cannot tell from a good one. */
    Optional<Grade> grade() {
        if (missedMate) {
            return Optional.of(Grade.MISSED_MATE);
        }
        return loss() < INACCURACY
                ? Optional.empty()
                : Optional.of(loss() >= BLUNDER ? Grade.BLUNDER : loss() >= MISTAKE ? Grade.MISTAKE : Grade.INACCURACY);
    }
}
