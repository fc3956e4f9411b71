package qboard.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Two hosts on a cable, the board's computer and a phone. Each is a network namespace with no name, which lasts as long
 * as its processes, so nothing is left behind and this machine's own network is never touched.
 */
public final class Lan implements AutoCloseable {
    public static final String BOARD = "192.0.2.1";
    public static final String PHONE = "192.0.2.2";

    private final List<Process> processes = new ArrayList<>();
    private final Host board;
    private final Host phone;
    private int port;

    public record Answer(int status, String body) {
        /** The body of an answer that must be 200. */
        public JsonNode json() {
            assertThat(status).as(body).isEqualTo(200);
            return RunningService.json(body);
        }
    }

    /** Skips the test without the rights. The board has no address until {@link #connect}; each end is called eth0. */
    public Lan() {
        Stream.of("unshare", "nsenter", "ip", "curl").forEach(Needs::program);
        Needs.that(
                launch(List.of("unshare", "--net", "ip", "link", "add", "type", "veth"))
                                .onExit()
                                .join()
                                .exitValue()
                        == 0,
                "the right to make network namespaces");
        board = new Host("127.0.0.1");
        phone = new Host(BOARD);
        board.ip("link add eth0 up type veth peer name eth0 netns " + phone.pid);
        phone.ip("address add " + PHONE + "/24 dev eth0");
        phone.ip("link set eth0 up");
    }

    public Host board() {
        return board;
    }

    public Host phone() {
        return phone;
    }

    /** Gives the board its address, as DHCP would. */
    public Lan connect() {
        board.ip("address add " + BOARD + "/24 dev eth0");
        return this;
    }

    /** Runs a command such as {@code play} on the board, open to the network. Its standard error goes to DATA/stderr. */
    public void serve(Path data, String... arguments) throws IOException {
        List<String> command = board.command(RunningService.qboard(arguments));
        command.addAll(List.of("--data", data.toString(), "--listen", "0.0.0.0", "--port", "0"));
        RunningService service =
                RunningService.start(command, Files.createDirectories(data).resolve("stderr"));
        processes.add(service.process());
        port = URI.create(service.url()).getPort();
    }

    private Process launch(List<String> command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            processes.add(process);
            return process;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String firstLine(Process process) {
        return process.inputReader(UTF_8).lines().findFirst().orElse("");
    }

    public final class Host {
        private final String boardAddress;
        private final long pid;

        private Host(String boardAddress) {
            this.boardAddress = boardAddress;
            Process holder =
                    launch(List.of("unshare", "--net", "sh", "-c", "ip link set lo up && echo up && exec cat"));
            assertThat(firstLine(holder)).isEqualTo("up");
            pid = holder.pid();
        }

        /** The service's address as this host reaches it. It ends in a slash. */
        public String url() {
            return "http://" + boardAddress + ":" + port + "/";
        }

        /** {@code headers} are whole lines, such as {@code Authorization: Bearer 1234}. */
        public Answer get(String path, String... headers) {
            return curl(path, List.of(), headers);
        }

        public Answer post(String path, String body, String... headers) {
            return curl(path, List.of("--data-raw", body), headers);
        }

        private Answer curl(String path, List<String> options, String... headers) {
            List<String> curl = new ArrayList<>(List.of("curl", "-sS", "--noproxy", "*", "-w", "%{http_code}"));
            curl.addAll(List.of("--max-time", String.valueOf(Await.PATIENCE_S), url() + path.substring(1)));
            curl.addAll(options);
            Stream.of(headers).forEach(header -> curl.addAll(List.of("-H", header)));
            String output = run(curl);
            int status = output.length() - 3;
            return new Answer(Integer.parseInt(output.substring(status)), output.substring(0, status));
        }

        public void ip(String words) {
            run(List.of(("ip " + words).split(" ")));
        }

        /** The output of a command that must succeed, such as one from {@link RunningService#qboard}. */
        public String run(List<String> command) {
            Process process = start(command);
            try {
                String output = new String(process.getInputStream().readAllBytes(), UTF_8);
                assertThat(process.onExit().join().exitValue())
                        .as("%s: %s", command, output)
                        .isZero();
                return output;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        /** Runs a class of the tests here, until the network is closed. */
        public Process start(Class<?> main, String... arguments) {
            List<String> command = RunningService.qboard();
            command.set(command.size() - 1, main.getName());
            command.addAll(List.of(arguments));
            return start(command);
        }

        private Process start(List<String> command) {
            return launch(command(command));
        }

        private List<String> command(List<String> command) {
            List<String> entered = new ArrayList<>(List.of("nsenter", "--net", "--target", String.valueOf(pid)));
            entered.addAll(command);
            return entered;
        }
    }

    @Override
    public void close() {
        processes.forEach(Process::destroy);
        processes.forEach(process -> process.onExit().join());
    }
}
