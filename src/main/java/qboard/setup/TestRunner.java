package qboard.setup;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.HttpStatus;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.app.Service;
import qboard.board.BoardEvent;
import qboard.board.Device;
import qboard.board.Ticker;
import qboard.board.virtual.VirtualDevice;
import qboard.chess.Squares;
import qboard.diag.Diagnosis;
import qboard.diag.FaultSquares;
import qboard.diag.Outcome;
import qboard.diag.Subject;
import qboard.diag.Terminal;
import qboard.diag.TestOrder;
import qboard.referee.Waiting;
import qboard.table.Audience;
import qboard.table.Scene;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.Words;
import qboard.threads.Threads;
import qboard.web.Refusal;
import qboard.web.Replies;

/** Borrows the board for a {@link TestRun}, and gives it back. */
final class TestRunner implements Audience, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(TestRunner.class);

    /** A terminal asks ten times a second. */
    private static final Duration TERMINAL_PATIENCE = Duration.ofSeconds(6);

    /** A phone's screen may go dark while its owner's hands are full. */
    private static final Duration PAGE_PATIENCE = Duration.ofSeconds(60);

    private static final int CHECK_MS = 250;
    private static final int CLOSE_MS = 5_000;

    private final Service service;
    private final Subject subject;
    private final Path config;
    private final WearFile wear;
    private final AtomicLong ids = new AtomicLong();

    /** Of those that need the board. */
    private volatile @Nullable TestRun latest;

    private volatile @Nullable Thread thread;
    private volatile boolean borrowed;
    private volatile @Nullable VirtualDevice copy;

    TestRunner(Service service, Subject subject, Path config, WearFile wear) {
        this.service = service;
        this.subject = subject;
        this.config = config;
        this.wear = wear;
    }

    TestRun find(String id) {
        TestRun run = latest;
        if (run == null || !id.equals(Long.toString(run.id()))) {
            throw new Refusal(HttpStatus.NOT_FOUND, "that test is over; start another");
        }
        return run;
    }

    synchronized TestRun begin(TestOrder order, Terminal.Abilities abilities, boolean colour, boolean patient) {
        order.objection(service.hardware().virtual().isPresent(), abilities.attended())
                .ifPresent(why -> {
                    throw new InputException(why);
                });
        TestRun run = new TestRun(ids.incrementAndGet(), order, abilities);
        if (!order.test().opensBoard()) {
            run.finish(result(run, colour));
            if (order.flag()) {
                wear.save();
            }
            return run;
        }
        TestRun before = latest;
        if (before != null && before.isRunning()) {
            throw new Refusal(
                    HttpStatus.CONFLICT, "the board is in another test; end that first, in its terminal or at /setup");
        }
        latest = run;
        Duration patience = patient ? PAGE_PATIENCE : TERMINAL_PATIENCE;
        Thread testing = Threads.daemon("diag", () -> lendTo(run, colour, patience));
        thread = testing;
        testing.start();
        stopIfLeft(run, patience);
        return run;
    }

    private static void stopIfLeft(TestRun run, Duration patience) {
        if (run.silence().compareTo(patience) > 0) {
            LOG.warn("Whoever began the test has gone, so the game has the board again");
            run.stop();
        } else if (run.isRunning()) {
            CompletableFuture.delayedExecutor(CHECK_MS, TimeUnit.MILLISECONDS, Runnable::run)
                    .execute(() -> stopIfLeft(run, patience));
        }
    }

    private void lendTo(TestRun run, boolean colour, Duration patience) {
        ObjectNode result = Json.object().put("error", "a fault in qboard; see the service's log");
        try {
            Replies.inTime(service.table().take(Waiting.Reason.DIAG.begin()))
                    .join()
                    .ifPresent(refusal -> {
                        throw refusal;
                    });
            result = onLoan(run, colour);
        } catch (InputException e) {
            result = Json.object().put("error", e.getMessage());
        } catch (RuntimeException e) {
            Threads.report(e);
        } finally {
            run.finish(result);
        }
        if (result.path("result").path("saved").asBoolean()) {
            run.collected()
                    .completeOnTimeout(null, patience.toSeconds(), TimeUnit.SECONDS)
                    .join();
            service.restart();
        }
    }

    private ObjectNode onLoan(TestRun run, boolean colour) {
        borrowed = true;
        try {
            service.board().lend(run.order().auto() ? event -> {} : this::mirror);
            LOG.info("The board is lent to 'diag {}'", Words.id(run.order().test()));
            run.lent();
            return run.stoppable(() -> result(run, colour));
        } finally {
            copy = null;
            borrowed = false;
            service.board().takeBack();
            service.table()
                    .take(Waiting.Reason.DIAG.end(""))
                    .completeOnTimeout(Optional.empty(), CLOSE_MS, TimeUnit.MILLISECONDS)
                    .join();
        }
    }

    private ObjectNode result(TestRun run, boolean colour) {
        TestOrder order = run.order();
        Subject tested = new Subject(
                subject.file(),
                subject.configPath(),
                subject.board(),
                subject.scan(),
                ticker -> open(ticker, order.auto()),
                subject.noise(),
                Optional.empty());
        Diagnosis diagnosis = new Diagnosis(tested, run.terminal(), order.auto());
        Outcome outcome = order.run(
                tested,
                order.auto() ? diagnosis : diagnosis.inRealTime(),
                run.terminal(),
                config,
                wear.wear(),
                run::line);
        ObjectNode json = Json.object().put("faulty", !outcome.faults().isEmpty());
        json.set("result", outcome.json());
        json.set("report", Json.array(outcome.lines(colour)));
        ArrayNode places = json.putArray("places");
        outcome.faults().forEach(fault -> places.add(Json.array(Squares.names(FaultSquares.of(fault, subject)))));
        return json;
    }

    /** A virtual board is tested on a copy, so that simulated hands leave the game's pieces alone. */
    private Device open(Ticker ticker, boolean auto) {
        Device device = subject.device().apply(ticker);
        if (device instanceof VirtualDevice virtual && !auto) {
            copy = virtual;
            followPieces(virtual);
        }
        return device;
    }

    private void mirror(BoardEvent event) {
        VirtualDevice tested = copy;
        if (tested != null && event instanceof BoardEvent.Button button) {
            tested.setButton(button.down());
        } else if (tested != null) {
            followPieces(tested);
        }
    }

    private void followPieces(VirtualDevice tested) {
        long pieces = service.hardware().virtual().orElseThrow().pieces();
        for (int square : Squares.each(pieces ^ tested.pieces())) {
            tested.setSquare(square, Squares.has(pieces, square));
        }
    }

    /** The commands {@code diag} and {@code diag end} may be typed too, and must not part the game from its board. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // An end is never refused.
    public void show(Scene scene) {
        TestRun run = latest;
        boolean waits = Waiting.Reason.DIAG.isShownBy(scene.view());
        if (waits && (run == null || !run.isRunning())) {
            service.table().take(Waiting.Reason.DIAG.end(""));
        } else if (!waits && borrowed && run != null) {
            run.stop();
        }
    }

    @Override
    public void close() throws InterruptedException {
        TestRun run = latest;
        Thread testing = thread;
        if (run != null && testing != null && run.isRunning()) {
            run.stop();
            testing.join(CLOSE_MS);
        }
    }
}
