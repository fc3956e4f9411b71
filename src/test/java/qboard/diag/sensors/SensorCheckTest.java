package qboard.diag.sensors;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import qboard.board.ColourOrder;
import qboard.board.CurrentBudget;
import qboard.board.Polarity;
import qboard.board.Rotation;
import qboard.board.SensorMap;
import qboard.board.StripLayout;
import qboard.board.Wiring;
import qboard.board.pi.PiSettings;
import qboard.board.virtual.Scan;
import qboard.board.virtual.VirtualDevice;
import qboard.chess.Squares;
import qboard.config.BoardChoice;
import qboard.config.Config;
import qboard.config.ConfigFile;
import qboard.diag.Boards;
import qboard.diag.Parts;
import qboard.diag.Report;
import qboard.diag.bench.Bench;
import qboard.diag.bench.Guide;
import qboard.diag.bench.Person;
import qboard.diag.bench.Request;
import qboard.diag.bench.SimulatedPerson;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;

class SensorCheckTest {
    private static final Parts PARTS = new Parts(Wiring.DEFAULT, Scan.OPEN_DRAIN_MATRIX, PiSettings.DEFAULT);

    /** The test, with a person whose hearing is tampered with. */
    private static Report run(Wiring real, String faults, BiFunction<Integer, Request, Optional<Request>> mishear) {
        AtomicLong clock = new AtomicLong();
        VirtualDevice board = new VirtualDevice(real, clock::get, Squares.START, PARTS.scan(), Boards.faults(faults));
        Bench bench = new Bench(board, PARTS, Config.DEFAULT.equipment(BoardChoice.VIRTUAL), clock::get, () -> {
            clock.addAndGet(Bench.TICK_MS);
            board.poll();
        });
        Person careful = new SimulatedPerson(board, clock::get, Optional::empty);
        Person person = new Person() {
            private int heard;
            private boolean skipping;

            @Override
            public void hear(Request request) {
                Optional<Request> understood = mishear.apply(heard++, request);
                skipping = understood.isEmpty();
                understood.ifPresent(careful::hear);
            }

            @Override
            public Optional<String> reply() {
                return skipping ? Optional.of("s") : careful.reply();
            }
        };
        bench.connect();
        return new Report(new SensorCheck(bench, new Guide(bench, person, Boards.nobody())).run());
    }

    @Test
    void oneSlipOfTheHandAnywhereAccusesNothing() {
        Random random = new Random(1);
        for (int slip : new int[] {1, 2, 9, 30, 65, 66, 80, 97, 98, 98, 99, 99, 100, 100}) {
            long wrong = Long.rotateLeft(0b1001, random.nextInt(64));
            Report report = run(
                    Wiring.DEFAULT,
                    "",
                    (step, request) -> Optional.of(
                            step == slip && request instanceof Request.Arrange asked
                                    ? new Request.Arrange(
                                            asked.squares()
                                                    ^ (step % 2 == 0 ? wrong : Long.lowestOneBit(asked.squares())),
                                            asked.pieces())
                                    : request));
            assertThat(Boards.named(report)).as("a slip at step " + slip).isEmpty();
        }
    }

    @Test
    void aPieceLeftOnTheEmptyBoardAccusesNothing() {
        Report report = run(
                Wiring.DEFAULT,
                "",
                (step, request) -> Optional.of(step == 0 ? new Request.Arrange(Squares.bit(20), List.of(0)) : request));
        assertThat(Boards.named(report)).isEmpty();
    }

    @Test
    void withOnlyOneMagnetItListsBothCausesAndSaysWhatWasSkipped() {
        Report report = run(
                Wiring.DEFAULT,
                "reversed-diode:e4",
                (step, request) -> Optional.of(request).filter(asked -> step < 66));
        assertThat(Boards.statuses(report)).containsExactly("squares fail", "magnets not-tested", "diodes not-tested");
        Finding finding = report.faults().get(0);
        assertThat(finding.id()).isEqualTo("stuck-open:e4");
        assertThat(finding.alternatives()).anySatisfy(other -> {
            assertThat(other.id()).isEqualTo("reversed-diode:e4");
            assertThat(other.meter()).contains("D29", "0.6 V");
        });
    }

    @Test
    void wiresInAnotherOrderAreNotBlamedOnParts() {
        assertThat(Boards.auto("scrambled:1").sensors().faults())
                .extracting(Finding::kind)
                .containsExactly("sensor-map");
        List<Integer> squares = new ArrayList<>(SensorMap.STRAIGHT.squares());
        Collections.swap(squares, 20, 21);
        Wiring swapped = new Wiring(
                new SensorMap(squares),
                Polarity.NORMAL,
                Rotation.NONE,
                StripLayout.DEFAULT,
                ColourOrder.GRB,
                CurrentBudget.DEFAULT);
        assertThat(Boards.named(run(swapped, "", (step, request) -> Optional.of(request))))
                .containsExactly("sensor-map:e3,f3");
    }

    @Test
    void invertedSensorsAndAnUnpluggedDeckAreOneFaultEach() {
        Wiring inverted =
                Boards.config("[sensors]\npolarity = 'inverted'").orThrow().wiring();
        assertThat(run(inverted, "", (step, request) -> Optional.of(request)).faults())
                .extracting(Finding::kind)
                .containsExactly("polarity");
        String unplugged =
                IntStream.rangeClosed(1, 8).mapToObj(row -> "dead-row:" + row).collect(Collectors.joining(" "));
        assertThat(Boards.auto(unplugged).sensors().faults())
                .extracting(Finding::kind)
                .containsExactly("no-signal");
    }

    @Test
    void aBadMagnetInTheFirstPieceIsNotBlamedOnTheSquares() {
        assertThat(Boards.named(Boards.auto("weak-magnet:e1 strong-magnet:d1 stuck-open:e8")
                        .sensors()))
                .containsExactlyInAnyOrder("weak-magnet:e1", "strong-magnet:d1", "stuck-open:e8");
    }

    @Test
    void saysWhichSquaresAFaultHides() {
        Report report = Boards.auto(Scan.EXPANDERS, Boards.faults("missing-expander:U15 chatter:a1"))
                .sensors();
        assertThat(Boards.named(report)).containsExactly("chatter:a1", "missing-expander:U15");
        assertThat(String.join(" ", report.lines(false))).contains("the faults hide a8, b8");
    }

    @ParameterizedTest
    @EnumSource
    void everyRepairNamesAPartAndAReadingAndFitsTheScreen(Scan scan) {
        Repairs repairs = new Repairs(new Parts(Wiring.DEFAULT, scan, PiSettings.DEFAULT));
        List<Finding> findings = Suspects.on(scan).stream().map(repairs::of).toList();
        assertThat(findings)
                .allMatch(
                        finding -> !finding.part().isEmpty() && finding.meter().startsWith("Power off"));
        assertThat(new Report(Check.of("squares", "", findings)).lines(false)).allMatch(line -> line.length() < 80);
    }

    @Test
    void partsAndPinsFollowTheWiring() {
        ConfigFile turned = Boards.config("[sensors]\nrotation = 180");
        Finding reed = Boards.auto(turned, Scan.DECODED_MATRIX, Boards.faults("stuck-closed:a1"))
                .sensors()
                .faults()
                .get(0);
        assertThat(reed.part()).isEqualTo("SW64 (row U1 Y7, column Nano D9)");
    }
}
