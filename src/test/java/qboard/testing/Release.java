package qboard.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A built qboard: an earlier release, or today's. */
public record Release(Path root) {
    public static final Release TODAY = new Release(Path.of(""));

    /** As .ci/install.d/release builds it. */
    public static Release of(String commit) {
        Path cache = Optional.ofNullable(System.getenv("XDG_CACHE_HOME"))
                .map(Path::of)
                .orElse(Path.of(System.getProperty("user.home"), ".cache"));
        Path root = cache.resolve("qboard/releases/" + commit);
        Needs.that(Files.exists(root.resolve("complete")), "the release " + commit + ", from .ci/install.d/release");
        return new Release(root);
    }

    public Path jar() {
        return root.resolve("target/qboard.jar");
    }

    public Path firmware() {
        return root.resolve("target/firmware/firmware.hex");
    }

    /** What a command prints. It must succeed. */
    public String run(String... arguments) throws IOException {
        Process process = new ProcessBuilder(command(arguments))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue())
                .as("the status of %s", List.of(arguments))
                .isZero();
        return output;
    }

    public RunningService serve(Path data, String... arguments) throws IOException {
        List<String> command = command(arguments);
        command.addAll(List.of("--data", data.toString(), "--port", "0"));
        return RunningService.start(command, Files.createDirectories(data).resolve("stderr"));
    }

    private List<String> command(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                jar().toString()));
        command.addAll(List.of(arguments));
        return command;
    }
}
