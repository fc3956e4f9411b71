package qboard.diag;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.board.Device;
import qboard.board.virtual.Scan;
import qboard.config.BoardChoice;
import qboard.diag.host.Machine;
import qboard.diag.report.Finding;
import qboard.diag.serial.PortCheck;
import qboard.testing.Needs;

class MachineTest {
    @TempDir
    Path root;

    private Machine machine() {
        return new Machine(root, "ada");
    }

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        return Files.writeString(root.resolve(path), text);
    }

    @Test
    void anAbsentPortIsNotTakenForADeniedOne() throws IOException {
        write("dev/ttyUSB0", "");
        PortCheck ports = new PortCheck(machine(), List.of("/dev/ttyUSB0", "/dev/ttyUSB1"));

        assertThat(ports.present().faults()).map(Finding::id).containsExactly("missing-device:/dev/ttyUSB1");
        assertThat(ports.permissions().detail()).isEqualTo("ada may use /dev/ttyUSB0");
    }

    @Test
    void namesTheInstalledServiceByItsLockAndNeverOpensItsPort() throws IOException {
        Needs.that(Files.exists(Path.of("/proc/self")), "Linux");
        Path port = write("dev/ttyUSB0", "");
        long disk = (Long) Files.getAttribute(port, "unix:dev");
        write(
                "proc/locks",
                "1: FLOCK  ADVISORY  WRITE 9999999 %02x:%02x:%s 0 EOF\n"
                        .formatted(
                                disk / 256 % 4096,
                                disk % 256 + disk / (1 << 20) * 256,
                                Files.getAttribute(port, "unix:ino")));
        write("proc/9999999/cgroup", "0::/system.slice/qboard.service\n");
        Device device = org.mockito.Mockito.mock(Device.class);
        Subject subject = new Subject(
                Boards.config(""),
                Optional.empty(),
                BoardChoice.parse("serial:/dev/ttyUSB0"),
                Scan.DECODED_MATRIX,
                ticker -> device,
                Device::noise,
                Optional.empty());

        Finding busy = new Diagnosis(subject, Boards.nobody(), false, machine())
                .link(1, Optional.empty())
                .faults()
                .get(0);

        assertThat(busy.cause()).contains("qboard service", "9999999");
        assertThat(busy.remedy()).contains("--data /var/lib/qboard");
        org.mockito.Mockito.verify(device, org.mockito.Mockito.never()).start(org.mockito.ArgumentMatchers.any());
    }
}
