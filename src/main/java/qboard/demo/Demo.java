package qboard.demo;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.chess.Squares;
import qboard.hands.Debouncer;
import qboard.referee.Host;
import qboard.referee.Input;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.text.InputException;
import qboard.text.Words;

/** Demo mode: passes from act to act, keeps the menu from visitors, and starts afresh when they have gone. */
final class Demo implements Host {
    static final int IDLE_MS = 60_000;
    static final int COUNTDOWN_SECONDS = 10;

    private static final int SECOND_MS = 1_000;

    private final Hall hall;
    private final Debouncer reeds;
    private final Volunteer volunteer;
    private Act act;
    private long nowMs;
    private long touchedMs;
    private int secondsLeft;
    private boolean heard;
    private boolean over;
    private @Nullable View view;

    Demo(Hall hall, Act first, long nowMs) {
        this.hall = hall;
        this.act = first;
        this.nowMs = nowMs;
        this.touchedMs = nowMs;
        this.heard = hall.heard();
        this.reeds = new Debouncer(hall.settings().timers().bounceMs(), hall.occupied());
        this.volunteer = new Volunteer(hall);
    }

    /** Whether the volunteer has asked to leave. */
    boolean over() {
        return over;
    }

    @Override
    public Optional<String> accept(long atMs, Input input) {
        advanceTo(atMs);
        Optional<String> refusal = guarded(() -> take(input));
        update();
        return refusal;
    }

    private static Optional<String> guarded(Runnable action) {
        try {
            action.run();
            return Optional.empty();
        } catch (InputException e) {
            return Optional.of(Words.capitalised(String.valueOf(e.getMessage())).replaceFirst("\\.?$", "."));
        }
    }

    private void take(Input input) {
        if (input instanceof Input.Edge edge) {
            reeds.set(edge.square(), edge.occupied());
        } else if (input instanceof Input.Button button) {
            volunteer.button(button.down());
        } else if (input instanceof Input.Command command) {
            command(command);
        } else {
            if (input instanceof Input.Snapshot snapshot) {
                snapshot(snapshot.occupied());
            } else if (input instanceof Input.Link) {
                volunteer.forgetButton();
            }
            act = act.take(input, nowMs);
        }
    }

    /** The board's first word is no touch. In a later one, edges that were missed may be. */
    private void snapshot(long occupied) {
        boolean byHand = false;
        for (int square : Squares.each(heard ? ~hall.blind() : 0)) {
            byHand |= reeds.closed(square) != Squares.has(occupied, square)
                    && hall.touches().byHand(square);
        }
        reeds.reset(occupied);
        heard = true;
        if (byHand) {
            touch();
        }
    }

    private void command(Input.Command command) {
        touchedMs = nowMs;
        switch (command.action()) {
            case DEMO -> order(Order.parse(command.argument()));
            case SET -> {
                hall.set(command.argument());
                act = act.reconsider(nowMs);
            }
            default -> {
                if (!(act instanceof Visit visit) || !Visit.allows(command)) {
                    throw new InputException("demo mode is on", "choose a scene, or leave it with 'demo stop'");
                }
                act = visit.take(command, nowMs);
            }
        }
    }

    private void order(Order order) {
        order.check(hall);
        hall.carryOut(order);
        volunteer.closeMenu();
        switch (order.verb()) {
            case TEST -> act = new SelfTest(hall, nowMs);
            case ATTRACT -> startAfresh();
            case CHOOSE -> act = new Lobby(hall);
            case SCENE -> act = new SetUp(hall, hall.script(order.object()), nowMs);
            case MENU -> openMenu();
            case BYPASS -> act = act.reconsider(nowMs);
            case STOP -> over = true;
            case RECOUNT -> {}
        }
    }

    private void openMenu() {
        touch();
        volunteer.openMenu(act.suspects() | hall.touches().restless(), nowMs);
    }

    private void startAfresh() {
        hall.visitorLeft();
        act = new Attract(hall);
    }

    private void touch() {
        touchedMs = nowMs;
        act = act.touched(nowMs);
    }

    @Override
    public void advanceTo(long targetMs) {
        for (long due = nextDeadlineMs(); due <= targetMs && !tossing(); due = nextDeadlineMs()) {
            nowMs = Math.max(nowMs, due);
            update();
        }
        if (!tossing()) {
            nowMs = Math.max(nowMs, targetMs);
        }
    }

    private boolean tossing() {
        return view().wish() instanceof Wish.Toss;
    }

    /** Does whatever is due now. */
    private void update() {
        view = null;
        for (int square : Squares.each(reeds.changes(nowMs) & ~hall.blind())) {
            volunteer.sensed(square);
            act = act.sensed(new Input.Edge(square, reeds.closed(square)), nowMs);
            if (hall.touches().byHand(square)) {
                touch();
            }
        }
        pollButton();
        act = act.advanceTo(nowMs);
        long leftMs = touchedMs + IDLE_MS + (long) COUNTDOWN_SECONDS * SECOND_MS - nowMs;
        if (awaitsVisitor() && leftMs <= 0) {
            startAfresh();
        }
        boolean counting = awaitsVisitor() && nowMs >= touchedMs + IDLE_MS;
        secondsLeft = counting ? (int) ((leftMs + SECOND_MS - 1) / SECOND_MS) : 0;
    }

    private void pollButton() {
        Volunteer.Deed deed = volunteer.poll(nowMs);
        switch (deed) {
            case PUSHED -> {
                // The push that wakes the stand, or stops the countdown, means nothing more.
                if (!awaitsVisitor() || secondsLeft > 0) {
                    volunteer.spendPress();
                }
                touch();
            }
            case PRESSED, HELD -> {
                hall.touches().trust();
                act = act.pressed(deed == Volunteer.Deed.HELD, nowMs);
            }
            case GESTURED -> openMenu();
            case CHOSE -> volunteer.takeChoice().ifPresent(command -> guarded(() -> command(command)));
            case NOTHING -> {}
        }
    }

    private boolean awaitsVisitor() {
        return !(act instanceof Attract || act instanceof SelfTest);
    }

    @Override
    public long nextDeadlineMs() {
        long next = Math.min(Math.min(reeds.nextDeadlineMs(), volunteer.nextDeadlineMs()), act.nextDeadlineMs());
        long counted = secondsLeft == 0 ? 0 : COUNTDOWN_SECONDS - secondsLeft + 1;
        return awaitsVisitor() ? Math.min(next, touchedMs + IDLE_MS + counted * SECOND_MS) : next;
    }

    @Override
    public View view() {
        if (view == null) {
            boolean quiet = act instanceof Attract attract
                    && attract.justBegun()
                    && reeds.nextDeadlineMs() == Long.MAX_VALUE
                    && volunteer.idle();
            view = Staging.of(hall, act.look(), volunteer.menu(), secondsLeft, quiet);
        }
        return view;
    }
}
