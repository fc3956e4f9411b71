package qboard.remote;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import qboard.testing.Needs;
import qboard.threads.Threads;

/** A real broker on a free port of loopback, which keeps nothing over a restart. */
final class Mosquitto implements AutoCloseable {
    private final Path program = Needs.program("mosquitto");
    private final Path config;
    private final int port;
    private Process process;

    Mosquitto(Path folder, String settings) throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        config = Files.writeString(
                folder.resolve("mosquitto.conf"),
                "user " + System.getProperty("user.name") + "\nlistener " + port + " 127.0.0.1\n" + settings);
        start();
    }

    int port() {
        return port;
    }

    void start() throws IOException {
        process = new ProcessBuilder(program.toString(), "-c", config.toString())
                .redirectErrorStream(true)
                .start();
        BufferedReader said = process.inputReader(StandardCharsets.UTF_8);
        if (said.lines().noneMatch(line -> line.endsWith("running"))) {
            throw new IOException("the broker did not start");
        }
        Threads.daemon("mosquitto", () -> {
                    try {
                        said.transferTo(Writer.nullWriter());
                    } catch (IOException killed) {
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
