package qboard.wall;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.app.SmallJson;
import qboard.board.Ticker;
import qboard.game.GameRecord;
import qboard.remote.Broker;
import qboard.remote.Channel;
import qboard.store.SmallFile;
import qboard.table.Audience;
import qboard.table.Scene;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.Message;
import qboard.text.Sha256;
import qboard.threads.Threads;

/** Keeps a board's {@link Journal} on its disk and on the broker. The loop only hands each scene to its thread. */
public final class Publisher implements Audience, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Publisher.class);
    private static final Path PI_SERIAL = Path.of("/sys/firmware/devicetree/base/serial-number");
    private static final Duration FAREWELL = Duration.ofSeconds(2);
    private static final byte[] HERE = "1".getBytes(StandardCharsets.UTF_8);

    private record Started(Journal journal, Channel channel) {}

    private final Broker broker;
    private final String name;
    private final Path path;
    private final SmallFile file;
    private final Dating dating = new Dating(Ticker.system(), System::currentTimeMillis);
    private final ScheduledThreadPoolExecutor thread =
            new ScheduledThreadPoolExecutor(1, Threads.named("publisher"), new ThreadPoolExecutor.DiscardPolicy());
    private volatile @Nullable Started started;

    /** The broker's settings must have a URL. */
    public Publisher(Broker broker, String name, Path dataFolder) {
        this.broker = broker;
        this.name = name;
        this.path = dataFolder.resolve("wall.json");
        this.file = new SmallFile(path);
    }

    @Override
    public void show(Scene scene) {
        soon(journal -> journal.see(Sight.of(scene.view())));
    }

    /** For a game that is played at no table. */
    public void show(GameRecord record) {
        soon(journal -> journal.see(Sight.playing(record)));
    }

    private void soon(Function<Journal, Journal.Stale> change) {
        thread.execute(() -> {
            try {
                Started known = started;
                Started all = known == null ? start() : known;
                publish(all, change.apply(all.journal));
            } catch (RuntimeException e) {
                Threads.report(e);
            }
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It ends with the thread.
    private Started start() {
        Journal journal = restore();
        Started all = new Started(
                journal,
                broker.open(
                        List.of(Topics.CLOCK.name()),
                        Topics.online(journal.id()).name(),
                        new Listener()));
        started = all;
        thread.scheduleWithFixedDelay(() -> soon(Journal::passTime), 1, 1, TimeUnit.MINUTES);
        return all;
    }

    private Journal restore() {
        JsonNode stored = SmallJson.read(path, Journal.FILE_VERSION, 4 * Topics.MAX_BYTES);
        try {
            return new Journal(stored, name, machine(), dating);
        } catch (InputException e) {
            LOG.warn("{} is passed over: {}", path, e.getMessage());
            return new Journal(Json.object(), name, machine(), dating);
        }
    }

    /** A hall's boards are often made by copying one card. */
    private String machine() {
        String serial;
        try {
            serial = Files.readString(PI_SERIAL);
        } catch (IOException noPi) {
            serial = "";
        }
        return Sha256.of(serial + path.toAbsolutePath().normalize());
    }

    private void publish(Started all, Journal.Stale stale) {
        Journal journal = all.journal;
        if (stale == Journal.Stale.ALL) {
            all.channel.keep(Topics.day(journal.id()), journal::day);
        }
        if (stale != Journal.Stale.NOTHING) {
            all.channel.keep(Topics.now(journal.id()), journal::now);
        }
        if (stale == Journal.Stale.ALL) {
            all.channel.keep(Topics.online(journal.id()), HERE::clone);
        }
        if (stale == Journal.Stale.NOW || stale == Journal.Stale.ALL) {
            file.replace(journal.stored());
        }
    }

    @Override
    public void close() {
        thread.shutdown();
        try {
            var unused = thread.awaitTermination(FAREWELL.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Started all = started;
        if (all != null) {
            // The board's clock may have been set since the last move.
            file.replace(all.journal.stored());
            all.channel.close(FAREWELL);
        }
        file.close();
    }

    private final class Listener implements Channel.Listener {
        @Override
        public void heard(Channel.Heard message) {
            String text = new String(message.payload(), StandardCharsets.UTF_8);
            if (text.matches("[0-9]{1,12}")) {
                soon(journal -> journal.hearWall(1_000 * Long.parseLong(text)));
            }
        }

        @Override
        public void trouble(Message why) {
            if (why.equals(Message.NONE)) {
                LOG.info("The game is published for a wall");
            } else {
                LOG.warn("Play goes on, and a wall is told later: {}", why);
            }
        }
    }
}
