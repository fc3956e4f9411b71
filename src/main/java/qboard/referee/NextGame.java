package qboard.referee;

import qboard.chess.Squares;

/** When pieces in the starting pattern begin another game: after a result by themselves, and otherwise at a press. */
final class NextGame {
    private final Match match;

    /** When the set-up pieces will have rested, after a result. */
    private long setUpAtMs = Long.MAX_VALUE;

    /** When a game that a press has filed gives way to the next. */
    private long filedAtMs = Long.MAX_VALUE;

    NextGame(Match match) {
        this.match = match;
    }

    void sensed(long nowMs) {
        boolean setUp = match.ending() != null && match.hands().atStartingPattern();
        setUpAtMs = setUp ? nowMs + match.settings().timers().announceMs() : Long.MAX_VALUE;
    }

    long nextDeadlineMs() {
        return Math.min(setUpAtMs, filedAtMs);
    }

    /** Whether the next game is to begin now. */
    boolean due(long nowMs) {
        boolean due = nowMs >= filedAtMs || (nowMs >= setUpAtMs && match.ending() != null);
        if (nowMs >= nextDeadlineMs()) {
            cancel();
        }
        return due;
    }

    void cancel() {
        setUpAtMs = Long.MAX_VALUE;
        filedAtMs = Long.MAX_VALUE;
    }

    /** Acts on a press that asks for a new game. */
    boolean press(long nowMs) {
        // Tokens that have merely traded places look like the start, and there a press still asks for hints.
        boolean inPlay = match.ending() == null && match.shown().state().occupied() == Squares.START;
        boolean wanted = match.hands().atStartingPattern()
                && !(inPlay
                        && (match.shown().length() == 0 || match.shown().state().uncertain()));
        if (wanted) {
            // The store hears of a game only through a view, so a mended one must have a moment of its own.
            filedAtMs = nowMs + (match.undoTidying(nowMs) ? 1 : 0);
        }
        return wanted;
    }
}
