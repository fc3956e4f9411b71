package qboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.store.DataFolder;
import qboard.testing.Emulator;
import qboard.text.Words;

class DiagCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    private String config = "";

    private int diag(String arguments) throws IOException {
        out.getBuffer().setLength(0);
        Path file = Files.writeString(folder.resolve("qboard.toml"), config);
        List<String> words = new ArrayList<>(Words.split("diag " + arguments));
        words.addAll(List.of("--config", file.toString(), "--data", folder.toString()));
        return Main.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(words.toArray(String[]::new));
    }

    private JsonNode json() throws IOException {
        return new ObjectMapper().readTree(out.toString());
    }

    private List<String> faults() throws IOException {
        return json().get("faults")
                .valueStream()
                .map(fault ->
                        fault.get("kind").asText() + ":" + fault.get("where").asText())
                .toList();
    }

    private List<String> checks(String status) throws IOException {
        return json().get("checks")
                .valueStream()
                .filter(check -> check.get("status").asText().equals(status))
                .map(check -> check.get("name").asText())
                .toList();
    }

    @Test
    void namesAFaultOfTheVirtualBoardAsJson() throws IOException {
        assertThat(diag("sensors --board virtual --auto --fault stuck-open:e4 --json"))
                .isOne();
        assertThat(faults()).containsExactly("stuck-open:e4");
        assertThat(json().at("/faults/0/part").asText()).isEqualTo("SW29 (row GPIO 19, column GPIO 23)");
        assertThat(diag("--board virtual --auto --json sensors")).isZero();
        assertThat(faults()).isEmpty();
    }

    @Test
    void theChecklistGoesOnPastABrokenFileAndReportsEveryFault() throws IOException {
        config = "[lights]\nbudget_ma = 1\n";
        assertThat(
                        diag(
                                "--auto --json --fault dead-row:3 --fault chain-break:LED9 --fault stuck-button:open --fault coin:biased"))
                .isOne();
        assertThat(faults())
                .containsExactly(
                        "config:" + folder.resolve("qboard.toml") + ":2",
                        "dead-row:3",
                        "chain-break:LED9",
                        "stuck-button:open",
                        "coin:biased");
    }

    @Test
    void withNobodyToAskItTestsWhatItCan() throws IOException {
        assertThat(diag("--json --fault stuck-closed:d5 --fault chatter:a1 --fault stuck-button:closed"))
                .isOne();
        assertThat(faults()).containsExactly("chatter:a1", "phantom-pieces:d5", "stuck-button:closed");
        assertThat(checks("not-tested")).contains("lights");
    }

    @Test
    void theWatchPrintsEdgesAndKeepsCounts() throws IOException {
        assertThat(diag("watch --seconds 2 --json --fault chatter:a1")).isOne();
        assertThat(json().at("/squares/a1/dropouts").asInt()).isGreaterThan(15);
        assertThat(err.toString()).contains("+a1  SW1   dropout");
    }

    @Test
    void wrongUsageSaysWhatToDo() throws IOException {
        Map<String, String> advice = Map.of(
                "sensors", "add --auto",
                "lights --board pi --auto", "add --board virtual",
                "--fault stuck-open:z9", "write a square",
                "link --pings 0", "from 1 to");
        for (Map.Entry<String, String> wrong : advice.entrySet()) {
            assertThat(diag(wrong.getKey())).isEqualTo(2);
            assertThat(err.toString()).contains(wrong.getValue());
        }
    }

    @Test
    void aServiceThatDoesNotAnswerIsNamedAndItsBoardDoesNotPass() throws IOException {
        String board = "serial:" + Files.createFile(folder.resolve("port"));
        try (DataFolder data = DataFolder.claim(folder);
                Socket deaf = new Socket()) {
            deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            String address = "127.0.0.1:" + deaf.getLocalPort();
            data.announce("http://" + address + "/", board);
            assertThat(diag("--json")).isOne();
            assertThat(diag("--json --board " + board)).isOne();
            assertThat(json().at("/faults/0/cause").asText())
                    .contains("process " + ProcessHandle.current().pid(), address);
            assertThat(diag("--json --board virtual")).isZero();
        }
    }

    @Test
    void theChecklistPassesAgainstTheFirmwareAndThenFindsItsFaults() throws IOException {
        try (Emulator emulator = new Emulator()) {
            String board = " --json --board serial:" + emulator.port();
            assertThat(diag(board)).as(out::toString).isZero();
            assertThat(checks("pass")).contains("config", "permissions", "ports", "link", "sensors", "coin");

            assertThat(diag("link --pings 5 --frames" + board))
                    .as(out::toString)
                    .isZero();
            assertThat(json().at("/link/answered").asInt()).isEqualTo(5);
            assertThat(err.toString()).contains("> Hello", "< Welcome", "> Ping");

            emulator.send("noise alternating", "press");
            assertThat(diag(board)).isOne();
            assertThat(faults()).containsExactly("stuck-button:closed", "coin:alternating");
        }
    }

    @Test
    void namesTheProgramThatHasThePortOpen() throws IOException {
        try (Emulator emulator = new Emulator()) {
            Process holder = new ProcessBuilder("sleep", "600")
                    .redirectInput(Path.of(emulator.port()).toFile())
                    .start();
            try {
                assertThat(diag("link --json --board serial:" + emulator.port()))
                        .isOne();
                assertThat(json().get("faults")).hasSize(1);
                assertThat(json().at("/faults/0/cause").asText()).contains("sleep (process " + holder.pid() + ")");
            } finally {
                holder.destroy();
            }
        }
    }
}
