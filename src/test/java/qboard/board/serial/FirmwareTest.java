package qboard.board.serial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import qboard.testing.Emulator;
import qboard.testing.Programs;

/** Runs the C tests, and the emulator as a person would. */
class FirmwareTest {
    private static String run(String input, String... command) throws Exception {
        Emulator.needsTools();
        return Programs.run(new ProcessBuilder(command), input);
    }

    @Test
    void theCTestsPassOnTheSameVectors() throws Exception {
        assertThat(run("", "make", "--silent", "-C", "firmware-protocol", "STRICT=1", "test"))
                .contains("passed, with " + Vectors.ALL.size() + " vectors");
    }

    @Test
    void theEmulatorNamesItsTerminalAndTakesSloppyCommands() throws Exception {
        List<String> lines = run("  -E2\r\n\n# a comment\n+e9\npress", "firmware-protocol/emulate")
                .lines()
                .toList();

        assertThat(lines.get(0)).matches("/dev/pts/\\d+");
        assertThat(lines)
                .map(line -> line.substring(line.indexOf(' ') + 1))
                .containsSubsequence("did -e2", "refused +e9", "did press");
    }
}
