package qboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.testing.RunningService;

class LessonCommandTest {
    @TempDir
    Path data;

    private static JsonNode awaitPhase(RunningService service, String phase) {
        return service.await(state -> state.at("/lesson/phase").asText().equals(phase));
    }

    @Test
    void aVirtualBoardSetsItselfUpForALessonAndThenForTheGame() throws IOException {
        Path scenes = Files.createDirectory(data.resolve("scenes"));
        Files.writeString(
                scenes.resolve("far.scene"), "version 1\ntitle Far\nvariant cat\nturns 1\ntry e2e4 Go\ntry e4e5 On");
        try (RunningService play = RunningService.process(data, "play", "--board", "virtual")) {
            play.events("-e2 +e4");
            JsonNode before = play.await(state -> !state.get("lastMove").isNull());
            assertThat(before.get("lesson").isNull()).isTrue();

            play.command("lesson heads");
            JsonNode begun = awaitPhase(play, "play");
            assertThat(begun.get("demo").isNull()).isTrue();
            assertThat(begun.get("coinSource").asText()).isEqualTo("fixed");

            play.events("-d3 +a3");
            play.await(state -> state.at("/lesson/detail").asText().startsWith("That move is legal")
                    && state.at("/lesson/instruction").asText().startsWith("Lift your rook"));
            play.events("-d3 -d6 press release");
            play.await(state -> !state.get("moves").isEmpty());
            play.events("+d6");
            assertThat(awaitPhase(play, "finale").at("/lesson/solved").asBoolean())
                    .isTrue();
            assertThat(RunningService.ok(play.get("/api/lessons")).at("/lessons/0"))
                    .hasToString(
                            "{\"name\":\"heads\",\"kind\":\"lesson\",\"variant\":\"cat\",\"title\":\"Heads captures\","
                                    + "\"about\":\"This is chess, except that a coin decides each capture.\",\"done\":true}");

            play.command("lesson stop");
            play.await(state -> state.get("hands").equals(before.get("hands")));
            play.events("-e7 +e5");
            assertThat(play.await(state -> state.get("moves").size() == 2).get("tosses"))
                    .isEmpty();
            assertThat(RunningService.ok(play.get("/api/games")).findValues("id"))
                    .hasSize(1);

            JsonNode stand = play.command("demo scene far");
            assertThat(stand.at("/demo/notes").toString()).contains("no play was found that reaches “try e4e5”");
        }
    }
}
