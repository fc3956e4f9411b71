package qboard.board.serial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static qboard.testing.Players.list;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.board.BoardEvent;
import qboard.board.BoardEvent.Fitted;
import qboard.board.BoardEvent.Link;
import qboard.board.BoardEvent.Snapshot;
import qboard.board.Fittings;
import qboard.board.Frame;
import qboard.board.NoiseSource;
import qboard.board.Ticker;
import qboard.board.Transport;
import qboard.board.serial.BoardMessage.Inputs;
import qboard.board.serial.BoardMessage.Welcome;
import qboard.chess.Squares;
import qboard.coin.CoinFailure;
import qboard.coin.NoiseCoin;
import qboard.config.Config;
import qboard.diag.Boards;
import qboard.testing.Await;
import qboard.testing.Emulator;
import qboard.testing.Log;
import qboard.testing.Players;
import qboard.testing.RunningService;
import qboard.testing.ToyBoard;
import qboard.threads.Threads;

/** Boards that differ from qboard's own in link, lights, button or noise. */
class HomeMadeTest {
    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private final Log<BoardEvent> events = new Log<>();
    private Config config;

    @TempDir
    Path folder;

    @AfterEach
    void close() throws Exception {
        for (AutoCloseable part : parts) {
            part.close();
        }
    }

    private <T extends AutoCloseable> T closing(T part) {
        parts.push(part);
        return part;
    }

    private SerialDevice linked(String board, String toml) {
        config = Boards.config("board.kind = '" + board + "'\n" + toml.replace(';', '\n'))
                .orThrow();
        SerialDevice device =
                closing((SerialDevice) config.board().driver().open(config.setup(config.board()), Ticker.system()));
        device.start(events::add);
        awaitSnapshot(0);
        return device;
    }

    private long awaitSnapshot(int from) {
        return ((Snapshot) events.await(from, Snapshot.class::isInstance, "a snapshot")).occupied();
    }

    private String awaitDown(int from) {
        return ((Link) events.await(from, event -> event instanceof Link link && !link.up(), "a lost link")).detail();
    }

    @Test
    void theArduinoExamplePlaysAGameThroughTheService() throws IOException {
        Emulator board = closing(Emulator.ofExample());
        Path toml = Files.writeString(
                folder.resolve("qboard.toml"), "serial.baud = 115200\ncoin.host = '/dev/urandom'\n" + Players.TIMERS);
        RunningService service = closing(RunningService.process(
                folder, "play", "--board", "serial:" + board.port(), "--config", toml.toString()));
        Await.until(
                "the link", () -> contentOf(folder.resolve("stderr").toFile()).contains("The board answers"));
        Players players = new Players(
                service,
                board,
                new Random(1),
                (game, choices, state) -> board.awaitLights("the choices, and little else to confuse them", lights -> {
                    long lit = Squares.setOf(
                            Arrays.stream(Squares.each(-1L)).filter(square -> lights.square(square) != 0));
                    return (choices & ~lit) == 0 && Long.bitCount(lit & ~choices) <= 2;
                }));

        players.play("e2e4 d7d5");
        while (players.game().ending().isEmpty() && !players.tosses().contains("tails")) {
            players.playAny();
        }

        assertThat(list(service.state(), "tossSources")).containsOnly("hwrng");
        assertThat(board.faults()).isEmpty();
    }

    @Test
    void overTcpASilentBoardAndAClosedConnectionAreNoticedAndOutlived() throws IOException {
        Emulator board = closing(new Emulator());
        Log<Socket> connections = new Log<>();
        SerialDevice device = linked("tcp:" + bridge(board, connections), "");
        device.show(SerialDeviceTest.picture(72, 1));
        String picture = HexFormat.of().formatHex(SerialDeviceTest.picture(72, 1));
        board.awaitLights("the picture", lights -> lights.hex().equals(picture));

        int from = events.size();
        board.send("stall", "-e2");
        assertThat(awaitDown(from)).contains("stopped answering", "network").doesNotContain("USB");
        board.send("resume");
        assertThat(awaitSnapshot(from)).isEqualTo(Squares.START ^ Squares.bit(Squares.parse("e2")));

        from = events.size();
        connections.all().get(connections.size() - 1).close();
        assertThat(awaitDown(from)).contains("closed the connection");
        awaitSnapshot(from);
        board.awaitLights("the picture again", lights -> lights.hex().equals(picture));
    }

    /** Joins each connection in turn to the emulator's port, and gives the address. */
    private String bridge(Emulator board, Log<Socket> connections) throws IOException {
        ServerSocket server = closing(new ServerSocket(0, 1, InetAddress.getLoopbackAddress()));
        Transport port = closing(SerialPorts.open(board.port()));
        Threads.daemon("bridge", () -> {
                    while (!server.isClosed()) {
                        try (Socket socket = server.accept()) {
                            connections.add(socket);
                            Transport host = new TcpTransport(socket);
                            Threads.daemon("bridge-back", () -> copy(port, host, socket))
                                    .start();
                            copy(host, port, socket);
                        } catch (IOException closed) {
                            return;
                        }
                    }
                })
                .start();
        return "127.0.0.1:" + server.getLocalPort();
    }

