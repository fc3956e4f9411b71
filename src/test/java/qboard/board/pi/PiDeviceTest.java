package qboard.board.pi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.board.Board;
import qboard.board.BoardEvent;
import qboard.board.BoardEvent.Button;
import qboard.board.BoardEvent.Edge;
import qboard.board.BoardEvent.Lights;
import qboard.board.BoardEvent.Link;
import qboard.board.BoardEvent.Snapshot;
import qboard.board.Frame;
import qboard.board.Lamps;
import qboard.board.Ticker;
import qboard.board.WiredBoard;
import qboard.chess.Squares;
import qboard.config.Config;
import qboard.config.ConfigFile;
import qboard.testing.Await;
import qboard.text.TextReader;

class PiDeviceTest {
    private static final String EXPANDERS = "pi.reeds = 'mcp23017';";
    static final List<String> WIRINGS = List.of(
            "",
            "pi.rows = [21, 20, 16, 26, 19, 13, 6, 5]; pi.button = 2; lights.chip = 'apa102'; sensors.rotation = 90",
            EXPANDERS + "lights.chip = 'sk9822'; lights.corner = 'h8'; lights.direction = 'files'",
            EXPANDERS + "pi.addresses = [0x27, 0x21, 0x24, 0x20]; sensors.polarity = 'inverted';"
                    + "lights.skip-between = 3; lights.skip-first = 16; lights.budget-ma = 2000");
    private static final String STOCK_PI_4 = "core_freq=500\ncore_freq_min=200\n";
    private static final Frame PATTERN = Frame.of(light -> light << 16 | (72 - light) << 8 | 5);

    private final List<BoardEvent> events = new CopyOnWriteArrayList<>();
    private PiRig rig;
    private PiDevice device;
    private Board board;

    @AfterEach
    void close() {
        board.close();
    }

    @ParameterizedTest
    @FieldSource("WIRINGS")
    void everyWiringReportsEachSquareAndTheButtonAndShowsFrames(String toml) {
        start(toml);
        List<String> expected = new ArrayList<>();
        for (int square = 0; square < Squares.COUNT; square++) {
            rig.occupy(Squares.START ^ (-1L >>> (63 - square)));
            expected.add((Squares.has(Squares.START, square) ? "-" : "+") + Squares.name(square));
        }
        rig.press();
        rig.release();
        board.show(PATTERN);
        Await.until("the frame", () -> rig.lights().equals(PATTERN));
        board.close();

        assertThat(of(Snapshot.class)).extracting(Snapshot::occupied).containsExactly(Squares.START);
        assertThat(edges()).isEqualTo(expected);
        assertThat(of(Button.class)).extracting(Button::down).containsExactly(true, false);
        assertThat(events).extracting(BoardEvent::atMs).isSorted();
        assertThat(rig.rowsFought()).isFalse();
        assertThat(rig.lights()).isEqualTo(Frame.DARK);
    }

    @Test
    void aStripWithWhiteGetsAFourthByte() {
        start("lights.order = 'grbw'");
        board.show(Frame.of(light -> 0x010203));
        Await.until("the frame", () -> rig.chain()[0] != 0);

        assertThat(rig.chain()).startsWith(2, 1, 3, 0, 2, 1, 3, 0);
    }

    @Test
    void withNoLightsOrButtonTheirPinsAreFreeForRows() {
        start("lights.layout = 'none'; board.button = false; pi.rows = [10, 11, 18, 19, 26, 16, 20, 21]");
        board.show(PATTERN);
        rig.lift("e2");
        Await.until("the lift", () -> edges().equals(List.of("-e2")));

        assertThat(of(BoardEvent.Fitted.class))
                .singleElement()
                .matches(fitted -> fitted.lamps().equals(Lamps.NONE) && !fitted.button());
        assertThat(rig.hasScanned()).as("the button was read").isFalse();
        assertThat(rig.transfers()).isZero();
    }

