package qboard.setup;

import static org.assertj.core.api.Assertions.assertThat;
import static qboard.testing.Players.list;
import static qboard.testing.RunningService.ok;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletionException;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.board.Frame;
import qboard.chess.Squares;
import qboard.diag.bench.Sights;
import qboard.diag.host.Machine;
import qboard.testing.Await;
import qboard.testing.Emulator;
import qboard.testing.RunningService;
import qboard.text.Json;
import qboard.text.Words;

class SetupTest {
    private static final String[] PHONE = {"X-Forwarded-For", "192.0.2.9"};
    private static final String CONFIG = "# Mine.\n[lights]\nbrightness = 40 # dim\n";

    @TempDir
    Path data;

    private Path config() {
        return data.resolve("qboard.toml");
    }

    private RunningService serve(String config, String... flags) throws IOException {
        Files.writeString(config(), config);
        return RunningService.process(
                data,
                Stream.concat(Stream.of("play", "--config", config().toString()), Stream.of(flags))
                        .toArray(String[]::new));
    }

    private static void awaitFacts(RunningService service, Predicate<JsonNode> facts) {
        Await.until("the service", () -> {
            try {
                HttpResponse<String> answer = service.post("/api/setup", "");
                return answer.statusCode() == 200 && facts.test(ok(answer));
            } catch (CompletionException notListening) {
                return false;
            }
        });
    }

    @Test
    void aBrokenFileGivesASafeModeFromWhichThePageMendsIt() throws IOException {
        try (Emulator board = new Emulator()) {
            String named = "[board]\nkind = \"serial:" + board.port() + "\"\n";
            try (RunningService service = serve(named + CONFIG.replace("40", "400"))) {
                assertThat(list(ok(service.post("/api/setup", "")), "problems"))
                        .singleElement()
                        .asString()
                        .contains("qboard.toml:5", "from 1 to 100");
                assertThat(service.state().path("safeMode").asBoolean()).isTrue();
                assertThat(service.get("/setup").statusCode()).isEqualTo(200);
                assertThat(service.post("/api/diag", "{\"test\": \"link\"}").statusCode())
                        .isIn(404, 405);
                assertThat(Machine.system().holders(board.port())).isEmpty();

                ok(service.post("/api/config", named + CONFIG));
                ok(service.post("/api/restart", ""));
                awaitFacts(service, facts -> facts.at("/board/up").asBoolean());
                assertThat(service.state().at("/settings/brightness").asInt()).isEqualTo(40);
                assertThat(Machine.system().holders(board.port()))
                        .containsExactly(service.process().pid());
                assertThat(data.resolve("qboard.toml.bak")).content().contains("400");
                assertThat(list(ok(service.post("/api/setup", "")), "log"))
                        .anyMatch(line -> line.contains("from 1 to 100"));
            }
        }
    }

    @Test
    void theFileIsCheckedFirstAndNamesNoNewPath() throws IOException {
        try (RunningService service = serve(CONFIG)) {
            Map<String, String> refusals = Map.of(
                    "brightnes = 5", "qboard.toml:4",
                    "[serial]\nport = \"/dev/ttyS0\"", "[serial] port cannot",
                    "[SERIAL]\n'Port' = 'ttyS0'", "[serial] port cannot",
                    "[board]\nkind = \"serial:/dev/ttyS0\"", "port cannot",
                    "[board]\nkind = \"serial:ttyS0\"", "port cannot",
                    "[coin]\nhost = \"/dev/zero\"", "[coin] host cannot",
                    "[web]\nlisten = \"0.0.0.0\"", "[web] listen cannot");
            refusals.forEach((more, why) -> assertThat(
                            service.post("/api/config", CONFIG + more).body())
                    .contains(why));
            assertThat(service.post("/api/config/board", "serial:/dev/ttyS0").statusCode())
                    .isEqualTo(400);
            assertThat(service.post("/api/config?was=0", "").statusCode()).isEqualTo(409);
            assertThat(list(ok(service.post("/api/config?check", CONFIG.replace("40", "41"))), "changes"))
                    .contains("+ brightness = 41 # dim");
            assertThat(config()).hasContent(CONFIG);

            ok(service.post("/api/config/board", "pi"));
            assertThat(config()).content().startsWith(CONFIG).contains("kind = \"pi\"");
        }
    }

    @Test
    void thePageMayNameABrokerButNotSendAPasswordElsewhere() throws IOException {
        String open = CONFIG + "[broker]\nurl = \"tcp://127.0.0.1:1\"\n";
        String login = open + "password-file = \"/no/such/file\"\n";
        try (RunningService service = serve(login)) {
            assertThat(service.post("/api/config?check", login.replace(":1", ":2"))
                            .body())
                    .contains("[broker] url, with a password, cannot");
            ok(service.post("/api/config?check", open.replace(":1", ":2")));
        }
    }

