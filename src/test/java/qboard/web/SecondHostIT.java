package qboard.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.WriterException;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import qboard.testing.Await;
import qboard.testing.Crowd;
import qboard.testing.Lan;
import qboard.testing.Log;
import qboard.testing.RunningService;

/** The service as another computer meets it, through the kernel's own network. */
@Timeout(300)
class SecondHostIT {
    @TempDir
    Path data;

    @AutoClose
    private final Lan lan = new Lan();

    private final Lan.Host phone = lan.phone();

    private String token() throws IOException {
        return "Authorization: Bearer "
                + Files.readString(data.resolve("token")).strip();
    }

    @Test
    void anyoneMayWatchAndOnlyTheTokenGivesControl() throws IOException {
        lan.connect().serve(data, "play");

        assertThat(phone.get("/").status()).isEqualTo(200);
        assertThat(phone.start(Screen.class, phone.url()).inputReader(UTF_8).readLine())
                .isEqualTo(phone.url() + "show");
        assertThat(phone.get("/api/access").json().get("control").asBoolean()).isFalse();
        for (String claim : List.of("X-None: 1", token() + "0", "Host: localhost", "X-Forwarded-For: 127.0.0.1")) {
            assertThat(phone.post("/api/events", "-e2", claim).status())
                    .as(claim)
                    .isEqualTo(401);
        }
        assertThat(phone.post("/api/events", "-e2", token(), "Origin: http://other.example")
                        .status())
                .isEqualTo(403);
        assertThat(phone.get("/api/state").json().get("occupied")).hasSize(32);

        assertThat(phone.post("/api/events", "-e2", token()).json().get("occupied"))
                .hasSize(31);
        assertThat(lan.board().post("/api/events", "+e2").json().get("occupied"))
                .hasSize(32);
    }

    @Test
    void aFloodFromOneAddressOrFromManyLeavesRoomForTheOperator() throws IOException {
        lan.connect().serve(data, "play");
        List<String> many =
                IntStream.range(10, 30).mapToObj(host -> "192.0.2." + host).toList();
        many.forEach(address -> phone.ip("address add " + address + "/24 dev eth0"));

        flood(800, "", List.of(Lan.PHONE));
        assertThat(phone.post("/api/events", "-e2", token()).status()).isEqualTo(200);
        assertThat(connections()).isBetween(1L, (long) Connections.MAX_IN_A_GROUP);

        flood(60, "POST /api/command HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n", many);
        assertThat(phone.post("/api/events", "+e2", token()).status()).isEqualTo(200);
        assertThat(lan.board().get("/api/state").status()).isEqualTo(200);
        assertThat(phone.get("/api/state").status()).isEqualTo(200);
        assertThat(connections()).isBetween(Connections.MAX / 2L, (long) Connections.MAX);
    }

    private void flood(int each, String words, List<String> addresses) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(phone.url(), String.valueOf(each), words));
        arguments.addAll(addresses);
        Process crowd = phone.start(Crowd.class, arguments.toArray(String[]::new));
        assertThat(crowd.inputReader(UTF_8).readLine()).isEqualTo("connected");
    }

    /** As the board's kernel counts them. */
    private long connections() {
        return lan.board()
                .run(List.of("ss", "-Htn", "state", "established"))
                .lines()
                .count();
    }

    @Test
    void theAddressFollowsTheNetworkOnAnOpenPage() throws IOException, WriterException {
        Lan.Host board = lan.board();
        lan.serve(data, "demo");
        Process page = board.start(Screen.class, board.url());
        Log<String> shown = new Log<>();
        new Thread(() -> page.inputReader(UTF_8).lines().forEach(shown::add)).start();
        shown.await(0, "null"::equals, "no address");
        assertThat(board.get("/api/qr.svg").status()).isEqualTo(404);

        lan.connect();
        String url = phone.url() + "show";
        shown.await(0, url::equals, "the address");
        assertThat(phone.get("/api/qr.svg").body()).isEqualTo(QrCode.svg(url));

        // The board keeps its address when the cable is pulled.
        phone.ip("link set eth0 down");
        Await.until("the address to go", () -> board.get("/api/qr.svg").status() == 404);
        assertThat(board.get("/api/state").json().get("watchUrl").isNull()).isTrue();
    }

    /** Prints the address in each state that is pushed to it. */
    static final class Screen implements WebSocket.Listener {
        private final StringBuilder state = new StringBuilder();

        public static void main(String[] args) throws IOException {
            HttpClient.newHttpClient()
                    .newWebSocketBuilder()
                    .buildAsync(URI.create(args[0].replaceFirst("http", "ws") + "api/live"), new Screen())
                    .join();
            System.in.readAllBytes();
        }

        @Override
        public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            state.append(part);
            if (last) {
                System.out.println(
                        RunningService.json(state.toString()).get("watchUrl").asText());
                state.setLength(0);
            }
            return WebSocket.Listener.super.onText(socket, part, last);
        }
    }
}
