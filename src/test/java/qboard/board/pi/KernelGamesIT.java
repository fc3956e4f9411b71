package qboard.board.pi;

import static org.assertj.core.api.Assertions.assertThat;
import static qboard.testing.Players.list;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import qboard.board.Frame;
import qboard.board.pi.Guest.Model;
import qboard.chess.Squares;
import qboard.testing.Await;
import qboard.testing.Players;
import qboard.testing.RunningService;
import qboard.testing.StripWatcher;

/** The installed package plays under its own unit, through the kernel's own drivers. */
class KernelGamesIT {
    private static final Model ZERO_2 = new Model("Raspberry Pi Zero 2 W Rev 1.0", "bcm2837", "core_freq=250");

    /** Pi4J does not know it, and its clock needs no fixing. */
    private static final Model CM5_LITE =
            new Model("Raspberry Pi Compute Module 5 Lite Rev 1.0", "bcm2712", "core_freq=910 core_freq_min=500");

    /** 64 bits come last, so that the other tests can go on with that guest. */
    static final List<Arguments> PIS = List.of(
            Arguments.of(Arm.BITS_32, ZERO_2, Guest.MATRIX),
            Arguments.of(Arm.BITS_32, Model.PI_4, Guest.EXPANDERS),
            Arguments.of(Arm.BITS_64, Model.PI_4, Guest.MATRIX),
            Arguments.of(Arm.BITS_64, CM5_LITE, Guest.EXPANDERS));

    @ParameterizedTest
    @FieldSource("PIS")
    void aCaptureOfCatAndAMoveOfEntanglement(Arm arm, Model model, String wiring) throws IOException {
        Guest pi = Guest.of(arm).become(model, wiring, "");
        try (RunningService service = pi.start()) {
            Await.until("the link", () -> pi.log().contains("The board answers"));
            Await.until("a first frame", () -> pi.get("transfers") > 0);

            begin("cat", pi, service).play("e2e4 d7d5 e4d5");
            assertThat(list(service.state(), "tossSources")).containsExactly("hwrng");

            begin("entanglement", pi, service).play("g1f3");
            assertThat(service.state().path("variant").asText()).isEqualTo("entanglement");
        }
        assertThat(pi.lights()).isEqualTo(Frame.DARK);
        assertThat(pi.log()).doesNotContain("Exception", "The board does not answer");
    }

    /** Its players check the strip whenever a piece is in the air. */
    private static Players begin(String variant, Guest pi, RunningService service) {
        long occupied = Squares.parseAll(list(service.state(), "occupied"));
        Squares.names(occupied & ~Squares.START).forEach(square -> pi.act("-" + square));
        Squares.names(Squares.START & ~occupied).forEach(square -> pi.act("+" + square));
        service.await(state -> Squares.parseAll(list(state, "occupied")) == Squares.START);
        RunningService.ok(service.post("/api/command", "new " + variant, "Authorization", pi.bearer()));
        return new Players(service, pi, new Random(1), new StripWatcher(service, pi::lights));
    }
}
