package qboard.testing;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import qboard.board.Frame;
import qboard.board.Wiring;

/** The real firmware on an emulated board. Its commands and options are in firmware-protocol/emulator/README.md. */
public final class Emulator implements Players.Hands, AutoCloseable {
    private final Log<Lights> lights = new Log<>();
    private final Log<Double> done = new Log<>();
    private final Log<String> faults = new Log<>();
    private final Path folder;
    private final Process process;
    private final Writer commands;
    private final String port;
    private int sent;

    /** What the chain latched, as hex in the order of the wire. Times are on the emulator's clock. */
    public record Lights(double atMs, String hex) {
        public byte[] bytes() {
            return HexFormat.of().parseHex(hex);
        }

        /** The three bytes of one light, the first sent in the high bits. */
        public int colour(int position) {
            return HexFormat.fromHexDigits(hex, 6 * position, 6 * position + 6);
        }

        /** The colour of a square under the default layout, which snakes along the ranks from a1. */
        public int square(int square) {
            return colour(square / 8 % 2 == 0 ? square : square ^ 7);
        }

        public boolean isDark() {
            return hex.chars().allMatch(digit -> digit == '0');
        }
    }

    /** Starts with the pieces set up. Skips the test where the tools are missing. */
    public Emulator(String... options) throws IOException {
        needsTools();
        folder = Files.createTempDirectory("qboard-emulator");
        List<String> command = new ArrayList<>(List.of(
                "firmware-protocol/emulate", "--link", folder.resolve("port").toString(), "--seed", "1"));
        command.addAll(List.of(options));
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        commands = process.outputWriter(StandardCharsets.UTF_8);
        BufferedReader output = process.inputReader(StandardCharsets.UTF_8);
        port = output.readLine();
        if (port == null) {
            throw new IOException("the emulator did not start; its complaint is on standard error");
        }
        Thread reader = new Thread(() -> follow(output), "emulator-output");
        reader.setDaemon(true);
        reader.start();
    }

    /** The Arduino library's example, which runs at 115200 baud. */
    public static Emulator ofExample() throws IOException {
        Needs.program("arduino-builder");
        make("example");
        return new Emulator("--firmware", "target/firmware/example/Matrix.ino.hex", "--registers", "--lights", "64");
    }

    /** The Nano's firmware, built into this folder with one constant changed, as in SETTLE_US=200. */
    public static String firmware(Path build, String define) throws IOException {
        make("BUILD=" + build, "DEFINES=-D" + define);
        return build.resolve("firmware.hex").toString();
    }

    private static void make(String... arguments) throws IOException {
        needsTools();
        // Tests in another process may be building the same thing.
        List<String> command =
                new ArrayList<>(List.of("flock", "firmware-protocol", "make", "-s", "-C", "firmware-protocol"));
        command.addAll(List.of(arguments));
        Process make = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        if (make.onExit().join().exitValue() != 0) {
            throw new IOException(command + " failed; its complaint is on standard error");
        }
    }

    public static void needsTools() {
        List.of("make", "cc", "avr-gcc", "flock").forEach(Needs::program);
        Needs.that(Files.exists(Path.of("/usr/include/simavr/sim_avr.h")), "the package libsimavr-dev");
    }

    /** A path that stays the same when the board is unplugged and plugged in again. */
    public String port() {
        return port;
    }

    /** Runs commands such as {@code -e2}, {@code wait 50} or {@code unplug}, and returns when the last one ran. */
    public double send(String... lines) {
        try {
            commands.write(String.join("\n", lines) + "\n");
            commands.flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        sent += lines.length;
        return done.await(sent - 1, atMs -> true, "the emulator to run " + List.of(lines));
    }

    @Override
    public void act(String event) {
        send(event);
    }

    @Override
    public void pause(int ms) {
        send("wait " + ms, "wait 0");
    }

    /** What the chain shows now, under the default wiring. */
    public Frame frame() {
        return Wiring.DEFAULT.decode(awaitLights("any frame", any -> true).bytes());
    }

    /** Waits until what the chain shows now, or next, is as wanted. */
    public Lights awaitLights(String what, Predicate<Lights> wanted) {
        return lights.await(Math.max(0, lights.size() - 1), wanted, what);
    }

    /** Everything latched so far. */
    public Log<Lights> lights() {
        return lights;
    }

    /** Broken timing, overruns and refused commands. */
    public List<String> faults() {
        return faults.all();
    }

    private void follow(BufferedReader output) {
        try (output) {
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                String[] words = line.split(" ", 3);
                double atMs = Double.parseDouble(words[0]);
                switch (words[1]) {
                    case "lights" -> lights.add(new Lights(atMs, words[2]));
                    case "did" -> done.add(atMs);
                    case "fault", "refused" -> faults.add(line);
                    default -> {}
                }
            }
        } catch (IOException failure) {
            faults.add("its output broke off: " + failure);
        }
    }

    @Override
    public void close() throws IOException {
        process.toHandle().destroy();
        process.onExit().orTimeout(Await.PATIENCE_S, TimeUnit.SECONDS).join();
        commands.close();
        Files.deleteIfExists(folder.resolve("port"));
        Files.delete(folder);
    }
}