    @Test
    void aResetOrGlitchingExpanderMovesNoPiece() {
        start(EXPANDERS);
        rig.expander(0x20).dropOutInNextRead();
        rig.awaitScan();
        for (int address = 0x20; address <= 0x24; address++) {
            int snapshots = of(Snapshot.class).size();
            rig.expander(address).reset();
            Await.until("the chip to be set up again", () -> of(Snapshot.class).size() > snapshots);
            assertThat(rig.expander(address).inputs()).isEqualTo(0x7F7F);
        }
        rig.lift("e2");

        assertThat(edges()).containsExactly("-e2");
        assertThat(of(Snapshot.class)).extracting(Snapshot::occupied).containsOnly(Squares.START);
    }

    @Test
    void aSilentExpanderIsNamedAndPlayGoesOnWhenItReturns() {
        start(EXPANDERS);
        rig.expander(0x21).power(false);
        Await.until("the link to drop", () -> of(Link.class).size() == 2);
        assertThat(of(Link.class).get(1).detail()).contains("U12 at 0x21");
        assertThat(device.answeringExpanders()).containsExactly(0x20, 0x22, 0x23, 0x24);

        rig.lift("h2");
        rig.expander(0x21).power(true);
        Await.until("a snapshot", () -> of(Snapshot.class).size() == 2);

        assertThat(of(Link.class)).extracting(Link::up).containsExactly(true, false, true);
        assertThat(of(Snapshot.class).get(1).occupied()).isEqualTo(Squares.START ^ Squares.bit(Squares.parse("h2")));
        assertThat(edges()).isEmpty();
    }

    @Test
    void settingsLeftByAnotherProgramAreUndone() {
        build(EXPANDERS);
        rig.expander(0x20).write(new byte[] {0x02, -1, -1});
        rig.expander(0x20).write(new byte[] {0x0A, (byte) 0xA0});
        start();

        assertThat(of(Snapshot.class).get(0).occupied()).isEqualTo(Squares.START);
    }

    @Test
    void aFailedTransferIsReportedAndTheFrameSentAgain() {
        start("");
        rig.spiWorks(false);
        board.show(PATTERN);
        Await.until("the fault", () -> device.lightsFault().isPresent());
        rig.lift("e2");
        assertThat(device.lightsFault().orElseThrow()).contains("SPI bus 0", "refused");
        assertThat(edges()).containsExactly("-e2");
        assertThat(of(Lights.class))
                .extracting(Lights::working, Lights::cause, Lights::remedy)
                .containsExactly(tuple(false, "SPI bus 0 refused a transfer", "reboot"));

        rig.spiWorks(true);
        Await.until(
                "the frame",
                () -> rig.lights().equals(PATTERN) && device.lightsFault().isEmpty());
        Await.until("the good news", () -> of(Lights.class).size() == 2);
        assertThat(of(Lights.class).get(1).working()).isTrue();
        assertThat(events).extracting(BoardEvent::atMs).isSorted();
    }

    @Test
    void aStockPi4SendsAWs2812bNothingEvenWhenItCloses() {
        build("");
        rig.pi4(STOCK_PI_4);
        start();
        board.show(PATTERN);
        Await.until("the news", () -> !of(Lights.class).isEmpty());
        rig.lift("e2");
        board.close();

        assertThat(rig.transfers()).isZero();
        assertThat(of(Lights.class).get(0).remedy()).contains("core_freq_min=500");
        assertThat(edges()).containsExactly("-e2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pi.check-core-clock = false", "lights.chip = 'apa102'"})
    void aStockPi4LightsAStripThatNeedsNoCheck(String toml) {
        build(toml);
        rig.pi4(STOCK_PI_4);
        start();
        board.show(PATTERN);

        Await.until("the frame", () -> rig.lights().equals(PATTERN));
        assertThat(of(Lights.class)).isEmpty();
    }

    private void start(String toml) {
        build(toml);
        start();
    }

    private void build(String toml) {
        Config config =
                ConfigFile.read(TextReader.of("test", toml.replace(';', '\n'))).orThrow();
        rig = new PiRig(config);
        device = rig.device(Ticker.system());
        board = new WiredBoard(device, config.wiring());
    }

    private void start() {
        board.start(events::add);
        Await.until("the first snapshot", () -> !of(Snapshot.class).isEmpty());
    }

    private List<String> edges() {
        return of(Edge.class).stream()
                .map(edge -> (edge.occupied() ? "+" : "-") + Squares.name(edge.sensor()))
                .toList();
    }

    private <E> List<E> of(Class<E> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
