package qboard.board.bought;

import static org.assertj.core.api.Assertions.assertThat;
import static qboard.testing.Players.list;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import qboard.board.bought.Model.Man;
import qboard.chess.Kind;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.testing.Await;
import qboard.testing.Players;
import qboard.testing.RunningService;
import qboard.variant.GameState;

/** The real service, as a process, plays on a stand-in for each board. */
class BoughtGamesTest {
    private static final String CAT = "4k3/8/8/3p4/4P3/8/8/4K3";
    private static final String CAT_FEN = CAT + " w - - 0 1";

    @TestFactory
    List<DynamicTest> aCatGameAndAnEntanglementGame(@TempDir Path folder) {
        return EachModel.tests(folder, (model, data) -> {
            try (Evening evening = new Evening(model, data)) {
                evening.play();
            }
        });
    }

    private static final class Evening implements AutoCloseable {
        private final Model model;
        private final Path data;
        private final StandIn board;
        private final boolean hasGenerator;
        private RunningService service;

        Evening(Model model, Path data) {
            this.model = model;
            this.data = data;
            this.board = new StandIn(model, data, model == Model.CHESSLINK || model == Model.CHESSNUT);
            this.hasGenerator = model != Model.CHESSNUT;
        }

        void play() throws IOException {
            board.arrange(Model.set(Pieces.START, 3));
            start();
            awaitLights("e1");
            assertThat(service.state().path("coinSource").asText()).isEqualTo(hasGenerator ? "hwrng" : "system");
            aQuietMoveAndAnUnplugging();
            aTeleport();
            entanglement();
            thePace();
            service.close();
            Await.until("the lights to go off", () -> board.lit() == 0);
            if (model == Model.RFID || model == Model.CHESSNUT) {
                aRestartInMidGame();
            }
            assertThat(board.faults).isEmpty();
        }

        private void aQuietMoveAndAnUnplugging() throws IOException {
            Man pawn = lift("e2");
            awaitLights("e2", "e3", "e4");
            board.close();
            service.await(state -> list(state, "alerts").contains("link-lost"));
            board.put("e4", pawn);
            board.plug();
            awaitMoves("e2e4");
            awaitLights("e4");
        }

        /** A capture is played out for as long as the coin gives heads. */
        private void aTeleport() {
            while (true) {
                begin(
                        "cat " + CAT_FEN,
                        tagged(CAT, "e8", "d7", "e2", "e1"),
                        Pieces.of(CAT).occupied());
                Man attacker = lift("e4");
                land("d5", lift("d5"));
                press();
                JsonNode tossed = service.await(state -> !state.path("tosses").isEmpty());
                assertThat(list(tossed, "tossSources")).containsExactly(hasGenerator ? "hwrng" : "system");
                if (list(tossed, "tosses").contains("tails")) {
                    GameState state = Game.start(Variant.CAT, CAT_FEN).state();
                    awaitLights(state.teleports(Squares.parse("e4")));
                    land("h6", attacker);
                    awaitMoves("e4d5~h6");
                    awaitLights("h6");
                    return;
                }
                capture("d5", attacker);
                awaitMoves("e4d5");
            }
        }

        /** The kings' own pieces stand in the corners, as tokens like any other. */
        private void entanglement() {
            String tokens = "kpbqrbnr/pppnpppp/8/8/8/8/PPPPPPPR/KNBQRBNP";
            Man[] set = Model.set(Pieces.START, 3);
            Man[] shuffled = Model.set(tokens, 3);
            Arrays.setAll(
                    shuffled,
                    place -> shuffled[place] == null ? null : new Man(shuffled[place].letter(), set[place].tag()));
            begin("entanglement", shuffled, Squares.START);
            land("b3", lift("a1"));
            awaitMoves("a1b3");
            land("a5", lift("a7"));
            awaitMoves("a1b3", "a7a5");
            capture("a5", lift("b3"));
            awaitMoves("a1b3", "a7a5", "b3a5");

            // The record has a move before it is announced, and announcing it ends any hint.
            service.await(now -> now.path("prompt").asText().matches("Black to move.*who can be what.*"));
            press();
            GameState state =
                    Game.start(Variant.ENTANGLEMENT).play("a1b3 a7a5 b3a5").state();
            long kings = Squares.setOf(Arrays.stream(Squares.each(state.occupied()))
                    .filter(square -> (state.identities(square) & Kind.KING.bit()) != 0));
            assertThat(Squares.names(state.occupied() & ~kings)).contains("a5");
            awaitLights(kings);
        }

