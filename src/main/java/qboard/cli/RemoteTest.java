package qboard.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Predicate;
import qboard.diag.Terminal;
import qboard.diag.TestOrder;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.Words;
import qboard.threads.Threads;

/** Runs a test in the service, with this terminal as its screen and keyboard. */
record RemoteTest(ServiceClient service, Terminal terminal, PrintWriter screen, PrintWriter lines) {
    private static final long POLL_NS = 100_000_000;

    /** Gives the service's last answer, which has the result. */
    JsonNode run(TestOrder order) {
        return follow(begin(order), answer -> false, news -> terminal.typed().ifPresent(news.putArray("typed")::add));
    }

    /** Throws what ended the test before it had a result. */
    static void checked(JsonNode answer) {
        if (answer.has("error")) {
            throw new InputException(answer.path("error").asText());
        }
    }

    /** Has the service let go of its board while a job of this process runs. */
    <T> T borrow(Callable<T> job) throws Exception {
        JsonNode lent = follow(
                begin(new TestOrder(TestOrder.Test.LEND, false, 0, false)),
                answer -> answer.path("lent").asBoolean(),
                news -> {});
        checked(lent);
        AtomicBoolean done = new AtomicBoolean();
        FutureTask<JsonNode> keepingAlive =
                new FutureTask<>(() -> follow(lent, answer -> false, news -> news.put("stop", done.get())));
        Threads.daemon("loan", keepingAlive).start();
        try {
            return job.call();
        } finally {
            done.set(true);
            keepingAlive.get();
        }
    }

    private JsonNode begin(TestOrder order) {
        Terminal.Abilities abilities = terminal.abilities();
        return post(
                "api/diag",
                Json.object()
                        .put("test", Words.id(order.test()))
                        .put("auto", order.auto())
                        .put("count", order.count())
                        .put("flag", order.flag())
                        .put("attended", abilities.attended())
                        .put("redraws", abilities.redraws())
                        .put("colour", abilities.colour())
                        .put("colourReport", Terminal.colourOnStandardOutput()));
    }

    private JsonNode follow(JsonNode first, Predicate<JsonNode> enough, Consumer<ObjectNode> tell) {
        String route = "api/diag/" + first.path("id").asLong();
        // Without this the service would wait some seconds for a terminal that has gone.
        Thread onSignal = new Thread(() -> post(route, Json.object().put("stop", true)), "diag-stop");
        Runtime.getRuntime().addShutdownHook(onSignal);
        try {
            JsonNode answer = first;
            while (answer.path("running").asBoolean() && !enough.test(answer)) {
                LockSupport.parkNanos(POLL_NS);
                ObjectNode news = Json.object();
                tell.accept(news);
                answer = post(route, news);
            }
            return answer;
        } finally {
            Threads.forgetHook(onSignal);
        }
    }

    private JsonNode post(String route, ObjectNode body) {
        JsonNode answer = service.post(route, Json.write(body).getBytes(StandardCharsets.UTF_8));
        screen.append(answer.path("screen").asText()).flush();
        lines.append(answer.path("lines").asText()).flush();
        return answer;
    }
}
