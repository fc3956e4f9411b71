package qboard.board.pi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import qboard.board.Frame;
import qboard.chess.Squares;
import qboard.testing.Await;
import qboard.testing.Needs;
import qboard.testing.Players;

/**
 * Runs any Java command on ARM under qemu, where Pi4J's real natives find a board with the default wiring, both as a
 * matrix and on five expanders. qemu looks for each path in a folder of ours first, and stand-in.c answers the ioctls.
 */
final class EmulatedPi implements Players.Hands {
    private static final int SWITCH_BYTES = 9;
    private static final Path STAND_IN = Path.of("src/test/resources/qboard/board/pi/stand-in.c");

    private final Path folder;
    private final Arm arm;
    private final Path qemu;
    private final Path runtime;
    private long occupied = Squares.START;
    private boolean buttonDown;

    /** Builds the machine in an empty folder, with the pieces set up. */
    EmulatedPi(Path folder, Arm arm, String model) throws IOException, InterruptedException {
        this.folder = folder;
        this.arm = arm;
        qemu = Needs.program(arm.qemu);
        runtime = Arm.CACHE.resolve(arm.debian);
        Needs.that(
                Files.exists(runtime.resolve("complete")),
                "the " + arm.debian + " Java runtime from .ci/install.d/arm");
        compileStandIn();
        for (String shared : List.of("lib", "usr")) {
            link(shared, runtime.resolve(shared));
        }
        // libgpiod wants a character device whose number sysfs confirms.
        link("dev/gpiochip0", Path.of("/dev/null"));
        file("sys/bus/gpio/devices/null/dev", "1:3\n");
        link("dev/hwrng", Path.of("/dev/urandom"));
        file("dev/spidev0.0", "");
        file("dev/i2c-1", "");
        file("sys/bus/i2c/devices/i2c-1/name", "");
        file("proc/device-tree/model", model + "\0");
        file("proc/device-tree/compatible", "brcm,bcm2711\0");
        file("run/qboard-clock.txt", "arm_freq=1500\ncore_freq=500\ncore_freq_min=500\n");
        Files.write(folder.resolve("switches"), new byte[SWITCH_BYTES + 1]);
        writeSwitches();
    }

    /** The command {@code java} with these arguments, such as {@code -jar target/qboard.jar play --board pi}. */
    ProcessBuilder java(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                qemu.toString(),
                "-cpu",
                arm.cpu,
                "-L",
                folder.resolve("root").toString(),
                "-E",
                "LD_PRELOAD=" + folder.resolve("stand-in.so"),
                "-E",
                "QBOARD_STAND_IN=" + folder,
                launcher().toString(),
                "-XX:+UseSerialGC",
                "-XX:+TieredCompilation",
                "-XX:TieredStopAtLevel=1",
                // Other tests verify the same classes, and here it is slow.
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-BytecodeVerificationRemote",
                "-XX:+DisplayVMOutputToStderr",
                "-Djava.io.tmpdir=" + folder,
                "-Djna.tmpdir=" + folder,
                "-Xmx192m"));
        if (arm == Arm.BITS_32) {
            // SQLite's driver would ask uname, and this Java cannot start a program.
            command.add("-Dorg.sqlite.osinfo.architecture=armv7");
        }
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }

    /** The service's state does not tell of the button, so a press or release returns only once it has been read. */
    @Override
    public void act(String event) {
        if (event.equals("press") || event.equals("release")) {
            buttonDown = event.equals("press");
        } else {
            occupied = Players.after(occupied, event);
        }
        writeSwitches();
        Await.until("the button to be read", () -> buttonAsRead() == buttonDown);
    }

    private boolean buttonAsRead() {
        try {
            return Files.readAllBytes(folder.resolve("switches"))[SWITCH_BYTES] != 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What a WS2812B strip makes of the last SPI transfer. */
    Frame lights() {
        Path transfer = folder.resolve("strip");
        try {
            return Files.exists(transfer) ? StripModel.after(Files.readAllBytes(transfer)) : Frame.DARK;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path launcher() throws IOException {
        try (var homes = Files.newDirectoryStream(runtime.resolve("usr/lib/jvm"), "java-*-openjdk-" + arm.debian)) {
            return homes.iterator().next().resolve("bin/java");
        }
    }

    private void compileStandIn() throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(Needs.program(arm.gcc).toString()));
        command.addAll(List.of("-shared", "-fPIC", "-O1", "-Wall", "-Wextra", "-Werror", "-fanalyzer"));
        command.addAll(List.of("-o", folder.resolve("stand-in.so").toString(), STAND_IN.toString()));
        Path log = folder.resolve("gcc.log");
        int status =
                new ProcessBuilder(command).redirectError(log.toFile()).start().waitFor();
        assertThat(status).as(Files.readString(log)).isZero();
    }

    private void writeSwitches() {
        ByteBuffer switches = ByteBuffer.allocate(SWITCH_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        switches.putLong(occupied).put((byte) (buttonDown ? 1 : 0));
        try {
            // In place, since the stand-in has the file mapped.
            Files.write(folder.resolve("switches"), switches.array(), StandardOpenOption.CREATE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void link(String path, Path target) throws IOException {
        Files.createSymbolicLink(inRoot(path), target);
    }

    private void file(String path, String text) throws IOException {
        Files.writeString(inRoot(path), text);
    }

    private Path inRoot(String path) throws IOException {
        Path file = folder.resolve("root").resolve(path);
        Files.createDirectories(file.getParent());
        return file;
    }
}
