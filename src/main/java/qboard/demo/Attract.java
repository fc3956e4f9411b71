package qboard.demo;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Seats;
import qboard.game.Toss;
import qboard.game.Variant;
import qboard.referee.Input;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.text.Message;
import qboard.variant.Ply;

/** The computer plays itself in lights, whatever stands on the board, until someone comes. */
final class Attract implements Screen {
    /** Sensible moves that take a Pi no time. */
    private static final int LEVEL = 2;

    private static final int POINTING_MS = 700;
    private static final int QUIET_MOVE_MS = 1_600;
    private static final int EVENT_MS = 3_200;
    private static final int ENDING_MS = 6_000;

    // A passer-by should see both games within a few minutes.
    private static final int CAT_PLIES = 50;
    private static final int ENTANGLED_PLIES = 24;

    private enum Step {
        CHOOSING,
        POINTING,
        TOSSING,
        PAUSED
    }

    private final DemoContext context;
    private final List<Toss> tosses = new ArrayList<>();
    private Game game;
    private View.Change change;
    private View.@Nullable Flip flip;
    private @Nullable Move owed;
    private @Nullable Ply chosen;
    private Step step = Step.CHOOSING;
    private long dueMs = Long.MAX_VALUE;
    private Message caption;

    Attract(DemoContext context) {
        this.context = context;
        boolean cat = context.gamesShown() % 2 == 0;
        game = Game.start(cat ? Variant.CAT : Variant.ENTANGLEMENT);
        change = new View.Change(game, 0);
        caption = cat ? Message.of("attract.cat") : Message.of("attract.entanglement");
        context.touches().forgetCounts();
        context.endVisit();
    }

    boolean justBegun() {
        return game.length() == 0 && step == Step.CHOOSING;
    }

    @Override
    public Screen touched(long nowMs) {
        context.gameShown();
        return new Lobby(context);
    }

    @Override
    public Screen take(Input input, long nowMs) {
        if (step == Step.CHOOSING && input instanceof Input.Choice choice) {
            choose(game.state().read(choice.ply()), nowMs);
        } else if (step == Step.TOSSING && input instanceof Input.Tossed tossed) {
            resolve(Objects.requireNonNull(declared()), tossed, nowMs);
        } else if (step == Step.TOSSING && input instanceof Input.CoinFailed) {
            enter(Step.POINTING, nowMs + EVENT_MS);
        }
        return this;
    }

    private void choose(Ply ply, long nowMs) {
        if (ply.isChoice(owed)) {
            chosen = ply;
            Move capture = declared();
            caption = capture == null ? caption : Narrator.attempt(game.state(), capture);
            enter(Step.POINTING, nowMs + context.lagMs() + (capture == null ? POINTING_MS : EVENT_MS));
        }
    }

    private @Nullable Move declared() {
        return chosen instanceof Ply.Played played && game.state().needsToss(played.move()) ? played.move() : null;
    }

    private void resolve(Move capture, Input.Tossed result, long nowMs) {
        Toss toss = Toss.of(game, capture, result.heads(), result.source());
        tosses.add(toss);
        flip = new View.Flip(toss, true, nowMs);
        Optional<Ply> ply = game.state().tossed(capture, toss.heads());
        if (ply.isPresent()) {
            play(ply.get(), nowMs);
        } else {
            owed = toss.capture();
            chosen = null;
            caption = Message.of("story.must-teleport", Phrases.owned(game.state(), capture.from()));
            enter(Step.PAUSED, nowMs + EVENT_MS);
        }
    }

    private void play(Ply ply, long nowMs) {
        boolean event = owed != null || declared() != null || game.state().uncertain();
        change = new View.Change(game, nowMs);
        game = game.play(ply);
        owed = null;
        chosen = null;
        caption = Narrator.lastPly(game);
        enter(Step.PAUSED, nowMs + (finished() ? ENDING_MS : event ? EVENT_MS : QUIET_MOVE_MS));
    }

    private boolean finished() {
        return game.ending().isPresent() || game.length() >= (game.state().uncertain() ? ENTANGLED_PLIES : CAT_PLIES);
    }

    private void enter(Step next, long untilMs) {
        step = next;
        dueMs = untilMs;
    }

    @Override
    public Screen advanceTo(long nowMs) {
        if (nowMs < dueMs) {
            return this;
        }
        if (declared() != null) {
            enter(Step.TOSSING, Long.MAX_VALUE);
        } else if (chosen != null) {
            play(chosen, nowMs);
        } else if (finished()) {
            context.gameShown();
            return new Attract(context);
        } else {
            enter(Step.CHOOSING, Long.MAX_VALUE);
        }
        return this;
    }

    @Override
    public long nextDeadlineMs() {
        return dueMs;
    }

    @Override
    public Look look() {
        // Inputs wait for a toss, and the system's generator never keeps the first touch waiting.
        Wish wish = step == Step.TOSSING
                ? new Wish.Toss(true)
                : step == Step.CHOOSING ? new Wish.Choice(game, owed, LEVEL) : Wish.NOTHING;
        GameRecord record = new GameRecord(
                0, Seats.PEOPLE, game, owed, tosses, game.ending().orElse(null), null);
        List<Show.Light> pieces = List.of(
                new Show.Light(Show.Cue.SHOWN_WHITE, game.state().pieces(Side.WHITE)),
                new Show.Light(Show.Cue.SHOWN_BLACK, game.state().pieces(Side.BLACK)));
        Message invitation =
                context.settings().fitted().button() ? Message.of("attract.invite") : Message.of("attract.lift");
        return new Look(
                Views.of(record, declared(), chosen, change, flip, wish, context.settings()),
                new Show.Sign(Show.Phase.ATTRACT, game.variant().label(), invitation, caption, pieces));
    }
}
