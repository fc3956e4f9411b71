package qboard.demo;

import qboard.chess.Squares;
import qboard.hands.Debouncer;
import qboard.referee.Input;
import qboard.referee.Request;
import qboard.referee.Sender;
import qboard.referee.Setting;
import qboard.referee.View;
import qboard.text.InputException;

/** Demo mode: passes from screen to screen, keeps the menu from visitors, and starts afresh when they have gone. */
final class Demo extends ScreenMode {
    static final int IDLE_MS = 60_000;
    static final int COUNTDOWN_SECONDS = 10;

    private static final int SECOND_MS = 1_000;

    private final DemoContext context;
    private final Debouncer reeds;
    private final Volunteer volunteer;
    private Screen screen;
    private long touchedMs;
    private int secondsLeft;
    private boolean heard;
    private boolean over;

    Demo(DemoContext context, Screen first, long nowMs) {
        super(nowMs);
        this.context = context;
        this.screen = first;
        this.touchedMs = nowMs;
        this.heard = context.shared().heard();
        this.reeds = new Debouncer(
                context.settings().timers().bounceMs(), context.shared().occupied());
        this.volunteer = new Volunteer(context);
    }

    @Override
    public boolean over() {
        return over;
    }

    @Override
    void hear(Input input) {
        if (input instanceof Input.Edge edge) {
            reeds.set(edge.square(), edge.occupied());
        } else if (input instanceof Input.Button button) {
            volunteer.button(button);
        } else if (input instanceof Input.Command command) {
            command(command);
        } else {
            if (input instanceof Input.Snapshot snapshot) {
                snapshot(snapshot.occupied());
            } else if (input instanceof Input.Link) {
                volunteer.forgetButton();
            }
            screen = screen.take(input, nowMs);
        }
    }

    /** The board's first word is no touch. In a later one, edges that were missed may be. */
    private void snapshot(long occupied) {
        boolean byHand = false;
        for (int square : Squares.each(heard ? ~context.blind() : 0)) {
            byHand |= reeds.closed(square) != Squares.has(occupied, square)
                    && context.touches().byHand(square);
        }
        reeds.reset(occupied);
        heard = true;
        if (byHand) {
            touch();
        }
    }

    private void command(Input.Command command) {
        touchedMs = nowMs;
        // A side of the players' game has no say in a demo.
        Request request = command.sender() == Sender.OPERATOR ? command.request() : null;
        if (request instanceof Request.Unreadable unreadable) {
            throw unreadable.refusal();
        } else if (request instanceof Order order) {
            order(order);
        } else if (request instanceof Request.Change<?> change) {
            if (change.value() == Setting.Coin.REAL) {
                throw InputException.of("demo.no-real-coin");
            }
            context.set(change);
            screen = screen.reconsider(nowMs);
        } else if (request != null && screen instanceof Visit && Visit.plays(request)) {
            screen = screen.take(command, nowMs);
        } else {
            throw InputException.of("demo.on");
        }
    }

    private void order(Order order) {
        order.check(context);
        context.carryOut(order);
        volunteer.closeMenu();
        switch (order.verb()) {
            case TEST -> screen = new SelfTest(context, nowMs);
            case ATTRACT -> startAfresh();
            case CHOOSE -> screen = new Lobby(context);
            case SCENE -> screen = new SetUp(context, context.script(order.object()), nowMs);
            case MENU -> openMenu();
            case LANGUAGE -> {
                touch();
                Lobby.speak(context, order.object());
                screen = screen.reconsider(nowMs);
            }
            case BYPASS -> screen = screen.reconsider(nowMs);
            case STOP -> over = true;
            case RECOUNT -> {}
        }
    }

    private void openMenu() {
        touch();
        volunteer.openMenu(screen.suspects() | context.touches().restless(), nowMs);
    }

    private void startAfresh() {
        context.visitorLeft();
        screen = new Attract(context);
    }

    private void touch() {
        touchedMs = nowMs;
        screen = screen.touched(nowMs);
    }

    @Override
    void update() {
        for (int square : Squares.each(reeds.changes(nowMs) & ~context.blind())) {
            Input.Edge edge = new Input.Edge(square, reeds.closed(square));
            volunteer.sensed(edge);
            screen = screen.sensed(edge, nowMs);
            if (context.touches().byHand(square)) {
                touch();
            }
        }
        pollButton();
        screen = screen.advanceTo(nowMs);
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
                context.touches().trust();
                screen = screen.pressed(deed == Volunteer.Deed.HELD, nowMs);
            }
            case GESTURED -> openMenu();
            case CHOSE -> volunteer.takeChoice().ifPresent(command -> guarded(() -> command(command)));
            case NOTHING -> {}
        }
    }

    private boolean awaitsVisitor() {
        return !(screen instanceof Attract || screen instanceof SelfTest);
    }

    @Override
    public long nextDeadlineMs() {
        long next = Math.min(Math.min(reeds.nextDeadlineMs(), volunteer.nextDeadlineMs()), screen.nextDeadlineMs());
        long counted = secondsLeft == 0 ? 0 : COUNTDOWN_SECONDS - secondsLeft + 1;
        return awaitsVisitor() ? Math.min(next, touchedMs + IDLE_MS + counted * SECOND_MS) : next;
    }

    @Override
    View look() {
        boolean quiet = screen instanceof Attract attract
                && attract.justBegun()
                && reeds.nextDeadlineMs() == Long.MAX_VALUE
                && volunteer.idle();
        return DemoView.of(context, screen.look(), volunteer.menu(), secondsLeft, quiet);
    }
}
