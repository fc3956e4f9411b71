package qboard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.board.serial.SerialPorts.Candidate;
import qboard.testing.Emulator;
import qboard.testing.Needs;

/** The real avrdude writes through Arduino's real bootloaders into a blank emulated chip, which must then answer. */
class FirmwareCommandTest {
    private static final Path BOOTLOADERS = Path.of("/usr/share/arduino/hardware/arduino/avr/bootloaders");

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @BeforeEach
    void beInACheckout() {
        System.setProperty("qboard.home", Path.of("").toAbsolutePath().toString());
    }

    @AfterEach
    void leaveTheCheckout() {
        System.clearProperty("qboard.home");
    }

    private int flash(String... arguments) {
        return Main.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(Stream.concat(Stream.of("firmware", "flash"), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    private static void needsBootloaders() {
        Emulator.needsTools();
        Needs.program("avrdude");
        Needs.that(Files.exists(BOOTLOADERS), "the package arduino-core-avr");
    }

    /** Debian's own build of it runs past the end of the flash, so it is built again lower down. */
    private Path newBootloader(int lastSignatureByte) throws InterruptedException, IOException {
        Path chip = Files.writeString(
                folder.resolve("chip.h"),
                "#include <avr/io.h>\n#undef SIGNATURE_2\n#define SIGNATURE_2 " + lastSignatureByte + "\n");
        String elf = folder.resolve("optiboot.elf").toString();
        Path hex = folder.resolve("optiboot.hex");
        for (List<String> step : List.of(
                List.of(
                        "avr-gcc",
                        "-Os",
                        "-mmcu=atmega328p",
                        "-DF_CPU=16000000L",
                        "-DBAUD_RATE=115200",
                        "-DLED_START_FLASHES=3",
                        "-nostartfiles",
                        "-include",
                        chip.toString(),
                        "-Wl,--section-start=.text=0x7c00",
                        "-o" + elf,
                        BOOTLOADERS.resolve("optiboot/optiboot.c").toString()),
                List.of("avr-objcopy", "-j.text", "-Oihex", elf, hex.toString()))) {
            FirmwareTool.Result result = FirmwareTool.run(step, "gcc-avr");
            assertThat(result.succeeded()).as(result.output()).isTrue();
        }
        return hex;
    }

    /** A bootloader gives the signature that it was built with: here an ATmega328P's, and a PB's. */
    @ParameterizedTest
    @ValueSource(ints = {0x0F, 0x16})
    void writesThroughTheNewBootloader(int chip) throws Exception {
        needsBootloaders();
        try (Emulator board =
                new Emulator("--blank", "--bootloader", newBootloader(chip).toString())) {
            assertThat(flash(board.port())).as(err::toString).isZero();
            assertThat(out.toString()).contains("running: firmware 1.1.0 on " + board.port());
            assertThat(err.toString()).doesNotContain("57600");
        }
    }

    @Test
    void anotherChipIsLeftAsItIs() throws Exception {
        needsBootloaders();
        try (Emulator board =
                new Emulator("--blank", "--bootloader", newBootloader(0x87).toString())) {
            assertThat(flash(board.port())).isOne();
            assertThat(err.toString()).contains("0x1e,0x95,0x87", "nothing was written", "ATmega328PB");
        }
    }

    @Test
    void fallsBackToTheOldBootloader() throws IOException {
        needsBootloaders();
        Path old = BOOTLOADERS.resolve("atmega/ATmegaBOOT_168_atmega328.hex");
        try (Emulator board = new Emulator("--blank", "--bootloader", old.toString())) {
            assertThat(flash("serial:" + board.port())).as(err::toString).isZero();
            assertThat(err.toString()).containsSubsequence("115200", "57600");
            assertThat(out.toString()).contains("running: firmware 1.1.0");
        }
    }

    @Test
    void aBoardThatMissesTheFirstGreetingGetsASecond() throws Exception {
        try (Emulator board = new Emulator()) {
            board.send("stall");
            CompletableFuture<Double> resumed = CompletableFuture.supplyAsync(() -> board.send("wait 4600", "resume"));

            assertThat(FirmwareFlashCommand.greet(board.port()).up()).isTrue();
            resumed.join();
        }
    }

    @Test
    void aWrongImageOrPortIsNamedBeforeAnythingIsWritten() throws IOException {
        String port = folder.resolve("port").toString();
        Path elf = Files.writeString(folder.resolve("firmware.elf"), "\177ELF");
        Path hex = Files.writeString(folder.resolve("firmware.hex"), ":00000001FF\n");

        assertThat(flash("--image", folder.resolve("absent.hex").toString(), port))
                .isOne();
        assertThat(flash("--image", elf.toString(), port)).isOne();
        assertThat(flash("--image", hex.toString(), port)).isOne();
        assertThat(err.toString())
                .containsSubsequence("absent.hex: the image cannot", "elf: this is not", "port: there is no such port")
                .doesNotContain("Writing");
    }

    @Test
    void aPortIsGuessedOnlyWhenThereIsOne() {
        Candidate nano = new Candidate("/dev/ttyUSB0", "CH340");
        Candidate printer = new Candidate("/dev/ttyACM0", "Printer");

        assertThat(FirmwareFlashCommand.onlyPort(List.of(nano))).isEqualTo("/dev/ttyUSB0");
        assertThatThrownBy(() -> FirmwareFlashCommand.onlyPort(List.of())).hasMessageContaining("plug the Nano in");
        assertThatThrownBy(() -> FirmwareFlashCommand.onlyPort(List.of(nano, printer)))
                .hasMessageContaining("/dev/ttyUSB0 (CH340), /dev/ttyACM0 (Printer)");
    }
}
