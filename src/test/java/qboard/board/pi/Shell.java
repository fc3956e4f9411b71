package qboard.board.pi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import qboard.threads.Threads;

/** A shell at the other end of a process's pipes. */
final class Shell {
    private static final String END = "-- exit status ";

    /** Installing the package takes minutes under emulation. */
    private static final int PATIENCE_MINUTES = 20;

    private final Writer commands;
    private final BlockingQueue<String> lines = new LinkedBlockingQueue<>();

    Shell(Process process) {
        commands = process.outputWriter(UTF_8);
        Threads.daemon("shell", () -> {
                    process.inputReader(UTF_8).lines().forEach(lines::add);
                    lines.add(END + "unknown, since the shell has gone");
                })
                .start();
    }

    /** What the command printed. It must succeed. */
    String run(String command) {
        StringBuilder output = new StringBuilder();
        try {
            commands.write("{ " + command + "\n} </dev/null; printf '\\n%s%s\\n' '" + END + "' $?\n");
            commands.flush();
            String line;
            while ((line = lines.poll(PATIENCE_MINUTES, TimeUnit.MINUTES)) != null && !line.startsWith(END)) {
                output.append(line).append('\n');
            }
            assertThat(line).as("%s%n%s", command, output).isEqualTo(END + 0);
            return output.toString().strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError(e);
        }
    }
}
