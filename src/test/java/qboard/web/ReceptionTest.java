package qboard.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.javalin.config.RoutesConfig;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.coin.SystemCoin;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.testing.Await;
import qboard.testing.Crowd;
import qboard.testing.RunningService;

/** The stalled clients finish in good order after the operator is served, which shows that no timeout made the room. */
@Timeout(120)
class ReceptionTest {
    private static final String HERE = "127.0.0.1";
    private static final String PROXIED = "Via: 1.1 proxy\r\n";
    /** More than the server has threads. */
    private static final int MANY = 14;

    private final byte[] large = new byte[500_000];
    private final AtomicInteger answered = new AtomicInteger();
    private final CountDownLatch working = new CountDownLatch(1);

    @TempDir
    Path data;

    private RunningService service;
    private Crowd crowd;

    @BeforeEach
    void start() {
        new Random(1).nextBytes(large);
        Extension routes = new Extension() {
            @Override
            public void route(RoutesConfig routes) {
                routes.get("/api/large", request -> {
                    request.outputStream().write(large);
                    answered.incrementAndGet();
                });
                routes.get("/api/laborious", request -> working.await());
                routes.post("/api/echo", request -> request.result(Bodies.bytes(request, large.length)));
            }
        };
        Referee referee = new Referee(GameRecord.of(Game.start(Variant.CAT)), Settings.DEFAULT);
        service = RunningService.inProcess(data, referee, new SystemCoin(), routes, 0);
        crowd = new Crowd(service.url());
    }

    @AfterEach
    void stop() throws IOException {
        working.countDown();
        crowd.close();
        service.close();
    }

    private static String request(String line, String headers) {
        return line + " HTTP/1.0\r\n" + headers + "\r\n";
    }

    private static byte[] finish(Socket client, String rest) throws IOException {
        client.getOutputStream().write(rest.getBytes(UTF_8));
        return client.getInputStream().readAllBytes();
    }

    private static boolean wasDropped(Socket client, String rest) throws IOException {
        try {
            finish(client, rest);
            return false;
        } catch (SocketException reset) {
            return true;
        }
    }

    private void theOperatorIsServed() throws IOException {
        String bearer = "Bearer " + Files.readString(data.resolve("token")).strip();
        RunningService.ok(service.post("/api/command", "new haft", "Via", "1.1 proxy", "Authorization", bearer));
        assertThat(service.state().get("variant").asText()).isEqualTo("haft");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", PROXIED})
    void noThreadWaitsForAReader(String headers) throws IOException {
        List<Socket> readers = crowd.add(MANY, HERE, request("GET /api/large", headers));
        Await.until("every route to end", () -> answered.get() == MANY);

        theOperatorIsServed();

        for (Socket reader : readers) {
            assertThat(finish(reader, "")).endsWith(large);
        }
    }

    @Test
    void noThreadWaitsForHeadersOrABody() throws IOException {
        List<Socket> senders =
                new ArrayList<>(crowd.add(MANY, HERE, request("POST /api/echo", "Content-Length: 5\r\n") + "a"));
        senders.addAll(crowd.add(MANY, HERE, "POST /api/echo HTTP/1.0\r\nContent-Length: 2\r\n"));

        theOperatorIsServed();

        for (Socket sender : senders) {
            assertThat(finish(sender, "\r\nyz"))
                    .asString(UTF_8)
                    .contains(" 200 ")
                    .endsWith("\r\nyz");
        }
    }

    @Test
    void workForVisitorsWaitsItsTurn() throws IOException {
        List<Socket> waiting = crowd.add(MANY, HERE, request("GET /api/laborious", PROXIED));

        theOperatorIsServed();

        working.countDown();
        for (Socket client : waiting) {
            assertThat(finish(client, "")).asString(UTF_8).contains(" 200 ");
        }
    }

    @Test
    void unreadAnswersPastTheLimitAreDroppedOldestFirst() throws IOException {
        List<Socket> readers = new ArrayList<>();
        while (readers.size() < 2 * Connections.Use.VISITOR.maxBytes / large.length) {
            readers.addAll(crowd.add(1, HERE, request("GET /api/large", PROXIED)));
            Await.until("the route to end", () -> answered.get() == readers.size());
        }

        assertThat(wasDropped(readers.get(0), "")).isTrue();
        assertThat(finish(readers.get(readers.size() - 2), "")).endsWith(large);
    }

    @Test
    void idleSocketsDisplaceOnlyEachOther() throws IOException {
        Socket reader = crowd.add(1, HERE, request("GET /api/large", PROXIED)).get(0);
        Await.until("the route to end", () -> answered.get() == 1);
        List<Socket> idle = crowd.add(Connections.MAX, HERE, "");

        theOperatorIsServed();

        assertThat(wasDropped(idle.get(0), request("GET /", ""))).isTrue();
        assertThat(wasDropped(idle.get(idle.size() - 1), request("GET /", ""))).isFalse();
        assertThat(finish(reader, "")).endsWith(large);
    }

    @Test
    void aBodyArrivesWholeOrIsRefused() throws IOException {
        String text = "0123456789".repeat(large.length / 10);
        assertThat(service.post("/api/echo", text).body()).isEqualTo(text);
        assertThat(service.post("/api/echo", text + "!").statusCode()).isEqualTo(413);

        Socket broken = crowd.add(1, HERE, request("POST /api/echo", "Content-Length: 5\r\n") + "a")
                .get(0);
        broken.shutdownOutput();
        assertThat(broken.getInputStream()).asString(UTF_8).contains(" 400 ");
    }

    @Test
    void aVisitorsLongBodyIsRefusedBeforeItEnds() throws IOException {
        String start = request("POST /api/echo", PROXIED + "Content-Length: 1000000\r\n")
                + "a".repeat(Reception.MAX_VISITOR_BODY_BYTES + 1);

        assertThat(crowd.add(1, HERE, start).get(0).getInputStream())
                .asString(UTF_8)
                .contains(" 401 ");
    }
}
