package qboard.diag.pi;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.board.Device;
import qboard.board.pi.PiRig;
import qboard.board.virtual.Scan;
import qboard.config.ConfigFile;
import qboard.diag.Boards;
import qboard.diag.Report;
import qboard.diag.Subject;
import qboard.diag.host.Machine;
import qboard.testing.Needs;

/** The checklist over the real Pi adapter and models of its chips. */
class PiChecklistTest {
    private final ConfigFile file = Boards.config("[board]\nkind = 'pi'\n[pi]\nreeds = 'mcp23017'");
    private final PiRig rig = new PiRig(file.orThrow());

    @TempDir
    Path root;

    private Report checklist() throws IOException {
        Needs.that(Platform.isLinux(), "Linux");
        Files.createDirectories(root.resolve("dev"));
        for (String device : List.of("gpiochip0", "spidev0.0", "i2c-1")) {
            Files.createFile(root.resolve("dev").resolve(device));
        }
        Subject subject = new Subject(
                file,
                Optional.empty(),
                file.orThrow().board(),
                Scan.EXPANDERS,
                rig::device,
                Device::noise,
                Optional.empty());
        return Boards.on(new Machine(root, "ada"), subject).checklist();
    }

    @Test
    void reportsSeveralFaultsAtOnce() throws IOException {
        rig.expander(0x22).power(false);
        rig.spiWorks(false);
        rig.press();
        Report report = checklist();
        assertThat(Boards.named(report))
                .containsExactly("missing-expander:U13", "light-bus:SPI", "stuck-button:closed");
        assertThat(Boards.statuses(report)).contains("permissions pass", "buses pass", "sensors pass", "coin pass");
    }
}