        /** Each press changes the picture. */
        private void thePace() {
            long beganNs = System.nanoTime();
            int before = board.pictures.size();
            Await.until("more pictures", () -> {
                service.command("press");
                return board.pictures.size() >= before + 4;
            });
            int shown = board.pictures.size() - before;
            long tookMs = (System.nanoTime() - beganNs) / 1_000_000;
            assertThat(shown).isLessThanOrEqualTo((int) (2 + tookMs / model.paceMs));
        }

        private void aRestartInMidGame() throws IOException {
            board.close();
            start();
            land("h5", lift("h7"));
            awaitMoves("a1b3", "a7a5", "b3a5", "h7h5");
        }

        private void start() throws IOException {
            Path config = Files.writeString(
                    data.resolve("qboard.toml"),
                    Players.TIMERS + "[coin]\nhost = '" + (hasGenerator ? "/dev/urandom" : data.resolve("none")) + "'");
            service = RunningService.process(data, "play", "--board", board.choice(), "--config", config.toString());
            service.await(state -> list(state, "alerts").contains("link-lost"));
            board.plug();
            service.await(state -> !list(state, "alerts").contains("link-lost"));
        }

        private void begin(String game, Man[] men, long occupied) {
            board.arrange(new Man[64]);
            service.await(state -> state.path("occupied").isEmpty());
            service.command("new " + game);
            board.arrange(men);
            service.await(state -> list(state, "occupied").equals(Squares.names(occupied)));
        }

        /** A position of the pieces that start on these squares. */
        private static Man[] tagged(String fen, String... homes) {
            Man[] set = Model.set(Pieces.START, 3);
            Man[] men = Model.set(fen, 3);
            for (int place = 0, next = 0; place < men.length; place++) {
                men[place] = men[place] == null ? null : set[Squares.parse(homes[next++]) ^ 56];
            }
            return men;
        }

        private Man lift(String square) {
            Man man = board.put(square, null);
            service.await(state -> !list(state, "occupied").contains(square));
            return man;
        }

        private void land(String square, Man man) {
            board.put(square, man);
            service.await(state -> list(state, "occupied").contains(square));
        }

        /** Only a Sentio is shown the gap. */
        private void capture(String square, Man attacker) {
            if (model == Model.SENTIO) {
                lift(square);
            }
            board.put(square, attacker);
        }

        private void press() {
            if (model == Model.CHESSNUT) {
                board.pressButton();
            } else {
                service.command("press");
            }
        }

        private void awaitMoves(String... moves) {
            service.await(state -> list(state, "moves").equals(List.of(moves)));
        }

        private void awaitLights(String... squares) {
            awaitLights(Squares.parseAll(List.of(squares)));
        }

        /** Corner lights may take turns, so this waits for a run of pictures that have these squares and no other. */
        private void awaitLights(long squares) {
            int first = Math.max(0, board.pictures.size() - 1);
            try {
                Await.until("lights on " + Squares.names(squares), () -> {
                    long seen = 0;
                    for (long picture : board.pictures.stream().skip(first).toList()) {
                        seen = (picture & ~squares) == 0 ? seen | picture : 0;
                    }
                    return seen == squares;
                });
            } catch (AssertionError e) {
                throw new AssertionError(Squares.names(board.lit()) + " are lit at " + service.state(), e);
            }
        }

        @Override
        public void close() {
            if (service != null) {
                service.close();
            }
            board.close();
        }
    }
}
