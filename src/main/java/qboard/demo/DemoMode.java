package qboard.demo;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qboard.chess.Squares;
import qboard.referee.Input;
import qboard.referee.Mode;
import qboard.referee.ModeContext;
import qboard.referee.Request;
import qboard.referee.RunningMode;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.referee.Show;

/** The demo among the modes. What it remembers from one run to the next is its {@link DemoContext}. */
public final class DemoMode implements Mode {
    static final String NAME = "demo";

    /** Begins the day's count afresh. */
    public static final Request RECOUNT = Order.of(Order.Verb.RECOUNT);

    private final ProgrammeReader traced = new ProgrammeReader();
    private final @Nullable Programme given;
    private @Nullable DemoContext context;
    private @Nullable Demo running;

    /** With the programme of a trace's lines, or else the plain one. */
    public DemoMode() {
        given = null;
    }

    public DemoMode(Programme programme) {
        given = programme;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Request.ForMode read(String argument) {
        return Order.parse(argument);
    }

    /** Its entry lies where the first release asked "yes", so printed cards and stored traces still lead here. */
    @Override
    public boolean needsConfirming() {
        return false;
    }

    @Override
    public void restore(String line) {
        traced.add(line);
    }

    @Override
    public Optional<RunningMode> open(ModeContext shared) {
        Programme programme = given == null ? traced.programme() : given;
        DemoContext opened = new DemoContext(shared, programme, traced.changes());
        context = opened;
        running = switch (programme.opening()) {
            case PLAY -> null;
            case SELF_TEST -> new Demo(opened, new SelfTest(opened, 0), 0);
            case ATTRACT -> new Demo(opened, new Attract(opened), 0);
        };
        return Optional.ofNullable(running);
    }

    @Override
    public void heard() {
        context().heard();
    }

    /** With no demo running, a square is bypassed by ignoring it, which holds for the demo too. */
    @Override
    public Optional<Request> inPlay(Request.ForMode request, Settings settings) {
        Order order = (Order) request;
        long square = order.verb() == Order.Verb.BYPASS ? Squares.bit(Squares.parse(order.object())) : 0;
        return (square & ~context().day().bypassed()) == 0
                ? Optional.empty()
                : Optional.of(new Request.Change<>(Setting.IGNORE, settings.ignored() ^ square));
    }

    /** An order that names something to show begins the demo; any other is carried out behind the game. */
    @Override
    public Optional<RunningMode> ask(Request.ForMode request, ModeContext shared, long nowMs) {
        Order order = (Order) request;
        if (!order.verb().shows()) {
            context().carryOut(order);
            return Optional.empty();
        }
        order.check(context());
        context().begin();
        running = new Demo(context(), new SelfTest(context(), nowMs), nowMs);
        if (order.named()) {
            running.take(nowMs, new Input.Command(order));
        }
        return Optional.of(running);
    }

    @Override
    public List<String> traceLines() {
        Show show = running == null || running.over() ? null : running.view().show();
        if (show == null) {
            return context().programme(Programme.Opening.PLAY).lines();
        }
        boolean testing = show.sign().phase() == Show.Phase.SELF_TEST;
        return Stream.concat(
                        context()
                                .programme(testing ? Programme.Opening.SELF_TEST : Programme.Opening.ATTRACT)
                                .lines()
                                .stream(),
                        context().changes().stream().map(change -> "set " + change))
                .toList();
    }

    private DemoContext context() {
        return Objects.requireNonNull(context, "the mode has not been opened");
    }
}
