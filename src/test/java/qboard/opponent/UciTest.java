package qboard.opponent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static qboard.testing.Players.list;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.game.Game;
import qboard.game.MoveSource;
import qboard.game.Variant;
import qboard.testing.Await;
import qboard.testing.Needs;
import qboard.testing.RunningService;
import qboard.variant.Ply;

class UciTest {
    private static final MoveSource.Turn FIRST = new MoveSource.Turn(Game.start(Variant.CLASSIC), null, 1500, 20);

    @TempDir
    Path folder;

    /** An engine that notes what it is told, and runs this at each go. */
    private Path script(String onGo) throws IOException {
        Path file = Files.writeString(folder.resolve("engine"), """
                #!/bin/sh
                while read -r line; do
                  echo "$line" >>"$0.log"
                  case $line in uci) echo uciok ;; go*) %s ;; esac
                done
                """.formatted(onGo));
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void stockfishPlaysThroughTheServiceAndTheGameOutlivesOneThatIsMissing() throws IOException {
        Path config = Files.writeString(
                folder.resolve("qboard.toml"),
                "[engines]\nstockfish = \"" + Needs.program("stockfish") + "\"\ngone = \"/no/such/engine\"\n");
        try (RunningService service =
                RunningService.process(folder, "play", "--variant", "classic", "--config", config.toString())) {
            for (String refused :
                    List.of("set opponent black /bin/sh", "set opponent black crafty", "set engines crafty")) {
                assertThat(service.post("/api/command", refused).statusCode()).isEqualTo(422);
            }
            service.command("new classic 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
            RunningService.ok(service.post("/api/arrange", ""));
            service.command("set opponent white gone");
            JsonNode failed = service.await(state -> list(state, "alerts").contains("opponent-failed"));
            assertThat(failed.path("prompt").asText()).contains("gone cannot be started");
            assertThat(failed.at("/lights/a1").asText()).isEqualTo("rival");
            service.command("set opponent white stockfish");
            service.await(state -> state.at("/proposal/move").asText().equals("a1a8"));
            assertThat(service.command("set opponent white stockfish 1700")
                            .path("white")
                            .asText())
                    .isEqualTo("stockfish 1700");
            assertThat(service.post("/api/config", "[engines]\nstockfish = \"/bin/sh\"\n")
                            .body())
                    .contains("[engines] stockfish cannot");
        }
    }

    @Test
    void stockfishIsToldItsLimitWithinItsOwnRange() throws Exception {
        Path spy = Files.writeString(
                folder.resolve("spy"), "#!/bin/sh\ntee \"$0.log\" | " + Needs.program("stockfish") + "\n");
        Files.setPosixFilePermissions(spy, PosixFilePermissions.fromString("rwx------"));
        try (UciEngine engine = new UciEngine("stockfish", spy)) {
            Game game = Game.start(Variant.CLASSIC, "4k3/1P6/8/8/8/8/8/R3K3 w Q - 0 1")
                    .play("b7b8n e8e7 e1c1");
            MoveSource.Turn turn = new MoveSource.Turn(game, null, 100, 20);
            assertThat(turn.allows(engine.choose(turn))).isTrue();
        }
        assertThat(folder.resolve("spy.log"))
                .content()
                .contains("UCI_LimitStrength value true")
                .containsPattern("UCI_Elo value 13[0-9]0");
    }

    @ParameterizedTest
    @CsvSource({"echo bestmove e2e5, which is not legal", "echo bestmove, which is not legal", "exit 3, has stopped"})
    void aFaultIsNamedAndTheNextTryStartsAfresh(String onGo, String words) throws Exception {
        try (UciEngine engine = new UciEngine("odd", script(onGo))) {
            assertThatThrownBy(() -> engine.choose(FIRST)).hasMessageContaining(words);
            Files.delete(folder.resolve("engine"));
            script("echo bestmove e2e4");
            assertThat(engine.choose(FIRST)).hasToString("e2e4");
        }
        assertThat(folder.resolve("engine.log")).content().contains("depth 2");
    }

    @Test
    void oneThatHangsIsKilledWhenTheTableGivesUp() throws IOException {
        Path pid = folder.resolve("engine.pid");
        try (UciEngine engine =
                new UciEngine("slow", script("echo $$ >\"$0.new\"; mv \"$0.new\" \"$0.pid\"; sleep 600"))) {
            FutureTask<Ply> thinking = new FutureTask<>(() -> engine.choose(FIRST));
            new Thread(thinking).start();
            Await.until("the search", () -> Files.exists(pid));
            ProcessHandle process = ProcessHandle.of(
                            Long.parseLong(Files.readString(pid).strip()))
                    .orElseThrow();
            thinking.cancel(true);
            Await.until("its end", () -> !process.isAlive());
        }
    }

    private static List<String> answers(String... lines) throws InterruptedException {
        StringWriter out = new StringWriter();
        new UciServer(Variant.CLASSIC, "1", new PrintWriter(out, true))
                .serve(List.of(lines).iterator());
        return out.toString().lines().toList();
    }

    @Test
    void ourOwnSearchSpeaksUci() throws InterruptedException {
        assertThat(answers("uci", "", "xyzzy", "isready")).endsWith("uciok", "readyok");
        assertThat(answers("position startpos moves f2f3 e7e5 g2g4", "go wtime 9000 btime 9000"))
                .containsExactly("bestmove d8h4");
        assertThat(answers("go infinite", "isready", "stop"))
                .satisfiesExactly(
                        ready -> assertThat(ready).isEqualTo("readyok"),
                        best -> assertThat(best).startsWith("bestmove "));
        assertThat(answers("position startpos moves e2e5", "go")).hasSize(2).endsWith("bestmove 0000");
        assertThat(answers(
                        "setoption name UCI_Variant value cat",
                        "position startpos moves e2e4 d7d5 e4d5~?",
                        "go movetime 20"))
                .singleElement()
                .asString()
                .startsWith("bestmove e4d5~");
        assertThat(answers(
                        "setoption name UCI_Variant value entanglement",
                        "position startpos moves a1b3",
                        "go movetime 20"))
                .singleElement()
                .asString()
                .matches("bestmove [a-h][78].*");
    }
}
