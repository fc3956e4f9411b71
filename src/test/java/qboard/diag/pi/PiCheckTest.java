package qboard.diag.pi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.diag.Boards;
import qboard.diag.host.Machine;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;

class PiCheckTest {
    @TempDir
    Path root;

    private Machine machine() {
        return new Machine(root, "ada");
    }

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        return Files.writeString(root.resolve(path), text);
    }

    private Check item(String name, String toml) {
        return new PiCheck(machine(), Boards.config(toml).orThrow().pi())
                .run(true).stream()
                        .filter(check -> check.name().equals(name))
                        .findFirst()
                        .orElseThrow();
    }

    @Test
    void namesTheBusToEnable() throws IOException {
        write("dev/gpiochip0", "");
        write("dev/spidev0.0", "");
        assertThat(item("buses", "[pi]\nreeds = 'mcp23017'").faults())
                .map(Finding::remedy)
                .containsExactly("Run 'sudo raspi-config nonint do_i2c 0' and reboot.");
        assertThat(item("buses", "[pi]\nspi-bus = 3").faults().get(0).remedy()).contains("overlay");
    }

    @Test
    void givesTheLinesThatFixTheCoreClockUnlessTheLightsNeedNone() throws IOException {
        write("proc/device-tree/compatible", "raspberrypi,4-model-b\0brcm,bcm2711\0");
        write("run/qboard-clock.txt", "arm_freq=1500\ncore_freq=500\ncore_freq_min=200\n");
        assertThat(item("core-clock", "").faults().get(0).remedy()).contains("core_freq_min=500");
        assertThat(item("core-clock", "[lights]\nchip = 'apa102'").status()).isEqualTo(Check.Status.PASS);
        assertThat(item("core-clock", "[pi]\ncheck-core-clock = false").status())
                .isEqualTo(Check.Status.NOT_TESTED);
        write("run/qboard-clock.txt", "arm_freq=1500\ncore_freq=500\ncore_freq_min=500\n");
        assertThat(item("core-clock", "").detail()).isEqualTo("the core clock is fixed at 500 MHz");
    }

    @Test
    void readsUnderVoltageFromEitherKindOfKernel() throws IOException {
        assertThat(PowerCheck.run(machine()).status()).isEqualTo(Check.Status.NOT_TESTED);
        write("sys/class/hwmon/hwmon1/name", "rpi_volt\n");
        write("sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1\n");
        assertThat(PowerCheck.run(machine()).faults().get(0).cause()).contains("now");
        write("sys/class/hwmon/hwmon1/in0_lcrit_alarm", "0\n");
        assertThat(PowerCheck.run(machine()).status()).isEqualTo(Check.Status.PASS);
        write("sys/devices/platform/soc/soc:firmware/get_throttled", "50000\n");
        assertThat(PowerCheck.run(machine()).faults().get(0).cause()).contains("since it started");
    }
}
