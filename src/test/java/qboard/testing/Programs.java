package qboard.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;

/** Programs that a test runs to their end. */
public final class Programs {
    private Programs() {}

    /** Gives all that it printed, and fails with that unless it exits with 0. */
    public static String run(ProcessBuilder program, String input) throws IOException {
        Process process = program.redirectErrorStream(true).start();
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }
}
