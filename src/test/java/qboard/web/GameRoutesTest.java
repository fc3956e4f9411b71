package qboard.web;

import static org.assertj.core.api.Assertions.assertThat;
import static qboard.testing.RunningService.ok;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.store.Shelves;
import qboard.testing.RunningService;

class GameRoutesTest {
    @TempDir
    Path data;

    @Test
    void aKeptAnswerGivesWayToEveryChange() throws Exception {
        try (RunningService service =
                RunningService.inProcess(data, Game.start(Variant.CAT).play("e4 d5"), false)) {
            service.command("name white <b>First</b>");
            assertThat(ok(service.get("/api/games/1")).get("white").asText()).isEqualTo("<b>First</b>");
            assertThat(service.get("/api/games/1/pgn").body()).contains("1. e4 d5 *");

            List.of("move e4d5", "toss tails").forEach(service::command);
            assertThat(service.get("/api/games/1/pgn").body()).contains("teleport owed");
            Shelves.sql(data, "UPDATE toss SET source = 'mended'");
            assertThat(service.get("/api/games/1/pgn").body()).contains("tails, mended");
        }
    }

    @Test
    void playGoesOnAndIsStoredDuringAnImport() {
        // Enough to pass the size at which SQLite would empty its log.
        String pgn = IntStream.range(0, 1_200)
                .mapToObj(round -> "[Round \"%d\"] [Note \"%s\"] 1. d4 *\n".formatted(round, "x".repeat(4_000)))
                .collect(Collectors.joining("", "", "1. e5 *"));
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CLASSIC))) {
            CompletableFuture<JsonNode> report =
                    CompletableFuture.supplyAsync(() -> ok(service.post("/api/games/import?file=club.pgn", pgn)));
            int turn = 0;
            do {
                assertThat(service.command("name white Player " + turn++).get("alerts"))
                        .isEmpty();
            } while (!report.isDone());

            assertThat(report.join().get("imported").asInt()).isEqualTo(1_200);
            assertThat(report.join().get("faults")).singleElement().asString().contains("club.pgn:1201: move 1.");
            assertThat(service.command("move e4").get("alerts")).isEmpty();
            assertThat(ok(service.get("/api/games")).at("/games/0/outcome").asText())
                    .as("the game that began after the import")
                    .isEqualTo("In play");
        }
    }
}
