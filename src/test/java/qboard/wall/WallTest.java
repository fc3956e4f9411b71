package qboard.wall;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static qboard.testing.RunningService.ok;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.paho.mqttv5.client.MqttClient;
import org.eclipse.paho.mqttv5.client.persist.MemoryPersistence;
import org.eclipse.paho.mqttv5.common.MqttException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import qboard.game.Names;
import qboard.game.Variant;
import qboard.remote.Broker;
import qboard.remote.Channel;
import qboard.remote.Mosquitto;
import qboard.testing.Await;
import qboard.testing.Log;
import qboard.testing.Players;
import qboard.testing.RunningService;
import qboard.text.Message;

/** Real services and a real wall, through a real broker. */
class WallTest {
    @TempDir
    Path folder;

    @RegisterExtension
    final Event event = new Event(() -> folder);

    private RunningService board(String command, String name, String url) throws IOException {
        Path config = Files.writeString(folder.resolve("board.toml"), Players.TIMERS);
        return event.closing(RunningService.process(
                folder.resolve("board"), command, "--name", name, "--broker", url, "--config", config.toString()));
    }

    /** Gives the toss as H or T. */
    private static String tossAndResign(RunningService board) {
        List.of("new cat", "move e2e4", "move d7d5", "move e4d5", "press").forEach(board::command);
        String side = board.await(state -> state.path("tosses").size() == 1)
                .at("/tosses/0")
                .asText();
        board.command("resign");
        return side.equals("heads") ? "H" : "T";
    }

    @Test
    void aBoardCatchesUpThroughEveryRestartAndNothingCountsTwice() throws IOException {
        Mosquitto broker = event.broker("");
        broker.close();
        RunningService wall = event.closing(RunningService.process(
                folder.resolve("wall"), "wall", "--broker", broker.url(), "--config", event.emptyConfig()));
        RunningService board = board("play", "Attic #1/+", broker.url());
        String tosses = tossAndResign(board);
        assertThat(ok(wall.get("/api/boards")).path("broker").asBoolean()).isFalse();
        board.close();

        board = board("play", "Attic #1/+", broker.url());
        tosses += tossAndResign(board);
        List.of("new entanglement", "move a2a5").forEach(board::command);
        broker.start();
        JsonNode seen = Event.awaitBoard(wall, told -> told.path("online").asBoolean());
        assertThat(seen.path("name").asText()).isEqualTo("Attic #1/+");
        assertThat(seen.path("variant").asText()).isEqualTo("entanglement");
        assertThat(seen.path("moves")).hasSize(1).isEqualTo(board.state().path("moves"));
        assertDay(wall, 2, tosses);

        broker.close();
        Event.await(wall, "/api/boards", all -> !all.path("broker").asBoolean());
        board.command("takeback");
        broker.start();
        Event.awaitBoard(
                wall,
                told -> told.path("online").asBoolean() && told.path("moves").isEmpty());
        assertDay(wall, 2, tosses);

        board.process().destroyForcibly();
        Event.awaitBoard(wall, told -> !told.path("online").asBoolean());
        RunningService later = event.wall(broker);
        assertDay(later, 2, tosses);
        assertThat(Event.awaitBoard(later, told -> true).path("online").asBoolean())
                .isFalse();

        RunningService importer = event.closing(RunningService.process(folder.resolve("importer"), "play"));
        ok(importer.post("/api/games/import", later.get("/api/pgn").body()));
        assertThat(ok(importer.get("/api/games")).path("games")).hasSize(2);
        assertThat(folder.resolve("importer/wall.json")).doesNotExist();
        assertThat(folder.resolve("wall")).isDirectoryNotContaining("glob:**.db");
    }

    private static void assertDay(RunningService wall, int results, String tosses) {
        JsonNode day = Event.await(
                wall,
                "/api/results",
                told -> told.path("results").size() >= results
                        && told.path("tosses").asText().length() >= tosses.length());
        assertThat(day.path("results")).hasSize(results);
        assertThat(day.path("tosses").asText().split("")).containsExactlyInAnyOrder(tosses.split(""));
    }

