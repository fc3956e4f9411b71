package qboard.diag.lights;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import qboard.board.virtual.Scan;
import qboard.diag.Boards;
import qboard.diag.report.Finding;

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
}
