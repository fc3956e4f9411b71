package qboard.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.testing.RunningService;
import qboard.trace.TraceFiles;

/**
 * A driver, a move source, a setting and a mode are each one file and one line, and then work throughout the real service. The
 * lines have a folder of their own, so that other tests do not meet the toys.
 */
class ToysTest {
    private static final Path REGISTRATION = Path.of("src/test/resources/qboard/app/toys");

    @TempDir
    Path data;

    private static List<String> qboard(String... arguments) {
        List<String> command = RunningService.qboard(arguments);
        int classPath = command.indexOf("-cp") + 1;
        command.set(classPath, command.get(classPath) + File.pathSeparator + REGISTRATION);
        return command;
    }

    private RunningService play(String config) throws IOException {
        Path file = Files.writeString(data.resolve("qboard.toml"), config);
        return RunningService.start(
                qboard("play", "--port", "0", "--data", data.toString(), "--config", file.toString()),
                data.resolve("stderr"));
    }

    private static String output(String... arguments) throws IOException {
        Process process =
                new ProcessBuilder(qboard(arguments)).redirectErrorStream(true).start();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    @Test
    void aDriverIsPlayedOn() throws IOException {
        try (RunningService service = play("[board]\nkind = 'toy:g1f3'\n[coin]\nsource = 'system'")) {
            service.await(state -> state.path("moves").path(0).asText().equals("g1f3"));
        }
    }

    @Test
    void theChecklistAsksOnlyForWhatADriverHas() throws IOException {
        JsonNode report = RunningService.json(output("diag", "--json", "--data", data.toString(), "--board", "Toy")
                .lines()
                .filter(line -> line.startsWith("{"))
                .findFirst()
                .orElseThrow());

        assertThat(report.get("checks")
                        .valueStream()
                        .map(check -> check.get("name").asText() + ": "
                                + check.get("detail").asText()))
                .contains("link: a toy", "lights: this board has none", "button: this board has none")
                .anyMatch(item -> item.startsWith("sensors: the starting position reads right"));
        assertThat(report.get("pluggedIn").toString()).contains("{\"board\":\"toy\",\"port\":\"/dev/toy0\"}");
        assertThat(report.get("faults")).singleElement().asString().contains("no noise source", "[coin]");
    }

    @Test
    void helpAndErrorsOfferADriver() throws IOException {
        assertThat(output("diag", "--help")).contains("toy[:PORT]");
        assertThat(output("diag", "--board", "toi")).contains("use virtual, pi, serial", "or toy");
        assertThat(output("diag", "--board", "toy:")).contains("write 'toy:e2e4'");
    }

    @Test
    void aMoveSourceTakesASeatAndKeepsItOverARestart() throws IOException {
        try (RunningService service = play("")) {
            assertThat(service.get("/").body()).contains("value='white alphabet'");
            assertThat(service.get("/card").body()).contains("<td>alphabet</td>");
            service.command("set opponent black alphabet");
            service.events("-e2 +e4");
            service.await(state -> state.at("/proposal/move").asText().equals("a7a5"));
            service.events("-a7 +a5");
            service.await(state -> state.get("prompt").asText().equals("White to move."));
        }
        try (RunningService service = play("")) {
            service.events("-d2 +d4");
            service.await(state -> state.at("/proposal/move").asText().equals("a5a4"));
            assertThat(service.get("/api/games/1/pgn").body()).contains("[Black \"alphabet\"]");
        }
    }

    @Test
    void aSettingIsInTheConfigTheMenuThePageThePreferencesAndTheTrace() throws IOException {
        String config = "[game]\nmood = 'grumpy'";
        try (RunningService service = play(config)) {
            assertThat(service.state().at("/settings/mood").asText()).isEqualTo("grumpy");
            assertThat(service.get("/").body()).contains("data-setting='mood'", "value='merry'");
            assertThat(service.get("/card").body()).contains("<td>mood</td>", "<td>merry</td>");
            assertThat(service.post("/api/command", "set mood sad").body()).contains("use calm, grumpy or merry");
            service.command("set mood merry");
        }
        assertThat(Files.readAllLines(data.resolve(TraceFiles.RECENT))).contains("set mood grumpy");
        try (RunningService service = play(config)) {
            assertThat(service.state().at("/settings/mood").asText()).isEqualTo("merry");
        }
    }

    @Test
    void aModeBorrowsTheBoardAndIsReplayed() throws Exception {
        try (RunningService service = play("")) {
            assertThat(service.get("/card").body()).contains("<td>lamp</td>");
            service.events("-e2 +e4");
            assertThat(service.command("lamp").get("lights").toString()).isEqualTo("{\"a1\":\"suggested\"}");
            assertThat(service.command("lamp off").get("prompt").asText()).isEqualTo("Black to move.");
            service.command("lamp");
        }
        Path trace = data.resolve(TraceFiles.RECENT);
        Files.writeString(trace, Files.readString(trace).replace("\nlamp a1\n", "\nlamp h5\n"));

        JsonNode end = RunningService.json(output("replay", "--json", trace.toString()));
        assertThat(end.get("lights").toString()).isEqualTo("{\"h5\":\"suggested\"}");
        assertThat(end.get("moves").toString()).isEqualTo("[\"e2e4\"]");
    }
}
