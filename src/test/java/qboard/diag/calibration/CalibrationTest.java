package qboard.diag.calibration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.board.Device;
import qboard.board.Wiring;
import qboard.board.virtual.Scan;
import qboard.board.virtual.VirtualDevice;
import qboard.config.BoardChoice;
import qboard.config.ConfigFile;
import qboard.diag.Boards;
import qboard.diag.Diagnosis;
import qboard.diag.Report;
import qboard.diag.Subject;

class CalibrationTest {
    private static final String NOTES = "# my board\n[lights]\norder = \"grb\"  # from the reel\nbrightness = 33\n";

    @TempDir
    Path folder;

    private static Report calibrate(Path file, String faults, boolean write) {
        ConfigFile config = Files.exists(file) ? ConfigFile.read(file) : Boards.config("");
        return Boards.auto(config, Scan.OPEN_DRAIN_MATRIX, Boards.faults(faults))
                .calibrate(file, write);
    }

    /** Two wirings that give the same are the same board, however they are spelled. */
    private static List<Object> behaviour(Wiring wiring) {
        return List.of(
                IntStream.range(0, 64).map(wiring::squareOf).boxed().toList(),
                IntStream.range(0, wiring.strip().length())
                        .map(wiring::lightAt)
                        .boxed()
                        .toList(),
                wiring.order(),
                wiring.polarity());
    }

    private static Wiring real(String faults) {
        return new VirtualDevice(Wiring.DEFAULT, () -> 0, 0, Scan.OPEN_DRAIN_MATRIX, Boards.faults(faults)).wiring();
    }

    @Test
    void recoversRandomWiringsExactly() throws IOException {
        for (int seed = 0; seed < Integer.getInteger("diag.boards", 100) / 2; seed++) {
            Path file = Files.writeString(folder.resolve(seed + ".toml"), NOTES);
            assertThat(calibrate(file, "scrambled:" + seed, true).faults()).isEmpty();
            assertThat(behaviour(ConfigFile.read(file).orThrow().wiring()))
                    .as("seed " + seed)
                    .isEqualTo(behaviour(real("scrambled:" + seed)));
            assertThat(file).content().contains("# my board", "# from the reel", "brightness = 33");
            assertThat(folder.resolve(seed + ".toml.bak")).hasContent(NOTES);
        }
    }

    @Test
    void aTurnedBoardOfInvertedSensorsNeedsNoMap() {
        Wiring real = Boards.config("[sensors]\nrotation = 90\npolarity = 'inverted'")
                .orThrow()
                .wiring();
        Subject subject = new Subject(
                Boards.config(""),
                Optional.empty(),
                BoardChoice.VIRTUAL,
                Scan.OPEN_DRAIN_MATRIX,
                ticker -> new VirtualDevice(real, ticker, 0),
                Device::noise,
                Optional.empty());
        Path file = folder.resolve("new/qboard.toml");
        new Diagnosis(subject, Boards.nobody(), true).calibrate(file, true);
        assertThat(file).hasContent("version = 1\n\n[sensors]\nrotation = 90\npolarity = \"inverted\"\n");
    }

    @Test
    void previewsAndSavesNothingUnlessTold() throws IOException {
        Path file = Files.writeString(folder.resolve("qboard.toml"), NOTES);
        assertThat(calibrate(file, "colour-order:RGB", false).lines(false))
                .containsSequence(
                        "  [lights]", "- order = \"grb\"  # from the reel", "+ order = \"rgb\"  # from the reel");
        assertThat(file).hasContent(NOTES);
        assertThat(folder.toFile().list()).containsExactly("qboard.toml");
    }

    @Test
    void neverOverwritesABackupAndLeavesARightFileAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("qboard.toml"), NOTES);
        calibrate(file, "scrambled:1", true);
        calibrate(file, "scrambled:2", true);
        assertThat(calibrate(file, "scrambled:2", true).json().get("changes")).isEmpty();
        assertThat(folder.resolve("qboard.toml.bak")).hasContent(NOTES);
        assertThat(folder.toFile().list()).hasSize(3);
    }

    @Test
    void goesOnWithADeadReedAndWithNoLights() {
        Path file = folder.resolve("qboard.toml");
        assertThat(Boards.named(calibrate(file, "scrambled:1 stuck-open:e4", true)))
                .containsExactly("silent-squares:e4");
        assertThat(behaviour(ConfigFile.read(file).orThrow().wiring())).isEqualTo(behaviour(real("scrambled:1")));

        Path dark = folder.resolve("dark.toml");
        assertThat(Boards.statuses(calibrate(dark, "scrambled:1 chain-break:LED1", true)))
                .contains("lights not-tested");
        assertThat(behaviour(ConfigFile.read(dark).orThrow().wiring()).get(0))
                .isEqualTo(behaviour(real("scrambled:1")).get(0));
    }

    @Test
    void refusesAFileThatItCouldNotEditBeforeAskingForAnything() throws IOException {
        Path file = Files.writeString(folder.resolve("qboard.toml"), "[sensors]\nignore = [\n");
        assertThatThrownBy(() -> calibrate(file, "", true)).hasMessageContaining(file + ": cannot set");
    }

    @Test
    void keepsTheResultWhenTheFileCannotBeWritten() throws IOException {
        Path blocked = Files.createFile(folder.resolve("file")).resolve("qboard.toml");
        String remedy =
                calibrate(blocked, "colour-order:RGB", true).faults().get(0).remedy();
        Path kept = Path.of(remedy.replaceAll(".*--backup (\\S+) .*", "$1"));
        assertThat(kept).content().contains("order = \"rgb\"");
        Files.delete(kept);
    }
}
