package qboard.referee;

import qboard.game.Game;

/** The computer does not answer a promotion at once, since a press may still choose another piece. */
final class PromotionWait {
    private static final int REST_MS = 4_000;

    private final Match match;
    private Game seen;
    private long untilMs = Long.MAX_VALUE;

    PromotionWait(Match match) {
        this.match = match;
        this.seen = match.shown();
    }

    boolean lasts() {
        return untilMs != Long.MAX_VALUE;
    }

    /** After a won toss the pieces have yet to be swapped, and no press counts until they are. */
    void piecesMoved(long nowMs) {
        untilMs = lasts() ? nowMs + REST_MS : untilMs;
    }

    void follow(long nowMs) {
        if (seen != match.shown()) {
            seen = match.shown();
            untilMs = nowMs + REST_MS;
        }
        boolean awaited = match.computersTurn()
                && match.seats().remote().isEmpty()
                && match.proposals().ply() == null;
        if (nowMs >= untilMs || !awaited || !match.hands().promotionOpen()) {
            untilMs = Long.MAX_VALUE;
        }
    }

    long nextDeadlineMs() {
        return untilMs;
    }
}
