package qboard.demo;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Seats;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.text.Message;
import qboard.variant.Ply;

/** How a scene ended, held on the screen and the lights for a while. */
final class ClosingScreen implements Screen {
    /** A hand that is still mashing must not skip the ending. */
    private static final int DEAF_MS = 2_000;

    private final SceneContext context;
    private final View last;
    private final SceneContext.Sequel sequel;
    private final Show.Sign sign;
    private final long beganMs;

    ClosingScreen(SceneContext context, Steps steps, View last, long nowMs) {
        this.context = context;
        this.last = last;
        this.beganMs = nowMs;
        Game game = last.shown();
        Script script = steps.script();
        boolean met = steps.met(game);
        sequel = context.ended(script, met);
        // Among tokens green means a bishop, and what they have settled to is the reward.
        boolean plain = game.state().uncertain() || (script.puzzle() && !met);
        long rim = plain ? 0 : Squares.BACK_RANKS | Squares.FILE_A | Squares.FILE_H;
        sign = new Show.Sign(
                Show.Phase.FINALE,
                sequel.invitation(),
                headline(steps, game, last.record().ending()),
                steps.closing(game),
                List.of(new Show.Light(Show.Cue.WELL_DONE, rim & ~game.state().occupied())));
    }

    static Message headline(Steps steps, Game game, @Nullable Ending ending) {
        Script script = steps.script();
        Side winner = ending == null || ending.cause() != Ending.Cause.CHECKMATE ? null : ending.winner();
        Ply ply = game.lastPly().orElse(null);
        if (winner != null) {
            return ply instanceof Ply.Teleported
                    ? Message.of("closing.teleport-mate", wins(winner, steps))
                    : Message.of("closing.mate", wins(winner, steps));
        }
        if (script.goal() == Script.Goal.TOSS && steps.met(game)) {
            return ply instanceof Ply.Played
                    ? Message.of("closing.heads")
                    : ply instanceof Ply.Teleported ? Message.of("closing.tails") : Message.of("closing.blocked");
        }
        if (script.puzzle()) {
            return steps.met(game) ? Message.of("closing.solved") : Message.of("closing.unsolved");
        }
        if (ending != null) {
            return ending.message();
        }
        if (script.goal() != Script.Goal.CAPTURES) {
            return steps.met(game) && !steps.skipped(game)
                    ? Message.of("closing.done")
                    : Message.of("closing.well-played");
        }
        int white = steps.captures(Side.WHITE, game);
        int black = steps.captures(Side.BLACK, game);
        return white == black
                ? Message.of("closing.level", white)
                : Message.of(
                        "closing.score",
                        wins(white > black ? Side.WHITE : Side.BLACK, steps),
                        Math.max(white, black),
                        Math.min(white, black));
    }

    private static Message wins(Side side, Steps steps) {
        return steps.script().level() == 0
                ? Message.of("closing.wins", side.label())
                : side == steps.visitor() ? Message.of("closing.you-win") : Message.of("closing.computer-wins");
    }

    @Override
    public Screen pressed(boolean held, long nowMs) {
        return nowMs < beganMs + DEAF_MS ? this : sequel.screen().apply(nowMs);
    }

    @Override
    public Screen advanceTo(long nowMs) {
        return nowMs < nextDeadlineMs() ? this : sequel.screen().apply(nowMs);
    }

    @Override
    public long nextDeadlineMs() {
        return sequel.afterMs() == Long.MAX_VALUE ? Long.MAX_VALUE : beganMs + sequel.afterMs();
    }

    @Override
    public Look look() {
        GameRecord played = last.record();
        GameRecord record = new GameRecord(0, Seats.PEOPLE, last.shown(), null, played.tosses(), played.ending(), null);
        return new Look(
                Views.of(record, null, null, last.change(), last.flip(), Wish.NOTHING, context.settings()), sign);
    }
}
