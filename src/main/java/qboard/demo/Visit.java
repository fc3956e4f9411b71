package qboard.demo;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Seat;
import qboard.game.Seats;
import qboard.game.Toss;
import qboard.hands.Question;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.referee.Request;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.text.InputException;
import qboard.variant.GameState;

/** A visitor plays a scene under a real referee, with no clock, no forfeits and no menu. */
final class Visit implements Screen {
    private final SceneContext context;
    private final Script script;
    private final Game start;
    private Steps steps;
    private Referee referee;
    private Script.@Nullable Step inHand;
    private Guidance guidance = Guidance.NONE;
    private Game seen;
    private int counted;

    Visit(SceneContext context, Script script, long nowMs) {
        this.context = context;
        this.script = script;
        this.start = context.start(script);
        this.seen = start;
        this.steps = new Steps(script, start);
        Seat seat = script.level() == 0 ? Seat.PERSON : Seat.computer(script.level());
        Seats seats = Seats.opponent(start.state().toMove().other(), seat);
        referee = referee(new GameRecord(0, seats, start, null, List.of(), null, null), nowMs);
    }

    /** Whether a command is one for the game of a scene. */
    static boolean plays(Request request) {
        return request instanceof Request.EnterMove
                || request instanceof Request.Declare
                || request instanceof Request.Hint;
    }

    private Referee referee(GameRecord record, long nowMs) {
        Settings settings = context.settings()
                .with(Setting.DECLARATIONS, Setting.Declarations.LENIENT)
                .with(Setting.HINTS, Setting.Hints.ON);
        // Pages name the system's generator as the source whenever it is chosen.
        return context.shared()
                .referee(
                        record,
                        script.coin().isEmpty() ? settings : settings.with(Setting.COIN, Setting.Coin.BOARD),
                        nowMs);
    }

    @Override
    public Screen sensed(Input.Edge edge, long nowMs) {
        return take(edge, nowMs);
    }

    /** However long the push was, the referee hears a short one, which opens no menu. */
    @Override
    public Screen pressed(boolean held, long nowMs) {
        if (pressAsksForHint(referee.view())) {
            guidance = guidance.hinted();
            return this;
        }
        referee.accept(nowMs, new Input.Button(true));
        return take(new Input.Button(false), nowMs);
    }

    /** With a piece up, or a square bypassed, a press may be about the move. */
    private boolean pressAsksForHint(View view) {
        GameState state = view.shown().state();
        Move owed = view.owed();
        boolean handsFree = owed == null
                ? view.hands().lifted() == 0
                        && state.legalMoves().stream()
                                .noneMatch(move -> Coach.capturesUnseen(state, move, context.blind()))
                : (state.teleports(owed.from()) & context.blind()) == 0;
        return script.puzzle()
                && steps.visitorsTurn(view.shown())
                && handsFree
                && view.hands().landed() == 0
                && view.declared() == null
                && view.hands().question().equals(Question.NONE);
    }

    @Override
    public Screen take(Input input, long nowMs) {
        if (input instanceof Input.Command command && command.request() instanceof Request.Hint) {
            guidance = guidance.hinted();
            return this;
        }
        Optional<InputException> refusal = referee.take(nowMs, input);
        if (refusal.isPresent() && input instanceof Input.Command) {
            throw refusal.get();
        }
        return this;
    }

    @Override
    public Screen reconsider(long nowMs) {
        referee = referee(referee.view().record(), nowMs);
        return this;
    }

    @Override
    public long suspects() {
        View view = referee.view();
        return (view.hands().occupied() ^ view.shown().state().occupied()) & ~context.blind();
    }

    @Override
    public boolean setsUp() {
        return guidance.leadsBack();
    }

