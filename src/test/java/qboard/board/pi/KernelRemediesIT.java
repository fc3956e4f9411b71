package qboard.board.pi;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import qboard.board.pi.Guest.Model;

/** What {@code qboard diag} advises for the errors of a real kernel. Each run is slow, so it has several faults. */
class KernelRemediesIT {
    private static final int ETIMEDOUT = 110;

    private final Guest pi;

    KernelRemediesIT() throws IOException {
        pi = Guest.of(Arm.BITS_64);
    }

    /** Cause and remedy, by the kind of each fault and its place. */
    private Map<String, String> advice(String user) {
        Map<String, String> advice = new LinkedHashMap<>();
        for (JsonNode fault : pi.diag(user).path("faults")) {
            advice.put(
                    fault.path("kind").asText() + ":" + fault.path("where").asText(),
                    fault.path("cause").asText() + " " + fault.path("remedy").asText());
        }
        return advice;
    }

    @Test
    void aSoundBoardPassesEverythingThatNeedsNoPerson() {
        JsonNode report = pi.become(Model.PI_4, Guest.EXPANDERS, "").diag("pi");

        assertThat(report.path("faults")).isEmpty();
        assertThat(report.path("checks"))
                .filteredOn(check -> check.path("status").asText().equals("pass"))
                .map(check -> check.path("name").asText())
                .contains("permissions", "buses", "core-clock", "link", "sensors", "coin");
    }

    @Test
    void aUserOutsideTheGroupsIsToldToJoinThem() {
        pi.become(Model.PI_4, Guest.EXPANDERS + "[coin]\nsource = 'host'\n", "");
        Map<String, String> advice = advice("guest");

        assertThat(advice.get("permission:/dev/gpiochip0")).contains("sudo adduser guest gpio");
        assertThat(advice.get("permission:/dev/spidev0.0")).contains("sudo adduser guest spi");
        assertThat(advice.get("permission:/dev/i2c-1")).contains("sudo adduser guest i2c");
        assertThat(advice.get("coin:disconnected")).contains("sudo adduser guest gpio");
        assertThat(advice.get("core-clock:config.txt")).contains("the group video");
        assertThat(advice.values()).hasSize(5).noneMatch(words -> words.contains("udev"));
    }

    @Test
    void aStockClockAnExpanderThatADriverHoldsAndAMissingUdevRule() {
        pi.become(Model.STOCK_PI_4, Guest.EXPANDERS + "[coin]\nsource = 'host'\n", "");
        pi.run("echo dummy 0x21 >/sys/bus/i2c/devices/i2c-1/new_device && chgrp root /dev/hwrng");
        Map<String, String> advice = advice("pi");

        assertThat(advice.get("core-clock:config.txt")).contains("core_freq=500 and core_freq_min=500");
        assertThat(advice.get("no-link:pi")).contains("driver", "U12 at 0x21", "dtoverlay=mcp23017");
        assertThat(advice.get("coin:disconnected")).contains("KERNEL==\"hw_random\"", "udev");
        assertThat(advice).hasSize(3);
        assertThat(pi.get("transfers")).isZero();
    }

    @Test
    void aSilentExpanderAFailingSpiBusAndNoGenerator() {
        pi.become(Model.PI_4, Guest.EXPANDERS, "silent_address=0x22 spi_errno=" + ETIMEDOUT);
        pi.run("echo none >/sys/class/misc/hw_random/rng_current");
        Map<String, String> advice = advice("pi");

        assertThat(advice.get("missing-expander:U13")).contains("0x22", "resolder");
        assertThat(advice.get("light-bus:SPI"))
                .contains("Connection timed out", "dmesg")
                .doesNotContain("qboard diag");
        assertThat(advice.get("coin:disconnected")).contains("No such device", "[coin] source");
        assertThat(advice).hasSize(3);
    }

    @Test
    void busesThatAreOff() {
        pi.become(Model.PI_4, Guest.EXPANDERS, "buses=0");
        Map<String, String> advice = advice("pi");

        assertThat(advice.get("missing-device:/dev/spidev0.0")).contains("do_spi 0");
        assertThat(advice.get("missing-device:/dev/i2c-1")).contains("do_i2c 0");
        assertThat(advice).hasSize(2);
    }

    @Test
    void aShortedI2cBusIsNotBlamedOnAChip() {
        pi.become(Model.PI_4, Guest.EXPANDERS, "i2c_errno=" + ETIMEDOUT);

        assertThat(advice("pi").values()).singleElement().asString().contains("held low", "SDA or SCL");
    }

    @Test
    void aColumnThatAnOverlayHolds() {
        pi.become(Model.PI_4, Guest.MATRIX, "one_wire=1");

        assertThat(advice("pi").values()).singleElement().asString().contains("GPIO 4", "onewire@4", "overlay");
    }

    @Test
    void aGpioChipThatIsNotAPis() {
        pi.become(Model.PI_4, Guest.MATRIX, "label=ftdi-cbus");

        assertThat(advice("pi").values()).singleElement().asString().contains("no GPIO chip", "--board serial");
    }

    @Test
    void aChainTooLongForTheKernelsBuffer() {
        pi.become(Model.PI_4, Guest.MATRIX + "[lights]\nskip-between = 2\n", "");

        assertThat(advice("pi").values()).singleElement().asString().contains("spidev.bufsiz=4096");
    }
}
