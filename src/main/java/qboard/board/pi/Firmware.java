package qboard.board.pi;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** What the Pi was started with. Its config.txt would not tell: it has conditions, and may have changed since. */
record Firmware(Path root) {
    private static final int PATIENCE_S = 10;

    /** The device tree's names for the computer; empty if it has none. */
    String compatible() {
        return read("proc/device-tree/compatible");
    }

    /** What {@code vcgencmd get_config int} prints; empty if it fails. */
    String settings() {
        // The service may not talk to the firmware, so qboard-clock.service asks for it.
        String saved = read("run/qboard-clock.txt");
        return saved.contains("arm_freq=") ? saved : ask();
    }

    private static String ask() {
        try {
            Process vcgencmd = new ProcessBuilder("vcgencmd", "get_config", "int")
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
            try {
                // The answer is a page at most, which the pipe holds.
                return vcgencmd.waitFor(PATIENCE_S, TimeUnit.SECONDS) && vcgencmd.exitValue() == 0
                        ? new String(vcgencmd.getInputStream().readAllBytes(), StandardCharsets.ISO_8859_1)
                        : "";
            } finally {
                vcgencmd.destroyForcibly();
            }
        } catch (IOException notInstalled) {
            return "";
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return "";
        }
    }

    private String read(String file) {
        try {
            return Files.readString(root.resolve(file), StandardCharsets.ISO_8859_1);
        } catch (IOException absent) {
            return "";
        }
    }
}