    @Override
    public Screen advanceTo(long nowMs) {
        referee.advanceTo(nowMs);
        if (referee.view().wish() instanceof Wish.Toss && !answerToss(nowMs)) {
            return this;
        }
        countTosses();
        if (referee.view().record().serial() != 0 || !referee.view().shown().continues(start)) {
            return new SetUp(context, script, nowMs);
        }
        followMoves(nowMs);
        View view = referee.view();
        guidance = suspects() == 0 && view.hands().missing() == 0 ? guidance.arrived() : guidance;
        context.knownPieces().remember(view);
        followLifts(view);
        Ending ending = view.record().ending();
        if (view.owed() != null || (ending == null && !steps.over(view.shown()))) {
            answerChoice(view, nowMs);
            return this;
        }
        if (ending != null || view.hands().missing() == 0) {
            return new ClosingScreen(context, steps, view, nowMs);
        }
        // The last capture's pieces are still being swapped, and no reply should light up meanwhile.
        if (!view.record().seats().equals(Seats.PEOPLE) && view.flip() != null) {
            referee.accept(nowMs, new Input.Command(new Request.Change<>(Setting.SEATS, Seats.PEOPLE)));
        }
        return this;
    }

    /** A capture that is not allowed draws no toss, and neither does a fixed coin. False if the real one must answer. */
    private boolean answerToss(long nowMs) {
        View view = referee.view();
        Move capture = view.declared();
        List<Boolean> coin = script.coin();
        if (capture != null && !steps.allows(view.shown(), capture)) {
            reconsider(nowMs);
            guidance = guidance.refusing();
        } else if (!coin.isEmpty()) {
            int index = Math.min(view.record().tosses().size(), coin.size() - 1);
            referee.accept(nowMs, new Input.Tossed(coin.get(index), LessonView.FIXED_COIN));
        }
        return !(referee.view().wish() instanceof Wish.Toss);
    }

    private void countTosses() {
        List<Toss> tosses = referee.view().record().tosses();
        for (; counted < tosses.size(); counted++) {
            guidance = Guidance.NONE;
            if (script.coin().isEmpty()) {
                context.count(tosses.get(counted).heads());
            }
        }
    }

    /** Takes back any move that is not allowed. */
    private void followMoves(long nowMs) {
        if (referee.view().shown() == seen) {
            return;
        }
        boolean refused = false;
        while (strayed(referee.view().shown())
                && referee.take(nowMs, new Input.Command(new Request.TakeBack()))
                        .isEmpty()) {
            refused = true;
        }
        Game game = referee.view().shown();
        if (game.length() != seen.length()) {
            guidance = Guidance.NONE;
            context.moved();
        }
        guidance = refused ? guidance.refusing() : guidance;
        seen = game;
    }

    private boolean strayed(Game game) {
        return steps.played(game).stream().anyMatch(after -> !steps.allows(after.previous(), Steps.lastMove(after)));
    }

    /** A piece counts as lifted once it is down again, so that there is time to look, or at once if none can feel it. */
    private void followLifts(View view) {
        int held = view.hands().held();
        if (inHand != null && held != inHand.from()) {
            steps = steps.withLifted(inHand, view.shown());
        }
        Optional<Script.Step> lift = steps.next(view.shown()).filter(Script.Step::lifts);
        inHand = lift.filter(step -> held == step.from()).orElse(null);
        if (lift.isPresent() && Squares.has(context.blind(), lift.get().from())) {
            steps = steps.withLifted(lift.get(), view.shown());
            followLifts(view);
        }
    }

    /** The computer is asked only where the script has no reply. */
    private void answerChoice(View view, long nowMs) {
        if (view.wish() instanceof Wish.Choice && view.owed() == null) {
            steps.reply(view.shown())
                    .flatMap(reply -> Steps.legal(view.shown(), reply.move()))
                    .ifPresent(move -> referee.accept(nowMs, new Input.Choice(move.toString())));
        }
    }

    @Override
    public long nextDeadlineMs() {
        return referee.nextDeadlineMs();
    }

    @Override
    public Look look() {
        View view = referee.view();
        Advice advice = new Coach(context, view, steps, guidance).advice(referee.situation());
        List<Show.Light> lights = List.of(new Show.Light(Show.Cue.SUGGESTED, advice.squares()));
        return new Look(
                view,
                new Show.Sign(
                        Show.Phase.PLAY, steps.title(view.shown()), advice.instruction(), advice.detail(), lights));
    }
}
