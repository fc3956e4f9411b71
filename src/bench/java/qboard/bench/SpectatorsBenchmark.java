package qboard.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static qboard.bench.Times.percentile;

import java.io.BufferedReader;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import qboard.board.Board;
import qboard.board.BoardEvent;
import qboard.board.Frame;
import qboard.board.Ticker;
import qboard.board.WiredBoard;
import qboard.board.Wiring;
import qboard.board.virtual.VirtualDevice;
import qboard.chess.Squares;
import qboard.coin.SystemCoin;
import qboard.demo.Programme;
import qboard.demo.Repertoire;
import qboard.demo.Stand;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.referee.Input;
import qboard.referee.Settings;
import qboard.referee.Show;
import qboard.table.Archive;
import qboard.table.Table;
import qboard.trace.TraceFiles;
import qboard.web.DemoPages;
import qboard.web.Site;
import qboard.web.WebServer;

/**
 * From a lift on the virtual board to the lights' answer, in a demo with a crowd watching and with nobody. The table
 * and its server run here; the crowd is another process. The argument is the number of lifts in each condition.
 */
public final class SpectatorsBenchmark {
    private static final int SPECTATORS = 200;
    private static final int STALLED = 40;
    private static final int LIFTS = 1_200;
    private static final int ROUNDS = 6;
    private static final int PATIENCE_S = 20;

    /** Black's tokens in the linked pair, whose moves and links make the longest states. Each can reach rank 6. */
    private static final List<String> LIFTED = List.of("a7", "b7", "c7", "d7", "e7", "f7");

    private final Random random = new Random(1);
    private final VirtualDevice device;
    private final Table table;
    private final BlockingQueue<Long> answers = new LinkedBlockingQueue<>();
    private volatile int awaited = Squares.NONE;

    private SpectatorsBenchmark(TraceFiles traces) {
        Ticker ticker = Ticker.system();
        device = new VirtualDevice(Wiring.DEFAULT, ticker, Squares.START);
        Stand stand = new Stand(GameRecord.of(Game.start(Variant.CAT)), Settings.DEFAULT, Programme.PLAIN);
        table = new Table(
                stand,
                new Table.Ports(
                        timed(new WiredBoard(device, Wiring.DEFAULT)), new SystemCoin(), Archive.NONE, traces, ticker));
    }

    public static void main(String[] args) throws Exception {
        Path data = Files.createTempDirectory(Path.of("target"), "spectators");
        TraceFiles traces = TraceFiles.in(data);
        SpectatorsBenchmark benchmark = new SpectatorsBenchmark(traces);
        Table table = benchmark.table;
        table.start();
        DemoPages pages = new DemoPages(() -> table.scene().view(), Repertoire.BUILT_IN);
        Site site = new Site(table, Optional.of(benchmark.device), "system", data, pages);
        try (traces;
                table;
                WebServer server = new WebServer(site, "127.0.0.1", 0)) {
            benchmark.compare(
                    URI.create(server.url()).getPort(), (args.length > 0 ? Integer.parseInt(args[0]) : LIFTS) / ROUNDS);
        }
    }

    /** Notes when the frame that lights the awaited square has been handed to the board. */
    private Board timed(Board board) {
        return new Board() {
            @Override
            public void start(Consumer<BoardEvent> listener) {
                board.start(listener);
            }

            @Override
            public void show(Frame frame) {
                board.show(frame);
                if (awaited != Squares.NONE && frame.rgb(awaited) != 0) {
                    awaited = Squares.NONE;
                    answers.add(System.nanoTime());
                }
            }

            @Override
            public void close() {
                board.close();
            }
        };
    }

    /** The two conditions take turns, so that a busy moment slows both. The first round only warms up. */
    private void compare(int port, int liftsARound) throws Exception {
        List<Double> alone = new ArrayList<>();
        List<Double> watched = new ArrayList<>();
        for (int round = 0; round <= ROUNDS; round++) {
            List<Double> without = lifts(liftsARound);
            Process crowd = new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:+UseSerialGC",
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Spectators.class.getName(),
                            String.valueOf(port),
                            String.valueOf(SPECTATORS),
                            String.valueOf(STALLED))
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            BufferedReader words = crowd.inputReader(UTF_8);
            if (!"watching".equals(words.readLine())) {
                throw new IllegalStateException("the crowd did not connect");
            }
            List<Double> with = lifts(liftsARound);
            crowd.getOutputStream().close();
            System.out.println((round == 0 ? "warm-up: " : "round " + round + ": ") + words.readLine());
            if (crowd.waitFor() != 0) {
                throw new IllegalStateException("a spectator that was reading lost its connection");
            }
            if (round > 0) {
                alone.addAll(without);
                watched.addAll(with);
            }
        }
        System.out.println("nobody watching: " + summary(alone));
        System.out.printf("%d watching, %d of them stalled: %s%n", SPECTATORS, STALLED, summary(watched));
        System.out.printf("watched / alone, 99th percentiles: %.2f%n", percentile(watched, 99) / percentile(alone, 99));
        System.out.printf("watched / alone, medians: %.2f%n", percentile(watched, 50) / percentile(alone, 50));
    }

    private List<Double> lifts(int count) throws InterruptedException {
        beginScene();
        List<Double> millis = new ArrayList<>();
        for (int lift = 0; lift < count; lift++) {
            int square = Squares.parse(LIFTED.get(lift % LIFTED.size()));
            table.settled().join();
            // The pause is random, so that a lift may fall anywhere in a broadcast.
            Thread.sleep(30 + random.nextInt(30));
            awaited = square - 8;
            long liftedNs = System.nanoTime();
            device.setSquare(square, false);
            millis.add((requireNonNull(answers.poll(PATIENCE_S, TimeUnit.SECONDS), "no light") - liftedNs) / 1e6);
            Thread.sleep(15);
            device.setSquare(square, true);
            if (lift % 50 == 49) {
                press();
            }
        }
        return millis;
    }

    /** The same square lifted over and over with no press would pass for a flickering one, and let the stand idle. */
    private void press() throws InterruptedException {
        device.setButton(true);
        Thread.sleep(30);
        device.setButton(false);
    }

    private void beginScene() throws InterruptedException {
        table.command(Input.Command.parse("demo scene linked-pair")).join();
        long wanted = table.scene().view().shown().state().occupied();
        for (int square = 0; square < Squares.COUNT; square++) {
            device.setSquare(square, Squares.has(wanted, square));
        }
        while (requireNonNull(table.scene().view().show()).sign().phase() != Show.Phase.PLAY) {
            Thread.sleep(100);
        }
    }

    private static String summary(List<Double> millis) {
        return "median %.2f ms, 99th percentile %.2f ms, over %d lifts"
                .formatted(percentile(millis, 50), percentile(millis, 99), millis.size());
    }
}
