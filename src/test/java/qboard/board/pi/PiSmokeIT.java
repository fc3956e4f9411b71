package qboard.board.pi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static qboard.testing.Players.list;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.AnnotatedElementContext;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.io.TempDirFactory;
import qboard.board.Frame;
import qboard.testing.Await;
import qboard.testing.Needs;
import qboard.testing.Players;
import qboard.testing.RunningService;
import qboard.testing.StripWatcher;

/** The packaged jar plays on Pi4J's real ARM providers, and on its own SPI. */
class PiSmokeIT {
    private static final Path EXAMPLES = Path.of("src/main/resources/qboard/config");

    private static final String PI_4 = "Raspberry Pi 4 Model B Rev 1.1";

    @TempDir(factory = InMemory.class)
    Path folder;

    /** Under qemu's user mode, a 32-bit program cannot list a folder on ext4. */
    static final class InMemory implements TempDirFactory {
        @Override
        public Path createTempDirectory(AnnotatedElementContext element, ExtensionContext test) throws IOException {
            Path memory = Path.of("/dev/shm");
            Needs.that(Files.isWritable(memory), memory.toString());
            return Files.createTempDirectory(memory, "qboard");
        }
    }

    @Test
    void bothExampleWiringsPlayACaptureOfCatAlsoOnAModelThatPi4jDoesNotKnow() throws IOException, InterruptedException {
        Map<String, EmulatedPi> pis = Map.of(
                "pi-matrix", pi("pi-matrix", Arm.BITS_64, PI_4),
                "pi-mcp23017", pi("pi-mcp23017", Arm.BITS_64, "Raspberry Pi of next year"));
        Together.onEach(List.copyOf(pis.keySet()), wiring -> play(wiring, pis.get(wiring)));
    }

    @Test
    void theStripLightsOn32Bits() throws IOException, InterruptedException {
        play("pi-mcp23017", pi("pi-mcp23017", Arm.BITS_32, PI_4));
    }

    private EmulatedPi pi(String wiring, Arm arm, String model) throws IOException, InterruptedException {
        return new EmulatedPi(Files.createDirectory(folder.resolve(wiring)), arm, model);
    }

    private void play(String wiring, EmulatedPi pi) throws IOException {
        Path data = folder.resolve(wiring);
        File log = data.resolve("log").toFile();
        String example = Files.readString(EXAMPLES.resolve(wiring + ".toml"));
        Path config = Files.writeString(
                data.resolve("qboard.toml"), example.substring(0, example.indexOf("[timers]")) + Players.TIMERS);
        ProcessBuilder play = pi.java(
                "-jar", "target/qboard.jar", "play", "--board=pi", "--port=0", "--config=" + config, "--data=" + data);

        try (RunningService service = RunningService.start(play.command(), log.toPath())) {
            Await.until("the link", () -> contentOf(log).contains("The board answers"));
            new Players(service, pi, new Random(1), new StripWatcher(service, pi::lights)).play("e2e4 d7d5 e4d5");

            assertThat(list(service.state(), "tossSources")).containsExactly("hwrng");
        }
        assertThat(pi.lights()).isEqualTo(Frame.DARK);
        assertThat(contentOf(log)).doesNotContain("ERROR", "The board does not answer");
    }
}
