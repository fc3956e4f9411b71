package qboard.board.pi;

import static org.assertj.core.api.Assertions.assertThat;
import static qboard.testing.Players.list;

import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import qboard.board.pi.Guest.Model;
import qboard.testing.Await;
import qboard.testing.Players;
import qboard.testing.RunningService;
import qboard.testing.StripWatcher;

/** What the service does under its unit when it cannot drive the lights. */
class KernelLightsIT {
    private static final int ETIMEDOUT = 110;

    private final Guest pi;

    KernelLightsIT() throws IOException {
        pi = Guest.of(Arm.BITS_64);
    }

    @Test
    void aStockPi4PlaysInTheDarkAndSaysWhichLinesToAdd() {
        pi.become(Model.STOCK_PI_4, Guest.MATRIX, "");
        try (RunningService service = pi.start()) {
            awaitAlert(service, true);
            new Players(service, pi, new Random(1), (game, choices, state) -> {}).play("e2e4");
            assertThat(pi.diag("pi").path("faults").toString()).contains("core_freq_min=500");
        }
        assertThat(pi.get("transfers")).isZero();
        assertThat(pi.log()).contains("core_freq=500 and core_freq_min=500");
    }

    @Test
    void theOwnerMayVouchForTheClockAndAFailingBusIsToldOfOnce() {
        pi.become(Model.STOCK_PI_4, Guest.MATRIX + "check-core-clock = false\n", "");
        try (RunningService service = pi.start()) {
            Await.until("a first frame", () -> pi.get("transfers") > 0);
            long linesBefore = pi.log().lines().count();

            pi.set("spi_errno", ETIMEDOUT);
            awaitAlert(service, true);
            Await.until("ten more tries", () -> pi.get("refusals") > 10);
            assertThat(pi.log().lines().skip(linesBefore).filter(line -> line.contains("SPI")))
                    .singleElement()
                    .asString()
                    .contains("Connection timed out", "dmesg");

            pi.set("spi_errno", 0);
            awaitAlert(service, false);
            new Players(service, pi, new Random(1), new StripWatcher(service, pi::lights)).play("e2e4");
        }
    }

    @Test
    void aDeviceThatTheUnitDeniesIsNotCalledAbsent() {
        pi.become(Model.PI_4, Guest.EXPANDERS, "");
        pi.run("cd /run/systemd/system && mkdir qboard.service.d && printf '%s\\n' [Service] DeviceAllow="
                + " 'DeviceAllow=char-gpiochip rw' >qboard.service.d/deny.conf && cd / && systemctl daemon-reload");
        try (RunningService service = pi.start()) {
            awaitAlert(service, true);
            Await.until("the sensors' complaint", () -> pi.log().contains("/dev/i2c-1"));
        }
        assertThat(pi.log())
                .contains("DeviceAllow=/dev/spidev0.0 rw", "DeviceAllow=/dev/i2c-1 rw")
                .doesNotContain("does not exist");
    }

    private static void awaitAlert(RunningService service, boolean raised) {
        service.await(state -> list(state, "alerts").contains("lights") == raised);
    }
}
