package qboard.board.serial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static qboard.testing.Players.list;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.store.GameStore;
import qboard.testing.Await;
import qboard.testing.Emulator;
import qboard.testing.Evening;
import qboard.testing.Players;
import qboard.testing.RunningService;
import qboard.testing.StripWatcher;

/** The real service, as a process, plays through jSerialComm on the real firmware. */
class SerialGamesTest {
    @TempDir
    Path data;

    private Emulator board;
    private RunningService service;

    @AfterEach
    void stop() throws IOException {
        if (service != null) {
            service.close();
        }
        if (board != null) {
            board.close();
        }
    }

    @Test
    void aGameOfEachVariantWithPushedCaptures() throws IOException {
        start("wait 0");
        Await.until("the link", () -> logged("The board answers") > 0);
        Set<String> pushedIn = new HashSet<>();
        Players.Hands pushing = new Players.Hands() {
            @Override
            public void act(String event) {
                board.act(event);
            }

            @Override
            public void pause(int ms) {
                board.pause(ms);
            }

            @Override
            public boolean pushes() {
                return true;
            }

            @Override
            public void blink(String square) {
                // Sooner after a landing, it would be that piece's wobble.
                board.send("wait 150", "-" + square, "wait 25", "+" + square, "wait 50", "wait 0");
                pushedIn.add(service.state().path("variant").asText());
            }
        };
        new Evening(service, pushing, board::frame).play(data, "multiplier", players -> {});

        assertThat(pushedIn).hasSize(Variant.values().length);
        assertThat(board.faults()).isEmpty();
        service.close();
        board.awaitLights("the lights to go off", Emulator.Lights::isDark);
    }

    @Test
    void pushesThatLeaveNoTraceOnABoardThatIsTurnedRound() throws IOException {
        start("wait 0", "[game]", "variant = 'classic'");
        Await.until("the link", () -> logged("The board answers") > 0);
        board.send("-d7", "wait 100", "+d5");
        service.await(state -> state.path("prompt").asText().contains("turned round"));
        board.send("press", "wait 50", "release");
        service.await(state -> list(state, "moves").equals(List.of("e2e4")));

        board.send("-e2");
        board.awaitLights(
                "Black's moves on the near side",
                lights -> lights.square(Squares.parse("e3")) != 0 && lights.square(Squares.parse("d6")) == 0);
        board.send("+e4", "wait 400", "-d5", "wait 400", "-e1", "wait 400", "-g8", "wait 200", "+f6");

        service.await(state -> list(state, "moves").equals(List.of("e2e4", "d7d5", "e4d5", "d8d5", "b1c3")));
        Await.until("the orientation to be kept", () -> Files.exists(data.resolve("preferences.txt")));
        assertThat(contentOf(data.resolve("preferences.txt").toFile())).contains("orientation turned");
    }

    @Test
    void aGameOfEachVariantSurvivesALossyLineAnUnplugAndAReset() throws IOException {
        start("loss 1");
        evening().play(data, "multiplier", players -> {
            board.send("unplug");
            service.await(state -> list(state, "alerts").contains("link-lost"));
            players.playUnseen("b2b3", () -> board.send("plug"));

            board.send("-g7");
            service.await(state -> state.at("/hands/held").asText().equals("g7"));
            long restarts = logged("the board restarted");
            board.send("reset");
            Await.until("the reset to be named", () -> logged("the board restarted") > restarts);
            players.playUnseen("g7g6", () -> {});
        });

        assertThat(board.faults()).isEmpty();
    }

    @Test
    void aDeadNoiseCircuitIsLoggedAtTheStartAndTossesOnceMended() throws IOException {
        start("noise stuck");
        Await.until("the start-up test", () -> logged("The coin failed its start-up test") > 0);
        Players players = new Players(service, board, new Random(1), (game, choices, state) -> {});
        players.play("e2e4 d7d5");

        board.send("noise good");
        players.play("e4d5");

        assertThat(list(service.state(), "tossSources")).containsExactly("multiplier");
    }

    @Test
    void aStoredGameLeadsItsPiecesHomeAndTossesWithTheHostsGenerator() throws IOException {
        try (GameStore store = new GameStore(data)) {
            store.save(GameRecord.of(Game.start(Variant.CAT).play("e2e4 d7d5")));
        }
        start("noise stuck", "[coin]", "source = 'host'", "host = '/dev/urandom'");
        StripWatcher strip = new StripWatcher(service, board::frame);
        strip.awaitMisplaced(Squares.parseAll(List.of("e2", "d7")), Squares.parseAll(List.of("e4", "d5")));
        assertThat(list(service.state().path("hands"), "missing")).containsExactly("d5", "e4");

        board.send("-e2", "+e4", "-d7", "+d5");
        service.await(state -> state.path("topic").asText().equals("turn"));
        new Players(service, board, new Random(1), strip).play("e4d5");

        assertThat(list(service.state(), "tossSources")).containsExactly("hwrng");
    }

    private void start(String command, String... toml) throws IOException {
        board = new Emulator();
        board.send(command);
        Path config = Files.writeString(data.resolve("qboard.toml"), Players.TIMERS + String.join("\n", toml));
        service = RunningService.process(
                data, "play", "--board", "serial:" + board.port(), "--config", config.toString());
    }

    private Evening evening() {
        Await.until("the link", () -> logged("The board answers") > 0);
        return new Evening(service, board, board::frame);
    }

    private long logged(String text) {
        return contentOf(data.resolve("stderr").toFile())
                .lines()
                .filter(line -> line.contains(text))
                .count();
    }
}
