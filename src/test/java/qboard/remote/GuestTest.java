package qboard.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static qboard.testing.Players.list;
import static qboard.testing.RunningService.ok;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.testing.RunningService;
import qboard.text.Words;

class GuestTest {
    /** What each may do on every route: + is let through, whatever the route then says. */
    private static final String TABLE = """
            route                        spectator guest operator
            GET /api/state               +   +   +
            GET /api/access              +   +   +
            GET /api/legend              +   +   +
            GET /api/guide               +   +   +
            GET /api/pieces/{square}     +   +   +
            GET /api/games               +   +   +
            GET /api/games/{id}          +   +   +
            GET /api/games/{id}/pgn      +   +   +
            GET /api/games/{id}/review   +   +   +
            GET /api/languages           +   +   +
            GET /api/lessons             +   +   +
            GET /api/sheet               +   +   +
            GET /api/qr.svg              +   +   +
            GET /api/live                +   +   +
            POST /api/pair               +   403 +
            POST /api/command            401 403 +
            POST /api/guest              401 403 +
            POST /api/events             401 403 +
            POST /api/arrange            401 403 +
            POST /api/invite             401 403 +
            POST /api/link               401 403 +
            POST /api/link/host          401 403 +
            POST /api/link/join          401 403 +
            POST /api/link/leave         401 403 +
            POST /api/games/import       401 403 +
            POST /api/games/{id}/review  401 403 +
            POST /api/backup             401 403 +
            POST /api/restore            401 403 +
            POST /api/bundle             401 403 +
            POST /api/setup              401 403 +
            POST /api/config             401 403 +
            POST /api/config/board       401 403 +
            POST /api/diag               401 403 +
            POST /api/diag/{id}          401 403 +
            POST /api/pair/pattern       401 403 +
            POST /api/devices            401 403 +
            POST /api/devices/{id}/remove 401 403 +
            POST /api/restart            401 403 +
            """;

    @TempDir
    Path data;

    private RunningService serve() throws IOException {
        return RunningService.process(
                data,
                "play",
                "--config",
                Files.writeString(data.resolve("qboard.toml"), "").toString());
    }

    private static String[] holding(String token) {
        return new String[] {"X-Forwarded-For", "192.0.2.9", "Authorization", "Bearer " + token};
    }

    private static String invite(RunningService service, String side) {
        return ok(service.post("/api/invite", side)).path("token").asText();
    }

    @Test
    void theTableHasEveryRoute() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            Set<String> routes = new TreeSet<>();
            for (Path file : files.filter(Files::isRegularFile)
                    .filter(path -> !path.endsWith("WallServer.java"))
                    .toList()) {
                Pattern.compile("\"(/api/[^\" ]+)\"")
                        .matcher(Files.readString(file))
                        .results()
                        .forEach(route -> routes.add(route.group(1)));
            }
            assertThat(TABLE.lines().skip(1).map(row -> Words.split(row).get(1)).distinct())
                    .containsExactlyInAnyOrderElementsOf(routes);
        }
    }

    @Test
    void eachMayDoWhatTheTableSays() throws IOException {
        try (RunningService service = serve()) {
            List<String[]> callers = List.of(
                    holding("none"),
                    holding(invite(service, "black")),
                    holding(Files.readString(data.resolve("token")).strip()));
            for (List<String> row : TABLE.lines().skip(1).map(Words::split).toList()) {
                String path = row.get(1).replace("{id}", "1").replace("{square}", "e2");
                for (int who = 0; who < callers.size(); who++) {
                    int status = (row.get(0).equals("GET")
                                    ? service.get(path, callers.get(who))
                                    : service.post(path, "?", callers.get(who)))
                            .statusCode();
                    assertThat(status == 401 || status == 403 ? String.valueOf(status) : "+")
                            .as("%s, caller %d", row, who)
                            .isEqualTo(row.get(2 + who));
                    assertThat(status).isLessThan(500);
                }
            }
        }
    }

    @Test
    void aGuestHasFiveCommandsEvenOnThisMachineAndTheLinkEndsWithTheGame() throws IOException {
        String[] guest;
        try (RunningService service = serve()) {
            String[] earlier = holding(invite(service, "black"));
            guest = new String[] {"Authorization", "Bearer " + invite(service, "white")};
            assertThat(service.post("/api/command", "draw", earlier).statusCode())
                    .isEqualTo(401);
            for (String command : List.of(
                    "new",
                    "takeback",
                    "toss heads",
                    "set coin real",
                    "hold",
                    "resign black",
                    "clocks add white 60",
                    "name white x",
                    "demo",
                    "pair",
                    "shutdown",
                    "accept",
                    "peer enter e2e4",
                    "nonsense")) {
                assertThat(service.post("/api/command", command, guest).statusCode())
                        .as(command)
                        .isEqualTo(403);
            }
            assertThat(service.post("/api/command", "move e7e5", guest).statusCode())
                    .isEqualTo(422);
            assertThat(ok(service.post("/api/command", "move e4", guest))
                            .at("/proposal/move")
                            .asText())
                    .isEqualTo("e2e4");
            service.events("-e2 +e4");
            service.await(state -> list(state, "moves").size() == 1);
        }
        try (RunningService service = serve()) {
            assertThat(ok(service.post("/api/guest", "takeback", guest))
                            .at("/offer/by")
                            .asText())
                    .isEqualTo("white");
            assertThat(ok(service.post("/api/command", "resign", guest))
                            .path("result")
                            .asText())
                    .isEqualTo("0-1");
            assertThat(service.post("/api/command", "draw", guest).statusCode()).isEqualTo(401);
            String[] next = holding(invite(service, "white"));
            ok(service.post("/api/command", "draw", next));
            ok(service.post("/api/invite", "off"));
            assertThat(service.post("/api/command", "draw", next).statusCode()).isEqualTo(401);
            next = holding(invite(service, "white"));
            service.command("new");
            service.command("set opponent white guest");
            assertThat(service.post("/api/command", "draw", next).statusCode()).isEqualTo(401);
        }
    }
}
