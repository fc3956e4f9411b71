package qboard.board.bought;

import static org.assertj.core.api.Assertions.assertThat;
import static qboard.testing.Players.list;
import static qboard.testing.RunningService.ok;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import qboard.board.bought.Model.Man;
import qboard.chess.Squares;
import qboard.testing.Await;
import qboard.testing.Players;
import qboard.testing.RunningService;
import qboard.testing.SensorWalk;
import qboard.text.Json;

/** The guided tests of /setup, through the real service, on a stand-in whose b1 sees nothing. */
class GuidedTestsTest {
    @TestFactory
    List<DynamicTest> theLightsPassAndADeadSquareIsNamed(@TempDir Path folder) {
        return EachModel.tests(folder, (model, data) -> {
            Path config = Files.writeString(data.resolve("qboard.toml"), Players.TIMERS);
            try (StandIn board = StandIn.ready(model.name(), data);
                    RunningService service = RunningService.process(
                            data, "play", "--board", board.choice(), "--config", config.toString())) {
                Await.until("the first picture", () -> board.lit() > 0);
                lights(service, board, model);
                sensors(service, board);

                board.arrange(Model.set(Pieces.START, 3));
                service.await(state -> state.path("topic").asText().equals("turn")
                        && state.path("occupied").size() == 32);
                board.put("e4", board.put("e2", null));
                service.await(state -> list(state, "moves").equals(List.of("e2e4")));
                assertThat(board.faults).isEmpty();
            }
        });
    }

    private static void lights(RunningService service, StandIn board, Model model) {
        boolean corners = model == Model.SPECTRUM || model == Model.CHESSLINK;
        Run run = new Run(service, "lights");
        for (String step = run.next(); !step.isEmpty(); step = run.next()) {
            assertThat(step.contains("corners")).as(step).isEqualTo(corners);
            boolean all = step.startsWith("Are all");
            long expected = all ? -1 : Squares.parseAll(List.of("a1", "b1", "c1", "a2", "g8"));
            Await.until(step, () -> board.lit() == expected);
            run.type(all ? "yes" : "no");
        }
        assertThat(run.progress.at("/result/checks"))
                .map(check -> check.path("status").asText())
                .containsExactly("pass", "pass", "pass");
        assertThat(run.progress.at("/result/checks/0/detail").asText().contains("only one"))
                .isEqualTo(model != Model.SPECTRUM);
    }

    private static void sensors(RunningService service, StandIn board) {
        Man king = Model.set(Pieces.START, 3)[Squares.parse("e1") ^ 56];
        Run run = new Run(service, "sensors");
        for (String step = run.next(); !step.contains("piece to d1"); step = run.next()) {
            assertThat(step).as("%s", run.progress).isNotEmpty();
            List<String> wanted = SensorWalk.wanted(step, "b1");
            board.arrange(new Man[64]);
            run.await(progress -> progress.path("occupied").isEmpty());
            // A piece that is there the moment it is asked for counts as left over from the step before.
            LockSupport.parkNanos(Duration.ofMillis(300).toNanos());
            wanted.forEach(square -> board.put(square, king));
            if (wanted.isEmpty()) {
                run.type("");
            }
        }
        run.type("q");
        assertThat(run.next()).isEmpty();
        assertThat(run.progress.at("/result/faults"))
                .singleElement()
                .asString()
                .contains("stuck-open", "b1")
                .doesNotContain("SW2", "reed");
    }

    /** One test, as the page runs it. */
    private static final class Run {
        private final RunningService service;
        private JsonNode progress;
        private String step = "";

        Run(RunningService service, String test) {
            this.service = service;
            progress = ok(service.post(
                    "/api/diag",
                    Json.object()
                            .put("test", test)
                            .put("attended", true)
                            .put("patient", true)
                            .toString()));
        }

        /** The next instruction; empty at the end. */
        String next() {
            await(now -> !List.of("", step).contains(now.at("/step/text").asText()));
            step = isOver() ? "" : progress.at("/step/text").asText();
            return step;
        }

        void type(String line) {
            exchange(Json.object().set("typed", Json.array(List.of(line))));
        }

        void await(Predicate<JsonNode> test) {
            Await.until("what follows " + step, () -> isOver() || test.test(exchange(Json.object())));
        }

        private boolean isOver() {
            return !progress.path("running").asBoolean();
        }

        private JsonNode exchange(JsonNode news) {
            progress = ok(service.post("/api/diag/" + progress.path("id").asText(), news.toString()));
            return progress;
        }
    }
}
