package qboard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.testing.RunningService;

/** A driver is one file and one line. The line has a folder of its own, so that other tests do not meet the toy. */
class ToyDriverTest {
    private static final Path REGISTRATION = Path.of("src/test/resources/qboard/cli/toy");

    private final ClassLoader usual = Thread.currentThread().getContextClassLoader();

    @TempDir
    Path folder;

    @BeforeEach
    void register() throws IOException {
        Thread.currentThread()
                .setContextClassLoader(
                        new URLClassLoader(new URL[] {REGISTRATION.toUri().toURL()}, usual));
    }

    @AfterEach
    void unregister() {
        Thread.currentThread().setContextClassLoader(usual);
    }

    private Path config(String text) throws IOException {
        return Files.writeString(folder.resolve("qboard.toml"), text);
    }

    @Test
    void theServicePlaysOnIt() throws IOException {
        List<String> command = RunningService.qboard(
                "play",
                "--board",
                "toy:g1f3",
                "--port",
                "0",
                "--data",
                folder.toString(),
                "--config",
                config("[coin]\nsource = 'system'").toString());
        int classPath = command.indexOf("-cp") + 1;
        command.set(classPath, command.get(classPath) + File.pathSeparator + REGISTRATION);

        try (RunningService service = RunningService.start(command, folder.resolve("stderr"))) {
            service.await(state -> state.path("moves").path(0).asText().equals("g1f3"));
        }
    }

    @Test
    void theChecklistAsksOnlyForWhatItHas() throws IOException {
        Cli diag = Cli.run("diag", "--json", "--data", folder, "--config", config("[board]\nkind = 'Toy'"));

        JsonNode report = diag.json().get(0);
        assertThat(report.get("checks")
                        .valueStream()
                        .map(check -> check.get("name").asText() + ": "
                                + check.get("detail").asText()))
                .contains("link: a toy", "lights: this board has none", "button: this board has none")
                .anyMatch(item -> item.startsWith("sensors: the starting position reads right"));
        assertThat(report.get("faults")).singleElement().asString().contains("no noise source", "[coin]");
    }

    @Test
    void helpAndErrorsOfferIt() {
        assertThat(Cli.run("diag", "--help").out()).contains("toy[:PORT]");
        assertThat(Cli.run("diag", "--board", "toi").err()).contains("use virtual, pi, serial or toy");
        assertThat(Cli.run("diag", "--board", "toy:").err()).contains("write 'toy:e2e4'");
    }
}
