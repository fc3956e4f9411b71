package qboard.demo;

import java.util.List;
import java.util.Optional;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Seat;
import qboard.game.Seats;
import qboard.game.Toss;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.referee.Request;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.text.InputException;

/** A visitor plays a scene under a real referee, with no clock, no forfeits and no menu. */
final class Visit implements Screen {
    private final DemoContext context;
    private final Script script;
    private final Game start;
    private final Steps steps;
    private Referee referee;
    private int counted;
    private int pliesSeen;

    Visit(DemoContext context, Script script, long nowMs) {
        this.context = context;
        this.script = script;
        this.start = context.start(script);
        this.steps = new Steps(script, start);
        Seat seat = script.level() == 0 ? Seat.PERSON : Seat.computer(script.level());
        Seats seats = Seats.opponent(start.state().toMove().other(), seat);
        referee = referee(new GameRecord(0, seats, start, null, List.of(), null, null), nowMs);
    }

    private Referee referee(GameRecord record, long nowMs) {
        Settings settings = context.settings()
                .with(Setting.DECLARATIONS, Setting.Declarations.LENIENT)
                .with(Setting.HINTS, Setting.Hints.ON)
                .with(Setting.COIN, context.systemCoin() ? Setting.Coin.SYSTEM : Setting.Coin.BOARD);
        return context.shared().referee(record, settings, nowMs);
    }

    @Override
    public Screen sensed(Input.Edge edge, long nowMs) {
        return take(edge, nowMs);
    }

    /** However long the push was, the referee hears a short one, which opens no menu. */
    @Override
    public Screen pressed(boolean held, long nowMs) {
        referee.accept(nowMs, new Input.Button(true));
        return take(new Input.Button(false), nowMs);
    }

    @Override
    public Screen take(Input input, long nowMs) {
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
    public Screen advanceTo(long nowMs) {
        referee.advanceTo(nowMs);
        View view = referee.view();
        List<Toss> tosses = view.record().tosses();
        for (; counted < tosses.size(); counted++) {
            context.count(tosses.get(counted).heads());
        }
        if (view.wish() instanceof Wish.Toss) {
            return this;
        }
        if (view.record().serial() != 0 || !view.shown().continues(start)) {
            return new SetUp(context, script, nowMs);
        }
        if (view.shown().length() != pliesSeen) {
            pliesSeen = view.shown().length();
            context.touches().forgetCounts();
        }
        context.knownPieces().remember(view);
        steps.follow(view);
        if (!steps.over(view)) {
            return this;
        }
        if (view.record().ending() != null || view.hands().missing() == 0) {
            return new ClosingScreen(context, script, steps, view, nowMs);
        }
        // The last capture's pieces are still being swapped, and no reply should light up meanwhile.
        if (!view.record().seats().equals(Seats.PEOPLE) && view.flip() != null) {
            referee.accept(nowMs, new Input.Command(new Request.Change<>(Setting.SEATS, Seats.PEOPLE)));
        }
        return this;
    }

    @Override
    public long nextDeadlineMs() {
        return referee.nextDeadlineMs();
    }

    @Override
    public Look look() {
        View view = referee.view();
        Coach.Advice advice = new Coach(context, view, steps).advice(referee.situation());
        List<Show.Light> lights = List.of(new Show.Light(Show.Cue.SUGGESTED, advice.squares()));
        return new Look(
                view,
                new Show.Sign(
                        Show.Phase.PLAY, steps.title(view.shown()), advice.instruction(), advice.detail(), lights));
    }
}
