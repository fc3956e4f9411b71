package qboard.referee;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.chess.Side;
import qboard.game.Clocks;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.Seats;
import qboard.game.TimeControl;
import qboard.text.InputException;

/** Runs the clocks of one game, if it has any. */
final class GameClock {

    private @Nullable Clocks clocks;
    private Game game;
    private long leftAtTurnMs;
    private int incrementsPaid;

    GameClock(@Nullable Clocks clocks, Game game) {
        this.clocks = clocks;
        this.game = game;
        this.leftAtTurnMs = clocks == null ? 0 : clocks.leftMs(game.state().toMove(), 0);
        this.incrementsPaid = game.length();
    }

    static GameClock fresh(Optional<TimeControl> control, Game game) {
        return new GameClock(control.map(Clocks::fresh).orElse(null), game);
    }

    @Nullable
    Clocks clocks() {
        return clocks;
    }

    Optional<TimeControl> control() {
        return Optional.ofNullable(clocks).map(Clocks::control);
    }

    /** The result, if a flag has fallen. */
    Optional<Ending> flagFall(Game shown, long nowMs) {
        Side flagged = clocks == null ? null : clocks.running();
        if (clocks == null || flagged == null || clocks.leftMs(flagged, nowMs) > 0) {
            return Optional.empty();
        }
        return Optional.of(Ending.onTime(shown.state(), flagged));
    }

    void run(Game shown, boolean running, Seats seats, long nowMs) {
        Clocks now = clocks;
        if (now == null) {
            return;
        }
        if (shown != game) {
            // What the computer spent on a move that is taken back or changed was not its choice.
            if (!seats.at(game.state().toMove()).isPerson() && !shown.continues(game)) {
                now = now.withLeft(game.state().toMove(), leftAtTurnMs, nowMs);
            }
            // Paid once for each ply number, so that taking back and moving again earns nothing.
            for (; incrementsPaid < shown.length(); incrementsPaid++) {
                now = now.withIncrement(shown.upTo(incrementsPaid).state().toMove());
            }
            game = shown;
            now = now.withPause(false);
            leftAtTurnMs = now.leftMs(shown.state().toMove(), nowMs);
        }
        clocks = now.run(running && !now.paused() ? shown.state().toMove() : null, nowMs);
    }

    /** They stand until they are resumed, or the game changes. */
    void pause(boolean stand) {
        clocks = require().withPause(stand);
    }

    boolean paused() {
        return clocks != null && clocks.paused();
    }

    void add(Side side, long ms, long nowMs) {
        set(side, require().leftMs(side, nowMs) + ms, nowMs);
    }

    void set(Side side, long leftMs, long nowMs) {
        clocks = require().withLeft(side, leftMs, nowMs);
    }

    private Clocks require() {
        if (clocks == null) {
            throw InputException.of("refused.no-clocks");
        }
        return clocks;
    }

    boolean lowTime(long nowMs) {
        return clocks != null && nowMs >= clocks.whenLeft(Clocks.LOW_MS);
    }

    long nextDeadlineMs(long nowMs) {
        return clocks == null ? Long.MAX_VALUE : clocks.whenLeft(lowTime(nowMs) ? 0 : Clocks.LOW_MS);
    }
}
