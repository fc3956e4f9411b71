package qboard.diag;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.board.BoardEvent;
import qboard.board.Device;
import qboard.board.NoiseSource;
import qboard.board.virtual.Fault;
import qboard.board.virtual.Scan;
import qboard.board.virtual.VirtualDevice;
import qboard.chess.Squares;
import qboard.config.BoardChoice;
import qboard.config.Config;
import qboard.diag.bench.Bench;
import qboard.diag.bench.Guide;
import qboard.diag.bench.SimulatedPerson;
import qboard.diag.lights.LightCheck;
import qboard.diag.report.Check;
import qboard.diag.sensors.Repairs;
import qboard.diag.sensors.SensorCheck;

/** Diagnosis of boards that are not built from qboard's schematics. */
class OtherBoardsTest {
    private static final Pattern OUR_PARTS = Pattern.compile("Nano|\\b(SW|LED|[CDFJPRU])\\d+\\b");

    @Test
    void noRepairNamesOurParts() {
        Parts ours = Parts.of(Config.DEFAULT, BoardChoice.parse("serial"), Scan.DECODED_MATRIX);
        Parts other = ours.on(
                Boards.config("board.schematics = false").orThrow().fittings().event(0));
        for (Fault fault : Boards.faults(
                "stuck-open:e4 stuck-closed:e4 chatter:e4 crosstalk:e4-e5 missing-diode:e4 reversed-diode:e4 dead-row:2 dead-column:c grounded-row:2 grounded-column:c bridged-rows:1-2 bridged-columns:a-b")) {
            assertThat(new Repairs(ours).of(fault).json().toString()).containsPattern(OUR_PARTS);
            assertThat(new Repairs(other).of(fault).json().toString())
                    .doesNotContainPattern(OUR_PARTS)
                    .contains(fault.where());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "tcp:board:1, ''",
        "serial, serial.baud = 115200",
        "serial, board.schematics = false",
        "pi, lights.one-colour = true"
    })
    void theTableOfPartsHasOnlyThePlacesInTheMaps(String kind, String toml) {
        Config config = Boards.config(toml).orThrow();
        BoardChoice board = BoardChoice.parse(kind);
        Parts parts = Parts.of(config, board, config.equipment(board).scan());

        assertThat(parts.lines() + " " + parts.json()).doesNotContainPattern(OUR_PARTS);
        assertThat(parts.json().at("/squares/h2/reed").asText()).isEqualTo("sensor 15");
        assertThat(parts.json().at("/squares/h2/light").asText()).isEqualTo("light 9");
    }

    @ParameterizedTest
    @CsvSource({
        "board.schematics = false, chain-break:LED1, chain-break",
        "board.schematics = false, chain-break:LED60 weak-supply:100, chain-break weak-supply",
        "board.schematics = false, dead-light:LED9, dead-light",
        "lights.one-colour = true, colour-order:BGR weak-supply:100, ''",
        "lights.one-colour = true, dead-light:LED9, dark-lights",
        "lights.layout = 'corners', '', ''",
        "lights.layout = 'corners', dead-light:LED81 colour-order:BGR, colour-order dark-lights"
    })
    void theTestOfTheLightsSuitsThem(String toml, String faults, String found) {
        Report report = run(toml, faults, (bench, guide) -> new LightCheck(bench, guide).run());

        assertThat(String.join(
                        " ", report.faults().stream().map(fault -> fault.kind()).toList()))
                .isEqualTo(found);
        assertThat(report.lines(false)).noneMatch(OUR_PARTS.asPredicate());
    }

    @Test
    void theTestOfTheSensorsNamesSquaresAndPieces() {
        Report report = run(
                "board.schematics = false",
                "stuck-open:e4 weak-magnet:b1",
                (bench, guide) -> new SensorCheck(bench, guide).run());

        assertThat(Boards.named(report)).containsExactly("stuck-open:e4", "weak-magnet:b1");
        assertThat(report.lines(false)).noneMatch(OUR_PARTS.asPredicate());
    }

    private static Report run(String toml, String faults, BiFunction<Bench, Guide, List<Check>> test) {
        Config config = Boards.config(toml).orThrow();
        AtomicLong clock = new AtomicLong();
        Parts parts = Parts.of(config, BoardChoice.VIRTUAL, Scan.OPEN_DRAIN_MATRIX);
        VirtualDevice board =
                new VirtualDevice(config.wiring(), clock::get, Squares.START, parts.scan(), Boards.faults(faults));
        Device declaring = new Device() {
            @Override
            public void start(Consumer<BoardEvent> listener) {
                board.start(listener);
                listener.accept(config.fittings().event(0));
            }

            @Override
            public void show(byte[] chain) {
                board.show(chain);
            }

            @Override
            public Optional<NoiseSource> noise() {
                return board.noise();
            }

            @Override
            public void close() {
                board.close();
            }
        };
        Bench bench = new Bench(
                declaring,
                parts,
                config.equipment(BoardChoice.VIRTUAL),
                clock::get,
                () -> clock.addAndGet(Bench.TICK_MS));
        bench.connect();
        return new Report(test.apply(
                bench, new Guide(bench, new SimulatedPerson(board, clock::get, Optional::empty), Boards.nobody())));
    }
}
