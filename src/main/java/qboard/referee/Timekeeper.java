package qboard.referee;

import qboard.chess.Side;
import qboard.game.Clocks;
import qboard.game.Game;

/** Decides whose time runs in a match, and when a flag has fallen. */
record Timekeeper(Match match) {
    void runClocks(boolean playable, long nowMs) {
        GameClock clock = match.clock();
        Game shown = match.shown();
        Clocks clocks = clock.clocks();
        // Each board judges its own player's time, so the other's only runs down here.
        Side peer = match.linked() ? match.seats().remote().orElseThrow() : null;
        boolean spent = peer != null && clocks != null && match.computersTurn() && clocks.leftMs(peer, nowMs) == 0;
        if (match.ending() == null && clocks != null && clocks.running() != peer) {
            clock.flagFall(shown, nowMs).ifPresent(ending -> match.end(ending, nowMs));
        }
        boolean running = match.ending() == null
                && playable
                && !match.hands().guiding()
                && shown.length() > 0
                && match.proposals().ply() == null
                && !match.promotionWait().lasts()
                && !remoteCaptureWaits()
                && match.proposals().failure().isEmpty()
                && match.tossing() == null
                && !spent;
        clock.run(shown, running, match.seats(), nowMs);
    }

    boolean paused() {
        return match.ending() == null && match.clock().paused();
    }

    /** A won toss is in the record before anyone has moved the pieces for it. */
    private boolean remoteCaptureWaits() {
        return match.hands().afterToss()
                && match.seats().at(match.shown().previous().state().toMove()).isRemote()
                && (match.hands().astray() || match.hands().tossSettling());
    }
}
