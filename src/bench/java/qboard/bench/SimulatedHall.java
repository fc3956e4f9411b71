package qboard.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import qboard.config.BrokerSettings;
import qboard.config.Config;
import qboard.game.GameRecord;
import qboard.game.Names;
import qboard.game.Variant;
import qboard.remote.Broker;
import qboard.remote.Mosquitto;
import qboard.testing.Await;
import qboard.testing.Log;
import qboard.text.Json;
import qboard.threads.Threads;
import qboard.wall.Onlooker;
import qboard.wall.Publisher;
import qboard.wall.Records;

/**
 * A Mosquitto with its defaults, a wall in a process of its own, one spectator, and boards that play at random. Each is
 * the real publisher with its own connection and file, and thinks about its next move once the spectator has its last.
 */
final class SimulatedHall implements AutoCloseable {
    private static final List<Variant> MIX = List.of(
            Variant.CAT,
            Variant.CAT,
            Variant.CAT,
            Variant.CAT,
            Variant.CAT,
            Variant.ENTANGLEMENT,
            Variant.ENTANGLEMENT,
            Variant.ENTANGLEMENT,
            Variant.HAFT,
            Variant.CLASSIC);
    private static final int FEWEST_PLIES = 40;
    private static final int MOST_PLIES = 120;

    final Mosquitto broker;
    final BrokerSettings settings;
    final Program wall;
    final AtomicLong moves = new AtomicLong();
    final AtomicLong games = new AtomicLong();
    final AtomicLong pushedBytes = new AtomicLong();

    private final Path folder;
    private final Onlooker spectator;
    private final Random random = new Random(1);
    private final ScheduledExecutorService players =
            Executors.newSingleThreadScheduledExecutor(Threads.named("players"));
    private final Map<String, Board> byName = new ConcurrentHashMap<>();
    private final Map<String, Board> byId = new ConcurrentHashMap<>();
    private final AtomicInteger underWay = new AtomicInteger();
    private volatile Log<Double> millis = new Log<>();
    private volatile double pauseMs;
    private volatile long untilNs = System.nanoTime();
    private int named;

    SimulatedHall(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        broker = new Mosquitto(folder, "allow_anonymous true\n");
        settings = Config.DEFAULT.opponents().broker().at(URI.create(broker.url()));
        wall = startWall();
        spectator = new Onlooker(wall.url(), this::pushed);
    }

    Program startWall() throws IOException {
        Path config = Files.writeString(folder.resolve("qboard.toml"), "");
        return Program.launched(
                "wall",
                "--broker",
                broker.url(),
                "--port",
                "0",
                "--config",
                config.toString(),
                "--data",
                folder.toString());
    }

    /** In place of any boards so far. Each is somewhere in a game. */
    void seat(int count) throws IOException {
        dismiss();
        for (int each = 0; each < count; each++) {
            String name = "Table " + ++named;
            Board board = new Board(new Publisher(
                    new Broker(settings), name, Files.createDirectories(folder.resolve("board" + named))));
            byName.put(name, board);
            underWay.incrementAndGet();
            board.join();
        }
        awaitRest();
    }

    /** Gives the time from each move to the spectator. A board pauses for so long on average, with no memory. */
    List<Double> play(double seconds, double meanPauseMs) throws InterruptedException {
        millis = new Log<>();
        pauseMs = meanPauseMs;
        untilNs = System.nanoTime() + (long) (seconds * 1e9);
        underWay.addAndGet(byName.size());
        byName.values().forEach(Board::think);
        Thread.sleep((long) (seconds * 1e3));
        awaitRest();
        return millis.all();
    }

    private void awaitRest() {
        Await.until("every board's last move to reach the spectator", () -> underWay.get() == 0);
    }

    private void pushed(String text) {
        long nowNs = System.nanoTime();
        pushedBytes.addAndGet(text.length());
        try {
            for (JsonNode news : Json.read(text.getBytes(UTF_8)).path("boards")) {
                Board board = byId.computeIfAbsent(
                        news.path("id").asText(),
                        id -> byName.get(news.path("name").asText()));
                if (board != null && (news.has("recent") || news.has("result"))) {
                    board.arrived(nowNs);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void dismiss() {
        new ArrayList<>(byName.values()).parallelStream().forEach(board -> board.publisher.close());
        byName.clear();
    }

    @Override
    public void close() {
        players.shutdownNow();
        dismiss();
        spectator.close();
        wall.close();
        broker.close();
    }

    private final class Board {
        private final Publisher publisher;
        private GameRecord record = Records.fresh(0, Variant.CAT, Names.NONE);
        private int length;
        private volatile boolean timed;
        private volatile long movedNs;

        Board(Publisher publisher) {
            this.publisher = publisher;
        }

        void join() {
            begin();
            for (int plies = random.nextInt(length); plies > 0 && record.ending() == null; plies--) {
                record = Records.afterAnyMove(record, random);
            }
            publisher.show(record);
        }

        private void begin() {
            record = Records.fresh(
                    record.serial() + 1, MIX.get(random.nextInt(MIX.size())), new Names("White", "Black"));
            length = FEWEST_PLIES + random.nextInt(MOST_PLIES - FEWEST_PLIES);
        }

        void think() {
            long pauseNs = (long) (-1e6 * pauseMs * Math.log(1 - random.nextDouble()));
            if (System.nanoTime() + pauseNs - untilNs < 0) {
                Future<?> unused = players.schedule(this::act, pauseNs, TimeUnit.NANOSECONDS);
            } else {
                underWay.decrementAndGet();
            }
        }

        private void act() {
            timed = record.ending() == null && record.game().length() < length;
            if (timed) {
                record = Records.afterAnyMove(record, random);
                moves.incrementAndGet();
            } else if (record.ending() == null) {
                record = Records.ended(record, "resignation 1-0");
            } else {
                games.incrementAndGet();
                begin();
            }
            movedNs = System.nanoTime();
            publisher.show(record);
        }

        void arrived(long nowNs) {
            if (timed) {
                millis.add((nowNs - movedNs) / 1e6);
            }
            think();
        }
    }
}
