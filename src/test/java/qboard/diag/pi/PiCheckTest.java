package qboard.diag.pi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
        return new Machine(root, "ada", file -> !file.endsWith("spidev0.0"));
    }

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        return Files.writeString(root.resolve(path), text);
    }

    @Test
    void namesTheBusToEnableAndTheGroupToJoin() throws IOException {
        write("dev/gpiochip0", "");
        write("dev/spidev0.0", "");
        List<Machine.Need> needs = PiCheck.needs(
                Boards.config("[pi]\nreeds = 'mcp23017'").orThrow().pi());
        assertThat(machine().present("buses", needs).faults())
                .singleElement()
                .extracting(Finding::remedy)
                .asString()
                .contains("do_i2c 0");
        assertThat(machine().permissions(needs).faults().get(0).remedy()).contains("sudo adduser ada spi");
        write("etc/group", "spi:x:999:pi,ada\n");
        assertThat(machine().permissions(needs).faults().get(0).remedy()).startsWith("Log out and in");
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
