package qboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static qboard.testing.Players.list;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.testing.Await;
import qboard.testing.Emulator;
import qboard.testing.Needs;
import qboard.testing.Players;
import qboard.testing.RunningService;
import qboard.testing.SensorWalk;
import qboard.text.Words;

class DiagThroughServiceTest {
    @TempDir
    Path data;

    private Cli diag(String arguments) {
        return Cli.run(Stream.concat(Words.split("diag --json " + arguments).stream(), Stream.of("--data", data))
                .toArray());
    }

    private static List<String> faults(Cli run) {
        return run.json()
                .get(0)
                .path("faults")
                .valueStream()
                .map(fault ->
                        fault.path("kind").asText() + ":" + fault.path("where").asText())
                .toList();
    }

    private static boolean waits(JsonNode state) {
        return state.path("waiting").asText().equals("diag");
    }

    @Test
    void theServicesOwnBoardIsTestedAndItsGameGoesOn() throws IOException {
        try (RunningService service =
                RunningService.process(data, "play", "--fault", "stuck-open:c4", "--fault", "chatter:h8")) {
            service.await(state -> !faults(diag("wear")).isEmpty());
            assertThat(faults(diag("wear"))).containsExactly("wear:h8");
            assertThat(faults(diag(""))).containsExactly("chatter:h8", "wear:h8");
            service.command("set ignore h8");
            service.events("-e2 +e4");
            service.await(state -> list(state, "moves").size() == 1);

            Cli sensors = diag("sensors --auto");
            assertThat(faults(sensors)).containsExactlyInAnyOrder("stuck-open:c4", "chatter:h8");
            assertThat(sensors.status()).isOne();
            assertThat(diag("sensors").status()).isEqualTo(2);
            assertThat(diag("parts").json().get(0).at("/squares/e4/reed").asText())
                    .isEqualTo("SW29");
            assertThat(faults(diag("sensors --auto --board virtual --fault stuck-open:a3")))
                    .containsExactly("stuck-open:a3");

            CompletableFuture<Cli> watch = CompletableFuture.supplyAsync(() -> diag("watch --seconds 3"));
            service.await(DiagThroughServiceTest::waits);
            assertThat(diag("coin").json().get(0).at("/faults/0/cause").asText())
                    .contains("another test");
            service.events("-e7 +e5");
            assertThat(watch.join().json().get(0).at("/squares/e5/occupied").asBoolean())
                    .isTrue();
            JsonNode led = service.state();
            assertThat(led.at("/lights/e5").asText()).isEqualTo("stray");
            assertThat(list(led, "moves")).containsExactly("e2e4");
            service.events("-e5 +e7 -d7 +d5");
            service.await(state -> list(state, "moves").equals(List.of("e2e4", "d7d5")));
        }
        assertThat(faults(diag("wear"))).containsExactly("wear:h8");
        assertThat(diag("wear --forget").status()).isZero();
        assertThat(faults(diag("wear"))).isEmpty();
        assertThat(list(
                        Cli.run("replay", "--json", data.resolve("recent.trace"))
                                .json()
                                .get(0),
                        "moves"))
                .containsExactly("e2e4", "d7d5");
    }

    @Test
    void theBoardComesBackFromAClientThatIsKilledAndFromATypedCommand() throws IOException {
        try (RunningService service = RunningService.process(data, "play")) {
            Process client = new ProcessBuilder(
                            RunningService.qboard("diag", "watch", "--seconds", "3600", "--data", data.toString()))
                    .start();
            service.await(DiagThroughServiceTest::waits);
            client.destroyForcibly();
            service.await(state -> !waits(state));
            service.command("diag");
            service.await(state -> !waits(state));
            service.events("-e2 +e4");
            service.await(state -> list(state, "moves").size() == 1);
        }
    }

    @Test
    void aFaultySerialBoardFailsABareDiagAndASoundOneTossesAfterwards() throws IOException {
        Files.writeString(data.resolve("qboard.toml"), Players.TIMERS);
        try (Emulator board = new Emulator();
                RunningService service = serving(board)) {
            Players players = new Players(service, board, new Random(1), (game, choices, state) -> {});
            players.play("e2e4 d7d5");
            Cli link = diag("link --pings 5 --frames");
            assertThat(link.json().get(0).at("/link/answered").asInt()).isEqualTo(5);
            assertThat(link.err()).contains("> Ping");
            board.send("noise alternating");
            assertThat(faults(diag(""))).containsExactly("coin:alternating");
            board.send("noise good");
            assertThat(diag("coin --windows 4").status()).isZero();
            players.play("e4d5");
            assertThat(list(service.state(), "tossSources")).containsExactly("multiplier");
            board.send("unplug");
            assertThat(diag("").status()).isOne();
            board.send("plug");
            service.await(state -> list(state, "alerts").isEmpty());
        }
    }

    private RunningService serving(Emulator board) throws IOException {
        RunningService service = RunningService.process(
                data,
                "play",
                "--board",
                "serial:" + board.port(),
                "--config",
                data.resolve("qboard.toml").toString());
        Await.until(
                "the link",
                () -> RunningService.ok(service.post("/api/setup", ""))
                        .at("/board/up")
                        .asBoolean());
        return service;
    }

    @Test
    void theGuidedTestNamesAFaultInARealTerminal() throws IOException {
        Path script = Needs.program("script");
        Files.writeString(data.resolve("qboard.toml"), Players.TIMERS);
        try (Emulator board = new Emulator();
                RunningService service = serving(board)) {
            new Players(service, board, new Random(1), (game, choices, state) -> {}).play("e2e4");
            List<String> position = list(service.state(), "occupied");
            SensorWalk hands = new SensorWalk(board, position, "b1");
            String command = RunningService.qboard("diag", "sensors", "--data", data.toString()).stream()
                    .collect(Collectors.joining("' '", "TERM=dumb '", "'"));
            Process terminal = new ProcessBuilder(script.toString(), "-qec", command, "/dev/null").start();
            CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES).execute(terminal::destroyForcibly);
            StringBuilder shown = new StringBuilder();
            try (Writer keys = terminal.outputWriter(UTF_8)) {
                for (String line :
                        (Iterable<String>) terminal.inputReader(UTF_8).lines()::iterator) {
                    shown.append(line).append('\n');
                    if (line.contains("piece to d1")) {
                        keys.append("q\n").flush();
                    } else if (line.matches("(Take every|Put|Move that) .*") && hands.follow(line)) {
                        keys.append("\n").flush();
                    }
                }
            }
            assertThat(shown).contains("stuck-open:b1", "SW2");
            assertThat(terminal.onExit().join().exitValue()).isOne();
            assertThat(service.state().at("/lights/e4").asText()).isEqualTo("missing");
            hands.arrange(position);
            service.await(state -> state.path("topic").asText().equals("turn")
                    && list(state, "occupied").equals(position));
            new Players(service, board, new Random(1), (game, choices, state) -> {}).play("e7e5");
        }
    }
}
