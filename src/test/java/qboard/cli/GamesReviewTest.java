package qboard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static qboard.testing.RunningService.json;
import static qboard.testing.RunningService.ok;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.store.Shelves;
import qboard.testing.Await;
import qboard.testing.RunningService;

class GamesReviewTest {
    @TempDir
    Path data;

    @Test
    void theNewestGameIsReviewedAsTextOrAsJson() throws IOException {
        Shelves.store(data, List.of("a3", "f3 e5 Nc3 d5 Nxd5 a6 g4 a5"));

        Cli text = Cli.run("games", "review", "--data", data);
        JsonNode review =
                Cli.run("games", "review", "2", "--json", "--data", data).json().get(0);

        assertThat(text.status()).isZero();
        assertThat(text.err()).isEmpty();
        assertThat(text.out())
                .startsWith("Game 2, Schrödinger's Cat Chess: In play")
                .containsPattern("3\\. Nxd5 .* heads")
                .containsPattern("White gave away [0-9.]+ by choice, and had .* \\(1 of 1 tosses heads\\)")
                .containsPattern("4\\.\\.\\. a5 gave away [0-9.]+: missed mate, better Qh4#");
        assertThat(review.get("id").asInt()).isEqualTo(2);
        assertThat(review.get("plies"))
                .hasSize(8)
                .allSatisfy(ply ->
                        assertThat(ply.fieldNames()).toIterable().contains("move", "best", "score", "loss", "luck"));
    }

    @Test
    void aMissingGameIsAFaultAndAnotherDatabaseIsOnlyRead(@TempDir Path elsewhere) throws IOException {
        Shelves.store(data, List.of("a3"));
        Cli missing = Cli.run("games", "review", "9", "--data", data);

        assertThat(missing.status()).isEqualTo(Main.FAULT);
        assertThat(missing.err()).contains("there is no game 9");
        assertThat(Cli.run("games", "review", "--from", data.resolve("games.db"), "--data", elsewhere)
                        .out())
                .contains("1. a3");
        assertThat(elsewhere).isEmptyDirectory();
        assertThat(data.resolve("reviews")).doesNotExist();
    }

    @Test
    void theServiceSharesTheCommandsReviewsAndWithholdsAGameAgainstAGuest() throws IOException {
        Shelves.store(data, List.of("e4 e5"));
        JsonNode review =
                Cli.run("games", "review", "--json", "--data", data).json().get(0);
        String route = "/api/games/1/review";
        try (RunningService service = RunningService.process(data, "play")) {
            assertThat(ok(service.get(route))).isEqualTo(review);

            service.command("move a3");
            assertThat(ok(service.get(route + "?plies=2"))).isEqualTo(review);
            assertThat(json(service.get(route).body()).get("total").asInt()).isEqualTo(3);
            Await.until("the review", () -> service.get(route).statusCode() == 200);
            assertThat(data.resolve("reviews").toFile().list()).hasSize(2);

            service.command("set opponent black guest");
            assertThat(service.get(route + "?plies=2").statusCode()).isEqualTo(409);
            assertThat(service.post(route, "").body()).contains("still being played");
            service.command("resign white");
            assertThat(ok(service.get(route)).get("plies")).hasSize(3);

            assertThat(service.post(route, "", "X-Forwarded-For", "192.0.2.2").statusCode())
                    .isEqualTo(401);
            assertThat(service.get(route + "?plies=-1").statusCode()).isEqualTo(400);
            assertThat(service.get("/api/games/9/review").statusCode()).isEqualTo(404);
        }
    }

    @Test
    void anExportGivesTheFinalIdentitiesAndIsStillTheSameGame() throws IOException {
        // a2 promotes and leaps, and takes b7 and a8 on its way.
        Path plain = Files.writeString(
                data.resolve("plain.pgn"),
                "[Variant \"Haft\"] a2a4 h7h6 a4a5 h6h5 a5a6 h5h4 a6b7 h4h3 b7a8 g7g6 a8c7 *");
        Cli.run("games", "import", plain, "--data", data);

        String export = Cli.run("games", "export", "--data", data).out();

        assertThat(export.replace('\n', ' '))
                .contains("a8c7 {Final identities, by starting square: a1=KQRBN ", " a2=P>N b2=P ", " a8=QRBN ");
        assertThat(export.lines()).allMatch(line -> line.length() < 80);
        assertThat(Cli.run(
                                "games",
                                "import",
                                Files.writeString(data.resolve("export.pgn"), export),
                                "--json",
                                "--data",
                                data)
                        .out())
                .contains("\"imported\":0,\"known\":1,\"failed\":0");
    }
}
