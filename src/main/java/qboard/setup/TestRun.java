package qboard.setup;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import qboard.chess.Squares;
import qboard.diag.Instruction;
import qboard.diag.Terminal;
import qboard.diag.TestOrder;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.Words;

/** One test that runs in the service, and the terminal or page that follows it by asking again and again. */
final class TestRun {
    /** What a client has not fetched is dropped beyond this. */
    private static final int MAX_PENDING = 1 << 20;

    private static final int MAX_TYPED = 100;

    private final long id;
    private final TestOrder order;
    private final Terminal terminal;
    private final StringWriter screen = new StringWriter();
    private final StringWriter lines = new StringWriter();
    private final CompletableFuture<Void> collected = new CompletableFuture<>();
    private volatile long askedNs = System.nanoTime();
    private @Nullable Thread testing;
    private volatile boolean lent;
    private boolean stopped;
    private @Nullable ObjectNode result;

    TestRun(long id, TestOrder order, Terminal.Abilities abilities) {
        this.id = id;
        this.order = order;
        this.terminal = Terminal.remote(new PrintWriter(screen), abilities);
    }

    long id() {
        return id;
    }

    TestOrder order() {
        return order;
    }

    Terminal terminal() {
        return terminal;
    }

    void line(String line) {
        if (lines.getBuffer().length() < MAX_PENDING) {
            lines.append(line).append('\n');
        }
    }

    /** The service has let go of the board. */
    void lent() {
        lent = true;
    }

    Duration silence() {
        return Duration.ofNanos(System.nanoTime() - askedNs);
    }

    /** Runs the test on this thread, which {@link #stop} interrupts only meanwhile. */
    <T> T stoppable(Supplier<T> test) {
        synchronized (this) {
            if (stopped) {
                throw new InputException("the test was stopped");
            }
            testing = Thread.currentThread();
        }
        try {
            return test.get();
        } finally {
            synchronized (this) {
                testing = null;
                var unused = Thread.interrupted();
            }
        }
    }

    synchronized void stop() {
        if (!stopped && testing != null) {
            testing.interrupt();
        }
        stopped = true;
    }

    synchronized void finish(ObjectNode outcome) {
        result = outcome;
    }

    synchronized boolean isRunning() {
        return result == null;
    }

    /** Completes once the client has the result. */
    CompletableFuture<Void> collected() {
        return collected;
    }

    /** Takes the lines that were typed, and gives all that has happened since the last call. */
    synchronized ObjectNode exchange(JsonNode typed) {
        askedNs = System.nanoTime();
        if (typed.size() > MAX_TYPED) {
            throw new InputException("that is more than " + MAX_TYPED + " lines", "send them in parts");
        }
        if (result == null) {
            typed.forEach(line -> terminal.type(line.asText()));
        }
        Instruction asked = terminal.instruction();
        ObjectNode json = Json.object()
                .put("id", id)
                .put("test", Words.id(order.test()))
                .put("running", result == null)
                .put("lent", lent)
                .put("auto", order.auto())
                .put("screen", drained(screen))
                .put("lines", drained(lines));
        json.set("occupied", Json.array(Squares.names(asked.mapped() ? terminal.sensed() : 0)));
        ObjectNode step = json.putObject("step")
                .put("title", asked.title())
                .put("text", asked.text())
                .put("typed", asked.typed());
        step.set("wanted", Json.array(Squares.names(asked.wanted())));
        step.set("choices", Json.array(asked.choices()));
        if (result != null) {
            json.setAll(result);
            collected.complete(null);
        }
        return json;
    }

    /** The test may go on writing at the end meanwhile. */
    private static String drained(StringWriter written) {
        String text = written.toString();
        written.getBuffer().delete(0, text.length());
        return text;
    }
}
