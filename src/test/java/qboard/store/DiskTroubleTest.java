package qboard.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static qboard.testing.Players.list;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.testing.Await;
import qboard.testing.Needs;
import qboard.testing.RunningService;
import qboard.testing.Script;

/** The real service, as a process, on a folder that is taken, full or read-only. */
class DiskTroubleTest {
    @TempDir
    Path folder;

    @Test
    void aSecondServiceIsRefusedAndAFullDiskIsShownUntilThereIsRoom() throws IOException, InterruptedException {
        Path prlimit = Needs.program("prlimit");
        try (RunningService service = RunningService.start(play(), folder.resolve("stderr"))) {
            service.events("-e2 +e4");
            assertThat(run(play(), 1)).contains("another qboard", service.url(), "--data");

            String pid = "--pid=" + service.process().pid();
            run(List.of(prlimit.toString(), pid, "--fsize=0:"), 0);
            service.events("-e7 +e5");
            assertPlaysUnstored(service, "the disk is full");
            assertThat(storedMoves()).containsExactly("e2e4");

            run(List.of(prlimit.toString(), pid, "--fsize=unlimited:"), 0);
            service.await(state -> list(state, "alerts").isEmpty());
            assertThat(storedMoves()).containsExactly("e2e4", "e7e5", "g1f3");
        }
    }

    @Test
    void theTraceAndTheSettingsCatchUpOnceThereIsRoom() throws IOException, InterruptedException {
        String prlimit = Needs.program("prlimit").toString();
        Path trace = data().resolve("recent.trace");
        Path preferences = data().resolve("preferences.txt");
        try (RunningService service = RunningService.start(play(), folder.resolve("stderr"))) {
            service.events("-e2 +e4");
            Await.until(
                    "the first move",
                    () -> Files.exists(trace) && contentOf(trace.toFile()).contains("+e4"));
            String pid = "--pid=" + service.process().pid();

            // There is room for half a line.
            run(List.of(prlimit, pid, "--fsize=" + (Files.size(trace) + 5) + ":"), 0);
            service.events("-e7 +e5");
            Await.until(
                    "the failure",
                    () -> contentOf(folder.resolve("stderr").toFile()).contains("The trace cannot be written"));
            run(List.of(prlimit, pid, "--fsize=0:"), 0);
            assertThat(replayedMoves(trace)).containsExactly("e2e4");
            service.command("set brightness 25");
            Await.until("the try", () -> Files.exists(data().resolve("preferences.txt.new")));
            service.events("-g1 +f3");
            assertThat(preferences).doesNotExist();

            run(List.of(prlimit, pid, "--fsize=unlimited:"), 0);
            Await.until("the setting", () -> Files.exists(preferences));
            Await.until("the last move", () -> contentOf(trace.toFile()).contains("+f3"));
        }
        assertThat(replayedMoves(trace)).containsExactly("e2e4", "e7e5", "g1f3");
        assertThat(preferences).content().contains("brightness 25");
    }

    private static List<String> replayedMoves(Path trace) throws IOException {
        return Script.replay(Files.readString(trace)).view().record().game().moves();
    }

    @Test
    void aKilledServiceLeavesNothingInTheTemporaryFolder() throws IOException {
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        List<String> command = play();
        command.add(1, "-Djava.io.tmpdir=" + temporary);

        try (RunningService service = RunningService.start(command, folder.resolve("stderr"))) {
            service.command("move e2e4");
            service.process().destroyForcibly().onExit().join();
        }

        assertThat(storedMoves()).containsExactly("e2e4");
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void aReadOnlyFolderGivesItsGameAndPlayGoesOn() throws IOException {
        try (GameStore store = new GameStore(data())) {
            store.save(GameRecord.of(Game.start(Variant.CLASSIC).play("e2e4 e7e5")));
        }
        Needs.that(folder.getFileSystem().supportedFileAttributeViews().contains("posix"), "POSIX permissions");
        Files.setPosixFilePermissions(data().resolve("games.db"), PosixFilePermissions.fromString("r--r--r--"));
        Files.setPosixFilePermissions(data(), PosixFilePermissions.fromString("r-xr-xr-x"));
        List<String> command = play();
        if (Files.isWritable(data())) {
            // Root is bound by permissions only once it has given up the right to override them.
            String setpriv = Needs.program("setpriv").toString();
            command.addAll(0, List.of(setpriv, "--bounding-set=-dac_override", "--inh-caps=-dac_override"));
        }

        try (RunningService service = RunningService.start(command, folder.resolve("stderr"))) {
            assertPlaysUnstored(service, "read-only");
        }
        assertThat(storedMoves()).containsExactly("e2e4", "e7e5");
    }

    @Test
    void aTemporaryFolderThatTakesNoLibraryIsNamed() throws IOException {
        List<String> command = play();
        command.add(1, "-Dorg.sqlite.tmpdir=" + Files.createFile(folder.resolve("no-folder")));
        // Debian may have a library of its own, which would do as well.
        command.add(1, "-Djava.library.path=" + folder);

        try (RunningService service = RunningService.start(command, folder.resolve("stderr"))) {
            service.events("-e2 +e4 -e7 +e5");
            assertPlaysUnstored(service, "no-folder");
        }
        assertThat(folder.resolve("stderr")).content().doesNotContain("\tat ");
    }

    private static void assertPlaysUnstored(RunningService service, String cause) {
        service.events("-g1 +f3");
        JsonNode state = service.await(now -> now.path("prompt").asText().contains(cause));
        assertThat(list(state, "moves")).containsExactly("e2e4", "e7e5", "g1f3");
        assertThat(state.path("prompt").asText()).contains("not being stored");
        assertThat(state.at("/lights/a1").asText()).isEqualTo("not-stored");
    }

    private Path data() {
        return folder.resolve("data");
    }

    private List<String> play() {
        return RunningService.qboard("play", "--board", "virtual", "--port", "0", "--data", data().toString());
    }

    private List<String> storedMoves() {
        return new GameShelf(data()).find(1).orElseThrow().record().game().moves();
    }

    private static String run(List<String> command, int status) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        try {
            assertThat(process.waitFor(1, TimeUnit.MINUTES))
                    .as("%s ends", command)
                    .isTrue();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.exitValue()).as(output).isEqualTo(status);
            return output;
        } finally {
            process.destroyForcibly();
        }
    }
}
