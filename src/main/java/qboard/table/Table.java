package qboard.table;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.board.Board;
import qboard.board.BoardEvent;
import qboard.board.Frame;
import qboard.board.Ticker;
import qboard.coin.Coin;
import qboard.game.MoveSource;
import qboard.hands.Timers;
import qboard.referee.Host;
import qboard.referee.Input;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.text.InputException;
import qboard.threads.Threads;

/** Runs a host on a real clock, from one thread. Its public methods may be called from any. */
public final class Table implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Table.class);

    /** An idle loop still turns this often, so that a watchdog can tell it from a stuck one. */
    private static final int HEARTBEAT_MS = 2_000;

    /** A fault that comes back on every turn will not pass, and a restart from the stored game is the better cure. */
    private static final int FAULTS_IN_A_ROW = 5;

    /** An input that has its place in time, and has not been given yet. */
    private record Waiting(long atMs, LongConsumer give) {}

    /** What a table is connected to. The table starts and closes the board. */
    public record Ports(Board board, Coin coin, Archive archive, Recorder recorder, Ticker ticker) {}

    private final Host host;
    private final Ports ports;
    private final Timers timers;
    private final Timeline timeline;
    private final SaveQueue saves;
    private final WishRunner wishes;
    private final Display display;
    private final Thread loop = Threads.daemon("table", this::run);
    private final BlockingQueue<Runnable> inbox = new LinkedBlockingQueue<>();

    /** Inputs wait here while the coin is in the air. */
    private final Deque<Waiting> inputs = new ArrayDeque<>();

    private final List<Runnable> onceShown = new ArrayList<>();
    private final CompletableFuture<Void> stopped = new CompletableFuture<>();
    private String reportedTrouble = "";
    private long hostMs;
    private boolean closing;
    private volatile long lastTurnMs;

    public Table(Host host, Ports ports) {
        this(host, ports, List.of());
    }

    /** With these sources of moves beside the registered ones. */
    public Table(Host host, Ports ports, List<MoveSource> more) {
        this.host = host;
        this.ports = ports;
        timers = host.view().settings().timers();
        timeline = new Timeline(timers.captureMs() + timers.bounceMs());
        saves = new SaveQueue(ports.archive(), inbox::add);
        wishes = new WishRunner(
                ports.coin(),
                Stream.concat(MoveSource.registered().stream(), more.stream()).toList(),
                inbox::add,
                this::answered);
        display = new Display(ports.board());
    }

    public void start() {
        ports.recorder().consult(host::traceLines);
        ports.recorder().begin(host.view().kept(), host.view().keptSettings());
        ports.board()
                .start(event -> inbox.add(() ->
                        inputs.add(new Waiting(timeline.sensedAt(event.atMs()), atMs -> give(atMs, input(event))))));
        loop.start();
    }

    /** Completes once the command's effect is shown, with the reason if it was refused. */
    public CompletableFuture<Optional<InputException>> take(Input.Command command) {
        CompletableFuture<Optional<InputException>> done = new CompletableFuture<>();
        Optional<Input.Button> push = command.push(timers);
        LongConsumer last = atMs -> {
            Optional<InputException> refusal = give(atMs, push.isPresent() ? new Input.Button(false) : command);
            onceShown.add(() -> done.complete(refusal));
        };
        push.ifPresentOrElse(down -> inbox.add(() -> push(down, last)), () -> queue(last));
        return done;
    }

    /**
     * Both edges are queued together, so the button is never left down. The release is dated past the bounce of this
     * press and the one before, but no flood of presses takes the timeline further ahead than a hold.
     */
    private void push(Input.Button down, LongConsumer release) {
        long downMs = timeline.at(nowMs());
        long upMs = Math.min(downMs + 2L * timers.bounceMs(), nowMs() + timers.holdMs());
        inputs.add(new Waiting(downMs, atMs -> give(atMs, down)));
        inputs.add(new Waiting(timeline.at(upMs), release));
    }

    /** As {@link #take}, with the reason in English. */
    public CompletableFuture<Optional<String>> command(Input.Command command) {
        return take(command).thenApply(refusal -> refusal.map(InputException::sentence));
    }

    /** Completes once the effect of everything that has happened so far is shown. */
    public CompletableFuture<Scene> settled() {
        CompletableFuture<Scene> done = new CompletableFuture<>();
        queue(atMs -> onceShown.add(() -> done.complete(display.scene().orElseThrow())));
        return done;
    }

    /** The latest scene; the first caller may wait a moment for there to be one. */
    public Scene scene() {
        return display.scene().orElseGet(() -> settled().join());
    }

    /** What the pages show. */
    public Frame frame() {
        return display.frame();
    }

    public void admit(Audience audience) {
        display.admit(audience);
    }

    /** The time that the clocks in a scene are read against. */
    public long nowMs() {
        return ports.ticker().nowMs();
    }

    /** Whether the loop has turned lately. */
    public boolean alive() {
        return !stopped.isDone() && nowMs() - lastTurnMs < 3 * HEARTBEAT_MS;
    }

    /** Completes when the table is closed, or with the fault that stopped it. */
    public CompletableFuture<Void> stopped() {
        return stopped.copy();
    }

    private void queue(LongConsumer give) {
        inbox.add(() -> inputs.add(new Waiting(timeline.at(nowMs()), give)));
    }

    private void answered(Wish wish, Input answer) {
        if (wish instanceof Wish.Toss) {
            give(hostMs, answer);
            return;
        }
        inputs.add(new Waiting(timeline.at(nowMs()), atMs -> {
            // An input ahead of it may have changed the position or the seat.
            if (wish.equals(host.view().wish())) {
                give(atMs, answer);
            }
        }));
    }

    private void run() {
        try {
            for (int faults = 0; !closing; ) {
                try {
                    turn();
                    faults = 0;
                    awaitWork();
                } catch (RuntimeException e) {
                    Threads.report(e);
                    if (++faults == FAULTS_IN_A_ROW) {
                        throw e;
                    }
                }
            }
            saves.close(nowMs());
            stopped.complete(null);
        } catch (InterruptedException | RuntimeException | Error e) {
            stopped.completeExceptionally(e);
        }
    }

    private void awaitWork() throws InterruptedException {
        long due = Math.min(Math.min(saves.nextDeadlineMs(), display.nextDeadlineMs()), wishes.nextDeadlineMs());
        due = tossing() ? due : Math.min(due, host.nextDeadlineMs());
        long waitMs = Math.min(due, lastTurnMs + HEARTBEAT_MS) - nowMs();
        for (Runnable task = inbox.poll(waitMs, TimeUnit.MILLISECONDS); task != null; task = inbox.poll()) {
            task.run();
        }
    }

    private void turn() {
        while (!inputs.isEmpty() && passTime(inputs.element().atMs)) {
            Waiting next = inputs.remove();
            next.give.accept(next.atMs);
        }
        lastTurnMs = nowMs();
        passTime(lastTurnMs);
        keep();
        if (!saves.trouble().equals(reportedTrouble) && !tossing()) {
            reportedTrouble = saves.trouble();
            give(hostMs, new Input.Storage(saves.reason()));
        }
        View view = host.view();
        wishes.follow(view, lastTurnMs);
        boolean stored = saves.covers(view.kept());
        display.show(view, stored, Math.max(lastTurnMs, hostMs));
        ports.board().expectPush((view.hands().lifted() | view.hands().missing()) != 0);
        ports.recorder().saw(hostMs, view);
        if (stored && !tossing()) {
            onceShown.forEach(Runnable::run);
            onceShown.clear();
        }
    }

    private void keep() {
        saves.follow(host.view().kept(), nowMs());
        display.see(host.view(), hostMs);
    }

    private boolean tossing() {
        return host.view().wish() instanceof Wish.Toss;
    }

    /**
     * The host's clock moves only when something is due, so that an edge which arrives late keeps its own time. False
     * if a toss stops it on the way.
     */
    private boolean passTime(long untilMs) {
        for (long due = host.nextDeadlineMs(); due <= untilMs && !tossing(); due = host.nextDeadlineMs()) {
            hostMs = Math.max(hostMs, due);
            timeline.at(hostMs);
            host.advanceTo(hostMs);
            keep();
        }
        return !tossing();
    }

    private Optional<InputException> give(long atMs, Input input) {
        hostMs = atMs;
        if (input instanceof Input.Link link && link.up()) {
            wishes.testCoin();
        }
        ports.recorder().record(atMs, input);
        Optional<InputException> refusal = host.take(atMs, input);
        keep();
        return refusal;
    }

    private static Input input(BoardEvent event) {
        if (event instanceof BoardEvent.Edge edge) {
            return new Input.Edge(edge.sensor(), edge.occupied());
        }
        if (event instanceof BoardEvent.Button button) {
            return new Input.Button(button.down());
        }
        if (event instanceof BoardEvent.Link link) {
            LOG.info(link.up() ? "The board answers: {}" : "The board does not answer: {}", link.detail());
            return new Input.Link(link.up(), link.detail());
        }
        if (event instanceof BoardEvent.Lights lights) {
            String trouble = lights.working() ? "" : new InputException(lights.cause(), lights.remedy()).advice();
            LOG.info(lights.working() ? "The lights work again{}" : "The lights do not work: {}", trouble);
            return new Input.Lights(trouble);
        }
        if (event instanceof BoardEvent.Fitted fitted) {
            return new Input.Fitted(fitted.lamps(), fitted.button(), fitted.ours());
        }
        return new Input.Snapshot(((BoardEvent.Snapshot) event).occupied());
    }

    /** Stores the clocks, turns the lights off and lets go of the board. */
    @Override
    public void close() {
        inbox.add(() -> closing = true);
        if (loop.isAlive()) {
            stopped.exceptionally(fault -> null)
                    .completeOnTimeout(null, 3L * HEARTBEAT_MS, TimeUnit.MILLISECONDS)
                    .join();
        }
        wishes.close();
        ports.board().close();
    }
}
