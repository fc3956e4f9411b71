package qboard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static qboard.testing.RunningService.ok;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.store.Shelves;
import qboard.testing.Await;
import qboard.testing.RunningService;

/** Games go in and out of a real service's folder while its game goes on. */
class BesideAServiceTest {
    private static final String OWN = "[board]\nname = \"Hall\"\n";
    private static final String OTHER = "[board]\nname = \"Attic\"\n[serial]\nport = \"/dev/ttyUSB7\"\n";

    @TempDir
    Path folder;

    private static <T> HttpResponse<T> post(
            RunningService service, String route, BodyPublisher body, BodyHandler<T> answer) {
        return HttpClient.newHttpClient()
                .sendAsync(
                        HttpRequest.newBuilder(URI.create(service.url() + route))
                                .version(HttpClient.Version.HTTP_1_1)
                                .POST(body)
                                .build(),
                        answer)
                .join();
    }

    private static String export(Path data) {
        return Cli.run("games", "export", "--data", data).out();
    }

    private static String boardName(RunningService service) {
        try {
            return RunningService.json(service.get("/api/state").body())
                    .path("boardName")
                    .asText();
        } catch (CompletionException restarting) {
            return "";
        }
    }

    @Test
    void importBackupAndRestore() throws IOException {
        Path data = folder.resolve("data");
        Path other = folder.resolve("other");
        Path config = Files.writeString(folder.resolve("own.toml"), OWN);
        Path zip = folder.resolve("other.zip");
        Shelves.store(other, List.of("a3", "b3"));
        Files.writeString(other.resolve("preferences.txt"), "version 1\nbrightness 25 instead of 60\n");
        Cli.run("backup", zip, "--data", other, "--config", Files.writeString(folder.resolve("other.toml"), OTHER));

        try (RunningService service =
                RunningService.process(data, "play", "--board", "virtual", "--config", config.toString())) {
            service.command("name white First");
            assertThat(service.command("move e4").get("started").asText()).endsWith("Z");

            Path pgn = Files.writeString(folder.resolve("a & b.pgn"), export(data) + "1. d4 *\n1. e5 *\n");
            Cli imported = Cli.run("games", "import", pgn, "--data", data);
            assertThat(imported.out()).contains("1 game imported, 1 stored already, 1 not readable");
            assertThat(imported.err()).contains("a & b.pgn:");

            JsonNode byThePage = ok(post(service, "api/restore", BodyPublishers.ofFile(zip), BodyHandlers.ofString()));
            assertThat(byThePage.get("imported").asInt()).isEqualTo(2);
            assertThat(byThePage.get("restart").asBoolean()).isTrue();
            assertThat(byThePage.get("faults").toString()).contains("[serial] port", "sudo qboard restore");
            assertThat(config).hasContent(OWN);
            assertThat(service.post("/api/restore", "no zip").statusCode()).isEqualTo(400);

            assertThat(Cli.run("restore", zip, "--data", data, "--config", config))
                    .returns("", Cli::err)
                    .matches(run -> run.out().contains("2 stored already"));
            Await.until("the restart", () -> boardName(service).equals("Attic"));
            JsonNode state = service.command("move e5");
            assertThat(state.get("moves")).hasToString("[\"e2e4\",\"e7e5\"]");
            assertThat(state.get("white").asText()).isEqualTo("First");
            assertThat(state.at("/settings/brightness").asText()).isEqualTo("25");

            Path byRoute = post(
                            service,
                            "api/backup",
                            BodyPublishers.noBody(),
                            BodyHandlers.ofFile(folder.resolve("route.zip")))
                    .body();
            Path byCommand = folder.resolve("command.zip");
            Cli.run("backup", byCommand, "--data", data, "--config", config);
            for (Path backup : List.of(byRoute, byCommand)) {
                Path copy = Path.of(backup + ".data");
                Cli.run("restore", backup, "--data", copy, "--config", copy + ".toml");
                assertThat(export(copy)).isEqualTo(export(data)).contains("1. e4 e5", "1. d4", "1. b3");
                assertThat(Path.of(copy + ".toml")).hasContent(OTHER);
            }
        }
    }
}
