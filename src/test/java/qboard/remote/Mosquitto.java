package qboard.remote;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import qboard.testing.Log;
import qboard.testing.Needs;
import qboard.threads.Threads;

/** A real broker on a free port of loopback, which keeps nothing over a restart. */
public final class Mosquitto implements AutoCloseable {
    private final Path program = Needs.program("mosquitto");
    private final Path config;
    private final int port;
    private final Log<String> said = new Log<>();
    private Process process;

    public Mosquitto(Path folder, String settings) throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        config = Files.writeString(
                folder.resolve("mosquitto.conf"),
                "user " + System.getProperty("user.name") + "\nlistener " + port + " 127.0.0.1\n" + settings);
        start();
    }

    public String url() {
        return "tcp://127.0.0.1:" + port;
    }

    public ProcessHandle process() {
        return process.toHandle();
    }

    public int port() {
        return port;
    }

    /** Its log, since it first ran. */
    public List<String> said() {
        return said.all();
    }

    /** How many there have been. */
    public long connections() {
        return said().stream()
                .filter(line -> line.contains("New client connected"))
                .count();
    }

    public void start() throws IOException {
        process = new ProcessBuilder(program.toString(), "-c", config.toString())
                .redirectErrorStream(true)
                .start();
        BufferedReader output = process.inputReader(StandardCharsets.UTF_8);
        if (output.lines().noneMatch(line -> line.endsWith("running"))) {
            throw new IOException("the broker did not start");
        }
        Threads.daemon("mosquitto", () -> {
                    try {
                        output.lines().forEach(said::add);
                    } catch (UncheckedIOException killed) {
                        // That is how it ends.
                    }
                })
                .start();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
