package qboard.systemd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.text.InputException;

/** With a script in the place of busctl. KernelServiceIT has the real logind. */
class PowerTest {
    private static final Map<String, String> UNIT =
            Map.of("SYSTEMD_EXEC_PID", Long.toString(ProcessHandle.current().pid()));

    @TempDir
    Path folder;

    private String busctl(String script) throws IOException {
        Path file = Files.writeString(folder.resolve("busctl"), "#!/bin/sh\necho \"$@\" > \"$0.asked\"\n" + script);
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"))
                .toString();
    }

    @Test
    void aUnitAsksLogind() throws IOException {
        Power.off(UNIT, busctl(""));

        assertThat(folder.resolve("busctl.asked")).content().endsWith("login1.Manager PowerOff b false\n");
    }

    @Test
    void aProcessThatOnlyDescendsFromAUnitAsksNobody() throws IOException {
        String busctl = busctl("");

        assertThatThrownBy(() -> Power.off(Map.of("SYSTEMD_EXEC_PID", "0", "INVOCATION_ID", "5f"), busctl))
                .hasMessageContaining("only when it runs as a systemd service");
        assertThat(folder.resolve("busctl.asked")).doesNotExist();
        assertThat(Power.available(Map.of())).isFalse();
    }

    @Test
    void aRefusalAndAMissingProgramAreToldWithTheirRemedy() throws IOException {
        String refusing = busctl("echo 'Call failed: Access denied' >&2; exit 1");

        assertThatThrownBy(() -> Power.off(UNIT, refusing))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("Access denied", "polkitd");
        assertThatThrownBy(() -> Power.off(UNIT, folder.resolve("absent").toString()))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("sudo poweroff");
    }
}