    @Test
    void calibrationIsSavedAndTakesEffectWithTheGameKept() throws IOException {
        try (RunningService service = serve(CONFIG, "--fault", "scrambled:7")) {
            service.command("move e2e4");
            JsonNode run = ok(service.post("/api/diag", "{\"test\": \"calibrate\", \"auto\": true, \"flag\": true}"));
            String route = "/api/diag/" + run.path("id");
            Await.until(
                    "the result",
                    () -> !ok(service.post(route, "")).path("running").asBoolean());
            awaitFacts(
                    service,
                    facts -> list(facts, "log").stream()
                                    .filter(line -> line.contains("The board answers"))
                                    .count()
                            == 3);
            assertThat(config()).content().contains("# Mine.", "map = [");
            JsonNode state = service.await(now -> now.path("topic").asText().equals("turn"));
            assertThat(list(state, "moves")).containsExactly("e2e4");
        }
    }

    private static HttpResponse<String> tap(RunningService service, long squares) {
        return service.post(
                "/api/pair",
                Json.write(Json.object()
                        .put("squares", String.join(" ", Squares.names(squares)))
                        .put("name", "<b>Phone")),
                PHONE);
    }

    @Test
    void onlyWhoeverSeesTheLightsCanPair() throws IOException {
        String[] paired;
        try (Emulator board = new Emulator();
                RunningService service = serve("", "--board", "serial:" + board.port())) {
            Supplier<Long> pattern = () -> {
                service.command("pair");
                board.awaitLights(
                        "four squares",
                        lights -> IntStream.range(0, Squares.COUNT)
                                        .filter(square -> lights.square(square) != 0)
                                        .count()
                                == 4);
                return Sights.litSquares(board.frame());
            };
            awaitFacts(service, facts -> facts.at("/board/up").asBoolean());
            assertThat(tap(service, Squares.CENTRE).statusCode()).isEqualTo(409);

            long first = pattern.get();
            assertThat(ok(service.get("/api/state", PHONE)).path("lights")).isEmpty();
            for (int i = 0; i < Pairing.TRIES; i++) {
                assertThat(tap(service, Squares.CENTRE).statusCode()).isEqualTo(403);
            }
            assertThat(tap(service, first).statusCode()).isEqualTo(409);
            board.awaitLights(
                    "the game again",
                    lights -> IntStream.range(0, Squares.COUNT)
                                    .filter(square -> lights.square(square) != 0)
                                    .count()
                            != 4);

            long second = pattern.get();
            assertThat(service.post("/api/pair", "{}", "Origin", "http://other.example")
                            .statusCode())
                    .isEqualTo(403);
            String token = ok(tap(service, Long.reverse(second))).path("token").asText();
            assertThat(tap(service, second).statusCode()).isEqualTo(409);
            paired = new String[] {PHONE[0], PHONE[1], "Authorization", "Bearer " + token};
            assertThat(ok(service.post("/api/devices", "", paired))
                            .at("/devices/0/name")
                            .asText())
                    .isEqualTo("<b>Phone");
            Await.until("the file", () -> Files.exists(data.resolve("devices.json")));
            assertThat(data.resolve("devices.json")).content().doesNotContain(token);
        }
        try (RunningService service = serve("")) {
            JsonNode device = ok(service.post("/api/devices", "", paired)).at("/devices/0");
            assertThat(device.path("this").asBoolean()).isTrue();
            ok(service.post("/api/devices/" + device.path("id").asText() + "/remove", ""));
            assertThat(service.post("/api/devices", "", paired).statusCode()).isEqualTo(401);
        }
    }

    @Test
    void aSpectatorReachesNothingOfItAndACheckoutSwitchesNothingOff() throws IOException {
        try (RunningService service = serve(CONFIG)) {
            for (String route : Words.split(
                    "setup config config/board restart bundle diag diag/1 pair/pattern devices devices/1/remove backup restore")) {
                assertThat(service.post("/api/" + route, "", PHONE).statusCode())
                        .as(route)
                        .isEqualTo(401);
                assertThat(service.get("/api/" + route, PHONE).statusCode())
                        .as(route)
                        .isIn(404, 405);
            }
            assertThat(service.post("/api/bundle", "").body()).startsWith("PK").contains("qboard.toml", "versions.txt");
            assertThat(ok(service.post("/api/setup", "")).path("canShutDown").asBoolean())
                    .isFalse();
            service.command("shutdown");
            service.await(state -> state.path("prompt").asText().contains("only when it runs as a systemd service"));
        }
    }

    @Test
    void aPatternIsHardToGuessAndCornerLightsShowItTruly() {
        Random random = new Random(1);
        Set<Long> drawn = new HashSet<>();
        for (int i = 0; i < 2_000; i++) {
            PairingPattern pattern = PairingPattern.draw(random);
            Frame frame = Frame.lighting(pattern.squares(), 1);
            long seen = Squares.setOf(IntStream.range(0, Squares.COUNT)
                    .filter(square -> IntStream.of(0, 1, 9, 10)
                            .allMatch(step ->
                                    frame.corner(9 * Squares.rank(square) + Squares.file(square) + step) != 0)));
            assertThat(seen).isEqualTo(pattern.squares());
            drawn.add(pattern.squares());
        }
        assertThat(drawn).hasSizeGreaterThan(1_900);
    }
}
