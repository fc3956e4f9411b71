package qboard.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import qboard.cli.Main;
import qboard.testing.Crowd;

/**
 * How long a command takes while others hold on to the server, and while nobody does. The server is another process,
 * and each party has its own address on loopback. The argument is the number of rounds.
 */
public final class OperatorBenchmark {
    private static final int ROUNDS = 20;
    private static final int WARM_UP_ROUNDS = 2;
    private static final int COMMANDS_A_ROUND = 25;
    private static final int PAUSE_MS = 20;

    private enum Load {
        QUIET("quiet", 0, 0),
        READERS("12 readers that stop", 12, 0),
        IDLE("800 idle sockets", 0, 800),
        BOTH("both", 12, 800);

        final String title;
        final int readers;
        final int idle;

        Load(String title, int readers, int idle) {
            this.title = title;
            this.readers = readers;
            this.idle = idle;
        }
    }

    private final String url;
    private final String token;
    private int sent;

    private OperatorBenchmark(String url, String token) {
        this.url = url;
        this.token = token;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Path data = Files.createTempDirectory(Path.of("target"), "operator");
        Crowd.storeLongGame(data);
        try (Program service = new Program(
                "-Xshare:auto", Main.class, "play", "--board", "virtual", "--port", "0", "--data", data.toString())) {
            new OperatorBenchmark(
                            service.url(),
                            Files.readString(data.resolve("token")).strip())
                    .compare(args.length > 0 ? Integer.parseInt(args[0]) : ROUNDS);
        }
    }

    /** The conditions take turns, so that a busy moment slows them all. A median would hide one long wait; a mean does not. */
    private void compare(int rounds) throws IOException, InterruptedException {
        Map<Load, List<Double>> millis = new EnumMap<>(Load.class);
        for (int round = -WARM_UP_ROUNDS; round < rounds; round++) {
            for (Load load : Load.values()) {
                List<Double> taken = under(load);
                if (round >= 0) {
                    millis.computeIfAbsent(load, first -> new ArrayList<>()).addAll(taken);
                }
            }
        }
        double quiet = mean(millis.getOrDefault(Load.QUIET, List.of()));
        millis.forEach((load, each) -> {
            each.sort(null);
            System.out.printf(
                    "%s: median %.2f ms, slowest %.1f ms, mean %.2f ms, %.2f of quiet%n",
                    load.title, each.get(each.size() / 2), each.get(each.size() - 1), mean(each), mean(each) / quiet);
        });
        millis.remove(Load.QUIET);
        double worst = millis.values().stream()
                .mapToDouble(OperatorBenchmark::mean)
                .max()
                .orElseThrow();
        System.out.printf("worst load / quiet, means: %.2f%n", worst / quiet);
    }

    /** The first command follows the load at once, while the server is still making the readers' answers. */
    private List<Double> under(Load load) throws IOException, InterruptedException {
        List<Double> millis = new ArrayList<>();
        try (Crowd crowd = new Crowd(url)) {
            crowd.add(load.idle, "127.0.0.2", "");
            List<Socket> readers = crowd.add(load.readers, "127.0.0.2", Crowd.LONG_GAME + "\r\n");
            for (int command = 0; command < COMMANDS_A_ROUND; command++) {
                millis.add(command());
                Thread.sleep(PAUSE_MS);
            }
            // This shows that the load was real, and keeps its work out of the next condition.
            for (Socket reader : readers) {
                requireOk(new String(reader.getInputStream().readNBytes(15), UTF_8));
            }
        }
        Thread.sleep(10 * PAUSE_MS);
        return millis;
    }

    /** From a new connection to the end of the answer. The proxy's header makes it need the token, as a phone does. */
    private double command() throws IOException {
        String body = "set brightness " + (50 + sent++ % 2);
        String request = "POST /api/command HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nVia: 1.1 bench\r\n"
                + "Authorization: Bearer " + token + "\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;
        URI server = URI.create(url);
        long beganNs = System.nanoTime();
        try (Socket socket = new Socket(server.getHost(), server.getPort(), InetAddress.getByName("127.0.0.3"), 0)) {
            socket.getOutputStream().write(request.getBytes(UTF_8));
            requireOk(new String(socket.getInputStream().readAllBytes(), UTF_8));
        }
        return (System.nanoTime() - beganNs) / 1e6;
    }

    private static void requireOk(String answer) throws IOException {
        if (!answer.startsWith("HTTP/1.1 200")) {
            throw new IOException("the server answered: " + answer);
        }
    }

    private static double mean(List<Double> millis) {
        return millis.stream().mapToDouble(Double::doubleValue).average().orElseThrow();
    }
}
