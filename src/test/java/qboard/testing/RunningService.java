package qboard.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Predicate;
import qboard.board.Device;
import qboard.board.Ticker;
import qboard.board.WiredBoard;
import qboard.board.Wiring;
import qboard.board.virtual.VirtualDevice;
import qboard.coin.Coin;
import qboard.coin.CoinFailure;
import qboard.coin.NoiseCoin;
import qboard.config.Config;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.referee.Host;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.store.GameStore;
import qboard.table.Table;
import qboard.trace.TraceFiles;
import qboard.web.Extension;
import qboard.web.Site;
import qboard.web.WebServer;

/** A service on a free port of loopback, and a client for it. */
public final class RunningService implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(Await.PATIENCE_S);
    /** Enough for a Java runtime under qemu on a busy machine. */
    private static final Duration START_PATIENCE = Duration.ofMinutes(5);

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient CLIENT =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final String url;
    private final Runnable stop;
    private final Process process;
    private int pollMs = 20;

    private RunningService(String url, Runnable stop, Process process) {
        this.url = url;
        this.stop = stop;
        this.process = process;
    }

    /** The real command, such as {@code play --variant cat}, as a process. Its standard error goes to DATA/stderr. */
    public static RunningService process(Path data, String... arguments) throws IOException {
        List<String> command = qboard(arguments);
        command.addAll(List.of("--data", data.toString(), "--port", "0"));
        return start(command, Files.createDirectories(data).resolve("stderr"));
    }

    /** Any command that runs a service and prints its address. */
    public static RunningService start(List<String> command, Path errors) throws IOException {
        Process process =
                new ProcessBuilder(command).redirectError(errors.toFile()).start();
        String url = CompletableFuture.supplyAsync(
                        () -> process.inputReader(UTF_8).lines().findFirst().orElse(""))
                .completeOnTimeout("", START_PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
        if (!url.startsWith("http://")) {
            process.destroyForcibly();
            throw new AssertionError("no address was printed: " + Files.readString(errors));
        }
        return new RunningService(
                url,
                () -> {
                    process.destroy();
                    process.onExit().join();
                },
                process);
    }

    /** A service that was started in some other way. It may take this client for a spectator, and limit its rate. */
    public static RunningService at(String url, Runnable stop) {
        RunningService service = new RunningService(url, stop, null);
        service.pollMs = 100;
        return service;
    }

    /** The command line that runs qboard from the classes under test. */
    public static List<String> qboard(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                // It slows every start, and the tests of the packaged jar verify the same classes.
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-BytecodeVerificationRemote",
                "-cp",
                System.getProperty("java.class.path"),
                "qboard.cli.Main"));
        command.addAll(List.of(arguments));
        return command;
    }

    /** A referee at a virtual board in this process, whose coin gives these tosses (true for heads) and then fails. */
    public static RunningService inProcess(Path data, Game game, Boolean... tosses) {
        Referee referee = new Referee(GameRecord.of(game), Settings.DEFAULT);
        return inProcess(data, referee, new ScriptedCoin(tosses), Extension.NONE, 0);
    }

    /** Any host at a virtual board in this process. */
    public static RunningService inProcess(Path data, Host host, Coin coin, Extension extension, int port) {
        Ticker ticker = Ticker.system();
        VirtualDevice device =
                new VirtualDevice(Wiring.DEFAULT, ticker, host.view().hands().occupied());
        return serve(data, host, new Wired(device, Wiring.DEFAULT, coin, ticker), extension, port);
    }

    /** A referee in this process, at a real adapter whose noise is the coin. */
    public static RunningService onBoard(Path data, Config config, Function<Ticker, Device> adapter) {
        Ticker ticker = Ticker.system();
        Device device = adapter.apply(ticker);
        Referee referee = new Referee(GameRecord.of(Game.start(config.variant())), config.settings());
        Coin coin = new NoiseCoin(device.noise().orElseThrow());
        return serve(data, referee, new Wired(device, config.wiring(), coin, ticker), Extension.NONE, 0);
    }

    /** Any host in this process, at a board that the page cannot move. */
    public static RunningService onBoard(Path data, Host host, Device device, Coin coin, Ticker ticker) {
        return serve(data, host, new Wired(device, Wiring.DEFAULT, coin, ticker), Extension.NONE, 0);
    }

    private record Wired(Device device, Wiring wiring, Coin coin, Ticker ticker) {}

    private static RunningService serve(Path data, Host host, Wired board, Extension extension, int port) {
        GameStore store = new GameStore(data);
        TraceFiles traces = TraceFiles.in(data);
        Table table = new Table(
                host,
                new Table.Ports(new WiredBoard(board.device, board.wiring), board.coin, store, traces, board.ticker));
        Optional<VirtualDevice> virtual =
                board.device instanceof VirtualDevice device ? Optional.of(device) : Optional.empty();
        table.start();
        WebServer server =
                new WebServer(new Site(table, virtual, board.coin.source(), data, extension), "127.0.0.1", port);
        return new RunningService(
                server.url(),
                () -> {
                    server.close();
                    table.close();
                    traces.close();
                    store.close();
                },
                null);
    }

    /** Ends in a slash. */
    public String url() {
        return url;
    }

    /** For a service that runs as a process. */
    public Process process() {
        return Objects.requireNonNull(process);
    }

    /** {@code headers} are names and values in turn. */
    public HttpResponse<String> get(String path, String... headers) {
        return send(request(path, headers));
    }

    public HttpResponse<String> post(String path, String body, String... headers) {
        return send(request(path, headers).POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    public JsonNode state() {
        return ok(get("/api/state"));
    }

    /** Sends events that have spaces between them, and gives the state after them. */
    public JsonNode events(String events) {
        return ok(post("/api/events", events.replace(' ', '\n')));
    }

    public JsonNode command(String command) {
        return ok(post("/api/command", command));
    }

    /** Polls until the state passes the test. */
    public JsonNode await(Predicate<JsonNode> test) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        JsonNode state = state();
        for (; !test.test(state); state = state()) {
            assertThat(deadline - System.nanoTime())
                    .as("still waiting at %s", state)
                    .isPositive();
            LockSupport.parkNanos(1_000_000L * pollMs);
        }
        return state;
    }

    public static JsonNode json(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static JsonNode ok(HttpResponse<String> response) {
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        return json(response.body());
    }

    private HttpRequest.Builder request(String path, String... headers) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(url + path.substring(1))).timeout(PATIENCE);
        return headers.length == 0 ? request : request.headers(headers);
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) {
        return CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    @Override
    public void close() {
        stop.run();
    }

    private static final class ScriptedCoin implements Coin {
        private final Iterator<Boolean> tosses;

        ScriptedCoin(Boolean... tosses) {
            this.tosses = List.of(tosses).iterator();
        }

        @Override
        public String source() {
            return "scripted";
        }

        @Override
        public boolean toss() throws CoinFailure {
            if (!tosses.hasNext()) {
                throw new CoinFailure("the script has no toss left");
            }
            return tosses.next();
        }
    }
}
