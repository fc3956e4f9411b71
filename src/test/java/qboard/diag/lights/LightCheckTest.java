package qboard.diag.lights;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import qboard.board.Wiring;
import qboard.board.pi.PiSettings;
import qboard.board.virtual.Scan;
import qboard.board.virtual.VirtualDevice;
import qboard.diag.Boards;
import qboard.diag.Parts;
import qboard.diag.Report;
import qboard.diag.bench.Bench;
import qboard.diag.bench.Guide;
import qboard.diag.bench.SimulatedPerson;
import qboard.diag.report.Finding;
import qboard.driver.Equipment;

class LightCheckTest {
    private static List<String> named(String faults) {
        return Boards.named(Boards.auto(faults).lights());
    }

    @Test
    void passesAHealthyChain() {
        assertThat(Boards.statuses(Boards.auto("").lights()))
                .containsExactly("colours pass", "layout pass", "chain pass", "supply pass");
    }

    @Test
    void findsABreakAtEveryLight() {
        for (int light = 1; light <= 72; light++) {
            assertThat(named("chain-break:LED" + light)).containsExactly("chain-break:LED" + light);
        }
    }

    @Test
    void aDeadLightIsNotABreak() {
        for (int light : new int[] {1, 37, 64}) {
            assertThat(named("dead-light:LED" + light)).containsExactly("dead-light:LED" + light);
        }
    }

    @Test
    void namesEachColourOrderBesideOtherFaults() {
        for (String order : List.of("RGB", "RBG", "GBR", "BRG", "BGR")) {
            assertThat(named("colour-order:" + order + " chain-break:LED60"))
                    .containsExactly("colour-order:" + order, "chain-break:LED60");
        }
    }

    @Test
    void aSaggingSupplyGetsABudgetThatItCanMeet() {
        Finding sag = Boards.auto("weak-supply:500").lights().faults().get(0);
        assertThat(sag.kind()).isEqualTo("weak-supply");
        String setting = sag.remedy().replaceAll(".*(budget-ma = \\d+).*", "$1");
        assertThat(Boards.auto(
                                Boards.config("[lights]\n" + setting),
                                Scan.OPEN_DRAIN_MATRIX,
                                Boards.faults("weak-supply:500"))
                        .lights()
                        .faults())
                .isEmpty();
    }

    @Test
    void aChainThatRunsAnotherWayIsSentToCalibration() {
        assertThat(Boards.auto("scrambled:1").lights().faults())
                .extracting(Finding::kind)
                .contains("light-map")
                .doesNotContain("chain-break");
    }

    @Test
    void lightsOfOneColourAreNotAskedWhichButTheirChainIsFollowed() {
        AtomicLong clock = new AtomicLong();
        Parts parts = new Parts(Wiring.DEFAULT, Scan.EXPANDERS, PiSettings.DEFAULT);
        VirtualDevice board = new VirtualDevice(
                Wiring.DEFAULT,
                clock::get,
                0,
                parts.scan(),
                Boards.faults("colour-order:BGR weak-supply:100 chain-break:LED60"));
        Equipment equipment = new Equipment(
                Equipment.Attachment.SIMULATED, parts.scan(), Equipment.Lights.ONE_COLOUR, true, Equipment.Noise.NONE);
        Bench bench = new Bench(board, parts, equipment, clock::get, () -> clock.addAndGet(Bench.TICK_MS));
        bench.connect();
        Guide guide = new Guide(bench, new SimulatedPerson(board, clock::get, Optional::empty), Boards.nobody());

        assertThat(Boards.named(new Report(new LightCheck(bench, guide).run()))).containsExactly("chain-break:LED60");
    }
}
