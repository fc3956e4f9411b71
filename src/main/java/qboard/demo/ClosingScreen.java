package qboard.demo;

import java.util.List;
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

    private static final int SHOWN_MS = 20_000;

    private final DemoContext context;
    private final View last;
    private final Show.Sign sign;
    private final long beganMs;

    ClosingScreen(DemoContext context, Script script, Steps steps, View last, long nowMs) {
        this.context = context;
        this.last = last;
        this.beganMs = nowMs;
        Game game = last.shown();
        // Among tokens green means a bishop, and what they have settled to is the reward.
        long rim = game.state().uncertain() ? 0 : Squares.BACK_RANKS | Squares.FILE_A | Squares.FILE_H;
        boolean scripted = script.goal() == Script.Goal.STEPS
                && steps.reached(last)
                && game.ending().isEmpty();
        Message detail =
                scripted || script.closing().isEmpty() ? steps.story(game) : Message.verbatim(script.closing());
        sign = new Show.Sign(
                Show.Phase.FINALE,
                Message.of("closing.more"),
                headline(script, steps, last),
                detail,
                List.of(new Show.Light(Show.Cue.WELL_DONE, rim & ~game.state().occupied())));
    }

    private static Message headline(Script script, Steps steps, View last) {
        Game game = last.shown();
        Ending ending = last.record().ending();
        Side winner = ending == null ? null : ending.winner();
        boolean teleported = game.lastPly().orElse(null) instanceof Ply.Teleported;
        if (winner != null) {
            return teleported
                    ? Message.of("closing.teleport-mate", wins(winner, script, steps))
                    : Message.of("closing.mate", wins(winner, script, steps));
        }
        if (script.goal() == Script.Goal.TOSS && steps.reached(last)) {
            return game.lastPly().orElse(null) instanceof Ply.Played
                    ? Message.of("closing.heads")
                    : Message.of("closing.tails");
        }
        if (ending != null) {
            return ending.message();
        }
        if (script.goal() != Script.Goal.CAPTURES) {
            return steps.reached(last) ? Message.of("closing.done") : Message.of("closing.well-played");
        }
        int white = steps.captures(Side.WHITE, game);
        int black = steps.captures(Side.BLACK, game);
        return white == black
                ? Message.of("closing.level", white)
                : Message.of(
                        "closing.score",
                        wins(white > black ? Side.WHITE : Side.BLACK, script, steps),
                        Math.max(white, black),
                        Math.min(white, black));
    }

    private static Message wins(Side side, Script script, Steps steps) {
        return script.level() == 0
                ? Message.of("closing.wins", side.label())
                : side == steps.visitor() ? Message.of("closing.you-win") : Message.of("closing.computer-wins");
    }

    @Override
    public Screen pressed(boolean held, long nowMs) {
        return nowMs < beganMs + DEAF_MS ? this : new Lobby(context);
    }

    @Override
    public Screen advanceTo(long nowMs) {
        return nowMs < nextDeadlineMs() ? this : new Lobby(context);
    }

    @Override
    public long nextDeadlineMs() {
        return beganMs + SHOWN_MS;
    }

    @Override
    public Look look() {
        GameRecord played = last.record();
        GameRecord record = new GameRecord(0, Seats.PEOPLE, last.shown(), null, played.tosses(), played.ending(), null);
        return new Look(
                Views.of(record, null, null, last.change(), last.flip(), Wish.NOTHING, context.settings()), sign);
    }
}
