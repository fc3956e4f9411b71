package qboard.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import qboard.coin.SystemCoin;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.testing.Await;
import qboard.testing.RunningService;

@Timeout(120)
class ServeTest {
    @TempDir
    Path data;

    @Test
    void playPrintsTheAddressThatItServesAndARealBoardTakesNoEvents() throws IOException {
        String board = "serial:" + data.resolve("absent");
        try (RunningService service = RunningService.process(data, "play", "--variant", "haft", "--board", board)) {
            assertThat(service.url()).matches("http://127\\.0\\.0\\.1:[1-9]\\d+/");
            assertThat(service.state().get("variant").asText()).isEqualTo("haft");
            assertThat(service.state().get("board").asText()).isEqualTo("real");

            HttpResponse<String> refusal = service.post("/api/events", "-e2");
            assertThat(refusal.statusCode()).isEqualTo(409);
            assertThat(refusal.body()).contains("--board virtual");
        }
    }

    @Test
    void aPortInUseIsToldPlainly() throws IOException, InterruptedException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String port = String.valueOf(taken.getLocalPort());
            Process play = new ProcessBuilder(RunningService.qboard("play", "--data", data.toString(), "--port", port))
                    .start();

            assertThat(new String(play.getErrorStream().readAllBytes(), UTF_8))
                    .contains("127.0.0.1:" + port, "--port")
                    .doesNotContain("\tat ");
            assertThat(play.getInputStream()).isEmpty();
            assertThat(play.waitFor()).isEqualTo(1);
        }
    }

    @Test
    void aClosedServerLeavesItsPortAndNoThread() throws IOException {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        int port = 0;
        for (int round = 0; round < 3; round++) {
            Referee referee = new Referee(GameRecord.of(Game.start(Variant.CAT)), Settings.DEFAULT);
            RunningService service = RunningService.inProcess(data, referee, new SystemCoin(), Extension.NONE, port);
            port = URI.create(service.url()).getPort();
            try (Socket idle = new Socket(InetAddress.getLoopbackAddress(), port)) {
                try (service) {
                    assertThat(service.events("-e2").get("occupied")).hasSize(31);
                }
                assertThat(idle.getInputStream().read()).isEqualTo(-1);
            }
        }
        Await.until(
                "the server's threads to end",
                () -> Thread.getAllStackTraces().keySet().stream()
                        .filter(thread -> !before.contains(thread))
                        .noneMatch(
                                thread -> thread.getName().matches("(?i)web.*|broadcast|virtual-hands|.*scheduler.*")));
    }

    @Test
    void anAddressThatIsNoneOrAnothersIsToldPlainly() {
        assertThatThrownBy(() -> Listener.bind("[::", 0)).hasMessageContaining("is no address");
        assertThatThrownBy(() -> Listener.bind("192.0.2.1", 0)).hasMessageContaining("an address of this machine");
    }
}
