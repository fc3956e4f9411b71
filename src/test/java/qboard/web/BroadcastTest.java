package qboard.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.eclipse.jetty.websocket.api.Session;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import qboard.board.Frame;
import qboard.coin.SystemCoin;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.table.Scene;
import qboard.testing.RunningService;

@Timeout(120)
class BroadcastTest {
    private final AtomicInteger statesMade = new AtomicInteger();
    private final HttpClient client = HttpClient.newHttpClient();

    @TempDir
    Path data;

    private RunningService start(int padding) {
        Extension counting = new Extension() {
            @Override
            public void describe(Scene scene, ObjectNode state) {
                assertThat(Thread.currentThread().getName()).isNotEqualTo("table");
                statesMade.incrementAndGet();
                state.put("padding", "x".repeat(padding));
            }
        };
        Referee referee = new Referee(GameRecord.of(Game.start(Variant.CAT)), Settings.DEFAULT);
        return RunningService.inProcess(data, referee, new SystemCoin(), counting, 0);
    }

    @Test
    void aCrowdGetsStatesAndFramesThatWereMadeOnce() throws InterruptedException {
        try (RunningService service = start(0)) {
            service.events("-e2");
            assertThat(statesMade).as("only the answer, while nobody watches").hasValue(1);
            List<Watcher> crowd =
                    Stream.generate(() -> watch(service)).limit(200).toList();
            for (Watcher watcher : crowd) {
                watcher.awaitState("\"held\":\"e2\"");
                assertThat(watcher.frames.take()).hasSize(3 * Frame.LIGHTS);
            }

            statesMade.set(0);
            service.events("+e4");
            for (Watcher watcher : crowd) {
                watcher.awaitState("Black to move");
            }
            assertThat(statesMade).hasValueLessThan(10);
        }
    }

    @Test
    void aStalledSpectatorHoldsNobodyUp() throws IOException, InterruptedException {
        try (RunningService service = start(1_000_000);
                Socket stalled = new Socket()) {
            stalled.setReceiveBufferSize(1_024);
            stalled.connect(new InetSocketAddress(
                    InetAddress.getLoopbackAddress(), URI.create(service.url()).getPort()));
            String upgrade = """
                    GET /api/live HTTP/1.1\r
                    Host: localhost\r
                    Connection: Upgrade\r
                    Upgrade: websocket\r
                    Sec-WebSocket-Version: 13\r
                    Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
                    Sec-WebSocket-Extensions: permessage-deflate\r
                    \r
                    """;
            stalled.getOutputStream().write(upgrade.getBytes(UTF_8));
            assertThat(new String(stalled.getInputStream().readNBytes(1_000), UTF_8))
                    .contains(" 101 ")
                    .doesNotContain("deflate");
            Watcher watcher = watch(service);

            // Far more than the stalled socket's buffers hold.
            for (int brightness = 1; brightness <= 10; brightness++) {
                service.command("set brightness " + brightness);
                watcher.awaitState("\"brightness\":\"" + brightness + "\"");
            }
        }
    }

    @Test
    void aSlowSpectatorGetsOnlyTheLatestAndAStalledOneIsDropped() {
        Session session = mock();
        Spectator spectator = new Spectator(session, InetAddress.getLoopbackAddress(), Optional.empty());
        Stream.of("first", "second", "third").forEach(state -> spectator.offer(state, null));
        spectator.succeed();

        verify(session).sendText("first", spectator);
        verify(session, never()).sendText(eq("second"), any());
        verify(session).sendText("third", spectator);
        spectator.dropIfStalled();
        verify(session, never()).disconnect();
        spectator.dropIfStalled();
        verify(session).disconnect();
    }

    @Test
    void neitherOneDeviceNorACrowdKeepsTheBoardsOwnScreenOut() {
        SpectatorSockets sockets = new SpectatorSockets(mock(), round -> {});
        assertThat(admitted(sockets, 30, each -> "192.0.2.9")).isEqualTo(SpectatorSockets.MAX_FROM_ONE_ADDRESS);
        assertThat(admitted(sockets, 300, each -> "198.51.100." + each % 100))
                .isEqualTo(SpectatorSockets.MAX_SPECTATORS - SpectatorSockets.MAX_FROM_ONE_ADDRESS);
        assertThat(admitted(sockets, 1, each -> "127.0.0.1")).isEqualTo(1);
    }

    private static int admitted(SpectatorSockets sockets, int count, IntFunction<String> address) {
        AtomicInteger admitted = new AtomicInteger(count);
        for (int each = 0; each < count; each++) {
            Session session = mock();
            when(session.getRemoteSocketAddress()).thenReturn(new InetSocketAddress(address.apply(each), 1));
            doAnswer(refusal -> admitted.decrementAndGet()).when(session).close(anyInt(), any(), any());
            sockets.join(session, Optional.empty());
        }
        return admitted.get();
    }

    private Watcher watch(RunningService service) {
        Watcher watcher = new Watcher();
        URI live = URI.create(service.url().replace("http", "ws") + "api/live");
        client.newWebSocketBuilder().buildAsync(live, watcher).join();
        return watcher;
    }

    private static final class Watcher implements WebSocket.Listener {
        final BlockingQueue<byte[]> frames = new LinkedBlockingQueue<>();
        private final BlockingQueue<String> states = new LinkedBlockingQueue<>();
        private final StringBuilder text = new StringBuilder();
        private final ByteArrayOutputStream frame = new ByteArrayOutputStream();

        void awaitState(String containing) throws InterruptedException {
            String state;
            do {
                state = states.take();
            } while (!state.contains(containing));
        }

        @Override
        public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            text.append(part);
            if (last) {
                states.add(text.toString());
                text.setLength(0);
            }
            socket.request(1);
            return null;
        }

        @Override
        public CompletionStage<?> onBinary(WebSocket socket, ByteBuffer part, boolean last) {
            while (part.hasRemaining()) {
                frame.write(part.get());
            }
            if (last) {
                frames.add(frame.toByteArray());
                frame.reset();
            }
            socket.request(1);
            return null;
        }
    }
}
