package qboard.wall;

import static qboard.testing.RunningService.ok;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import qboard.config.BrokerSettings;
import qboard.config.Config;
import qboard.config.WebSettings;
import qboard.referee.Settings;
import qboard.remote.Mosquitto;
import qboard.testing.Await;
import qboard.testing.RunningService;
import qboard.text.LanguageFolder;

/** The brokers, walls and boards of one test, which end with it. */
final class Event implements AfterEachCallback {
    private static final int POLL_NS = 20_000_000;

    private final Supplier<Path> folder;
    private final Deque<AutoCloseable> running = new ArrayDeque<>();

    Event(Supplier<Path> folder) {
        this.folder = folder;
    }

    <T extends AutoCloseable> T closing(T part) {
        running.push(part);
        return part;
    }

    Mosquitto broker(String settings) throws IOException {
        return closing(new Mosquitto(folder.get(), "allow_anonymous true\n" + settings + "\n"));
    }

    static BrokerSettings settings(Mosquitto broker) {
        return Config.DEFAULT.opponents().broker().at(URI.create(broker.url()));
    }

    String emptyConfig() throws IOException {
        return Files.writeString(folder.get().resolve("empty.toml"), "").toString();
    }

    /** In this process. */
    RunningService wall(Mosquitto broker) {
        Wall wall =
                new Wall(settings(broker), new WebSettings("127.0.0.1", 0), LanguageFolder.builtIn(), Settings.DEFAULT);
        return closing(RunningService.at(wall.url(), wall::close));
    }

    static JsonNode await(RunningService wall, String route, Predicate<JsonNode> test) {
        AtomicReference<JsonNode> last = new AtomicReference<>();
        try {
            Await.until(route, () -> {
                LockSupport.parkNanos(POLL_NS);
                return test.test(last.updateAndGet(before -> ok(wall.get(route))));
            });
        } catch (AssertionError e) {
            throw new AssertionError("still waiting at " + last, e);
        }
        return last.get();
    }

    /** For a wall with just one. */
    static JsonNode awaitBoard(RunningService wall, Predicate<JsonNode> test) {
        return await(wall, "/api/boards", all -> all.path("boards").size() == 1 && test.test(all.at("/boards/0")))
                .at("/boards/0");
    }

    @Override
    public void afterEach(ExtensionContext context) throws Exception {
        while (!running.isEmpty()) {
            running.pop().close();
        }
    }
}