    @Test
    void aStandsVisitorsCountAndItsGamesWithOtherBoardsShareItsConnection() throws IOException {
        Mosquitto broker = event.broker("");
        RunningService wall = event.wall(broker);
        Event.await(wall, "/api/boards", all -> all.path("broker").asBoolean());
        RunningService stand = board("demo", "Stand", broker.url());
        Event.awaitBoard(
                wall,
                told -> told.path("doing").asText().equals("attract")
                        && !told.path("moves").isEmpty());

        stand.command("demo scene first-toss");
        stand.await(state -> state.at("/demo/phase").asText().equals("play"));
        stand.events("-d3 press release");
        String toss = stand.await(state -> !state.at("/demo/tosses").asText().isEmpty())
                .at("/demo/tosses")
                .asText();
        assertDay(wall, 0, toss);
        assertThat(wall.get("/api/pgn").body()).isEmpty();

        Log<String> topics = new Log<>();
        event.closing(new Broker(Event.settings(broker)).open(List.of("qboard/1/link/#"), new Channel.Listener() {
            @Override
            public void heard(Channel.Heard message) {
                topics.add(message.topic());
            }
        }));
        ok(stand.post("/api/link/host", "cat white"));
        topics.await(0, topic -> topic.endsWith("/host"), "the challenge");
        assertThat(broker.connections()).as("the wall, the stand and this test").isEqualTo(3);

        stand.close();
        Event.awaitBoard(wall, told -> !told.path("online").asBoolean());
        assertThat(broker.said()).as("a clean stop").noneMatch(line -> line.contains("closed its connection"));
    }

    @Test
    void aWallThatComesLateGetsMoreThanTheBrokerWouldQueue() throws IOException, MqttException {
        Mosquitto broker = event.broker("max_queued_messages 10");
        Channel kept = event.closing(new Broker(Event.settings(broker)).open(List.of(), Channel.Listener.DEAF));
        byte[] message = new Venue().new Board("Attic").journal.now();
        MqttClient other = new MqttClient(broker.url(), "other", new MemoryPersistence());
        other.connect();
        other.publish(Topics.now("huge").name(), new byte[3 * Topics.MAX_BYTES], 1, true);
        other.disconnect();
        other.close();
        IntStream.range(0, 100).forEach(board -> kept.keep(Topics.now("b" + board), () -> message));
        kept.close(Duration.ofMinutes(1));

        JsonNode all = Event.await(
                event.wall(broker), "/api/boards", told -> told.path("boards").size() == 100);
        assertThat(all.path("faults")).as("the huge one never came").isEmpty();
    }

    @Test
    void whatALoginIsDeniedStopsNothingElse() throws IOException {
        Path rights = Files.writeString(folder.resolve("rights"), "topic readwrite qboard/+/board/#\n");
        Mosquitto broker = event.broker("acl_file " + rights);
        RunningService wall = event.wall(broker);
        Broker shared = new Broker(Event.settings(broker));
        Log<String> troubles = new Log<>();
        Channel denied = event.closing(shared.open(List.of(), new Channel.Listener() {
            @Override
            public void trouble(Message why) {
                troubles.add(why.text());
            }
        }));
        denied.keep(Topics.CLOCK, () -> new byte[1]);
        troubles.await(0, why -> why.contains("denies this login"), "the refusal");

        // It brings a will, so the connection is made anew.
        event.closing(new Publisher(shared, "Attic", folder))
                .show(Records.after(Records.fresh(0, Variant.CAT, Names.NONE), "e2e4"));
        Event.awaitBoard(
                wall,
                told -> told.path("online").asBoolean() && told.path("moves").size() == 1);
    }

    @Test
    void aSpectatorWhoNeverReadsHoldsNobodyUp() throws IOException {
        Mosquitto broker = event.broker("");
        RunningService wall = event.wall(broker);
        try (Socket stalled = new Socket()) {
            stalled.setReceiveBufferSize(1_024);
            stalled.connect(new InetSocketAddress(
                    InetAddress.getLoopbackAddress(), URI.create(wall.url()).getPort()));
            stalled.getOutputStream().write("""
                    GET /api/live HTTP/1.1\r
                    Host: 127.0.0.1\r
                    Upgrade: websocket\r
                    Connection: Upgrade\r
                    Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
                    Sec-WebSocket-Version: 13\r
                    \r
                    """.getBytes(UTF_8));
            assertThat(new String(stalled.getInputStream().readNBytes(12), UTF_8))
                    .endsWith("101");
            Log<JsonNode> pushes = new Log<>();
            event.closing(new Onlooker(wall.url(), text -> pushes.add(RunningService.json(text))));

            // More than the sockets between them can hold.
            Channel board = event.closing(new Broker(Event.settings(broker)).open(List.of(), Channel.Listener.DEAF));
            String day = "{\"version\":1,\"tosses\":[{\"id\":\"a\",\"revision\":1,\"age\":0,\"sides\":\"%s\"}]}";
            for (int count : List.of(TossCount.MAX - 1, TossCount.MAX)) {
                board.keep(
                        Topics.day("a"), () -> day.formatted("H".repeat(count)).getBytes(UTF_8));
                Await.until(
                        "the tosses",
                        () -> count
                                == pushes.all().stream()
                                        .map(push -> push.path("tosses").asText())
                                        .collect(Collectors.joining())
                                        .length());
            }
        }
    }
}