    private static void copy(Transport from, Transport to, Socket whileOpen) {
        byte[] buffer = new byte[1024];
        try {
            while (!whileOpen.isClosed()) {
                to.write(Arrays.copyOf(buffer, from.read(buffer)));
            }
        } catch (IOException gone) {
            from.close();
        }
    }

    /** A picture takes 0.3 s here: ten times the wait before a retry on the usual line. */
    @Test
    void at9600BaudPicturesAndNoiseArriveAndTheLightsCountAsSlow() throws IOException {
        Emulator board = closing(new Emulator("--firmware", Emulator.firmware(folder, "BAUD_RATE=9600UL")));
        SerialDevice device = linked("serial:" + board.port(), "serial.baud = 9600");
        for (int seed = 0; seed < 3; seed++) {
            device.show(SerialDeviceTest.picture(72, seed));
            assertThat(device.noise().orElseThrow().draw(32)).hasSize(32);
            String picture = HexFormat.of().formatHex(SerialDeviceTest.picture(72, seed));
            board.awaitLights("the picture", lights -> lights.hex().equals(picture));
        }

        assertThat(fitted().lamps().frameMs()).isBetween(250, 300);
        assertThat(events.all()).noneMatch(BoardEvent.Lights.class::isInstance);
        assertThat(device.counters().get(LinkCounter.LINK_LOSSES)).isZero();
    }

    private Fitted fitted() {
        return (Fitted) events.await(0, Fitted.class::isInstance, "what the board has");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                               |                                              | SQUARES true 0 true false    | multiplier
                    0102030000 |                                              | SQUARES true 0 true false    | chip
                    020000ee02 | coin.host = '/dev/urandom'                   | CORNERS false 750 false false | hwrng
                    0909f20000 | coin.host = '/nowhere'                       | NONE false 0 true false      | system
                    0101070000 | board.button = false                         | SQUARES true 0 false true    | multiplier
                    0101070000 | lights.one-colour = true                     | SQUARES false 0 true false   | multiplier
                    0101070000 | lights.layout = 'none'; board.schematics = false | NONE false 0 true false  | multiplier
                    """)
    void whatIsDeclaredAndConfiguredIsToldAndNamesTheCoin(String declaration, String toml, String told, String coin)
            throws IOException, CoinFailure {
        ToyBoard toy = closing(new ToyBoard("", declaration == null ? "" : declaration));
        NoiseSource noise =
                linked("tcp:" + toy.address(), toml == null ? "" : toml).noise().orElseThrow();
        Fitted fitted = fitted();
        new NoiseCoin(noise).toss();

        assertThat("%s %s %s %s %s"
                        .formatted(
                                fitted.lamps().layout(),
                                fitted.lamps().colour(),
                                fitted.lamps().frameMs(),
                                fitted.button(),
                                fitted.ours()))
                .isEqualTo(told);
        assertThat(noise.name()).isEqualTo(coin);
        assertThat(noise.kind() == NoiseSource.Kind.MULTIPLIER).isEqualTo(coin.equals("multiplier"));
        assertThat(noise.inSchematics()).isEqualTo(coin.equals("multiplier") && fitted.ours());
    }

    @Test
    void firmwareThatDeclaresNothingIsOursOnlyUnderTheFirstVersion() {
        Peer peer = new Peer(Line.serial(Line.USUAL_BAUD), Fittings.DEFAULT);
        Inputs inputs = new Inputs(0, false);
        peer.greeted(new Welcome("0.1.0", 1, StartCause.POWER, 0, inputs, Optional.empty()));
        assertThat(StartCause.WATCHDOG.restart(peer).remedy())
                .contains("diag protocol")
                .doesNotContain("flash");
        peer.greeted(new Welcome("1.0.0", 1, StartCause.POWER, 0, inputs, Optional.empty()));
        assertThat(StartCause.WATCHDOG.restart(peer).remedy()).contains("firmware flash");
    }

    @Test
    void declaredCornersSnakeFromA1() throws IOException {
        ToyBoard toy = closing(new ToyBoard("", "0200010000"));
        linked("tcp:" + toy.address(), "").show(Frame.of(light -> light == 0 ? 0x010203 : 0), config.wiring());

        String dark = "000000";
        assertThat(toy.pictures.await(0, any -> true, "a picture"))
                .isEqualTo("020103".repeat(2) + dark.repeat(14) + "020103".repeat(2) + dark.repeat(63));
    }

    @Test
    void aStripWithWhiteGetsFourBytesALightWithinTheBudget() throws IOException {
        ToyBoard toy = closing(new ToyBoard("", ""));
        SerialDevice device = linked(
                "tcp:" + toy.address(), "lights.order = 'GRBW'; lights.frame-lights = false; lights.budget-ma = 500");
        device.show(Frame.of(light -> 0xFF8000), config.wiring());

        // 64 mA dark, and 64 times 20 mA for each 255 of 0x1d + 0x39, make 496 mA.
        assertThat(toy.pictures.await(0, any -> true, "a picture")).isEqualTo("1d390000".repeat(64) + "0000");
    }
}
