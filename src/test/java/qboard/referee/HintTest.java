package qboard.referee;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.json.StateJson;
import qboard.lights.Picture;
import qboard.lights.Role;
import qboard.table.Archive;
import qboard.testing.Await;
import qboard.testing.Script;
import qboard.testing.TableRig;
import qboard.trace.TraceFiles;

class HintTest {
    private static final String KNIGHT = ":hint hint,g1f3 ";
    private static final String OWED = "variant cat;moves e2e4 d7d5;owed e4d5;tossed tails e4d5 system | e2e4 d7d5";

    private static View view(String header, String events) {
        return Script.play(header, events).view();
    }

    private static String lit(View view) {
        return Script.lit(view, Role.SUGGESTED);
    }

    private static JsonNode json(View view) {
        return StateJson.of(view, new Picture(view), List.of());
    }

    @ParameterizedTest
    @ValueSource(strings = {"variant cat", "variant classic;set hints off", "variant entanglement", "variant haft"})
    void theFirstAskingLightsThePieceAndTheSecondTheMove(String header) {
        View first = view(header, KNIGHT);
        View second = view(header, KNIGHT + ":hint");

        assertThat(lit(first)).isEqualTo("g1");
        assertThat(first.prompt().text()).contains("Hint", "on g1").doesNotContain("f3");
        assertThat(json(first).path("hint")).hasToString("{\"from\":\"g1\",\"to\":null,\"move\":\"g1f3\"}");
        assertThat(lit(second)).isEqualTo("f3 g1");
        assertThat(second.prompt().text()).endsWith("from g1 to f3.");
        assertThat(json(second).path("hint").path("to").asText()).isEqualTo("f3");
        assertThat(second.wish()).isEqualTo(Wish.NOTHING);
    }

    @Test
    void aSecondAskingNeedNotWaitForTheAnswer() {
        assertThat(view("variant cat", ":hint :hint").prompt().text()).endsWith("Looking for a hint.");
        assertThat(lit(view("variant cat", ":hint :hint hint,g1f3"))).isEqualTo("f3 g1");
    }

    @Test
    void theButtonAloneGetsAWholeHint() {
        String asked = "_ ! ! ! ! ! ! _ ! ! ! ! _ hint,g1f3 ";

        assertThat(view("variant entanglement", asked).prompt().text()).endsWith("Press the button to see where.");
        assertThat(lit(view("variant entanglement", asked + "!"))).isEqualTo("f3 g1");
        assertThat(view("variant entanglement", asked + "! !").spotlight()).isNotNull();
    }

    @Test
    void anOwedTeleportGetsItsLandingAtOnce() {
        View view = view(OWED, "-e4 :hint hint,e4d5~h5");

        assertThat(lit(view)).isEqualTo("h5");
        assertThat(view.prompt().text()).startsWith("Tails!").endsWith("Hint: teleport to h5.");
        assertThat(json(view).path("hint")).hasToString("{\"from\":\"e4\",\"to\":\"h5\",\"move\":\"e4d5~h5\"}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            moves e2e4 d7d5                   | e4d5  | Hint: with the white pawn on e4, capture on d5.
            fen 8/P6k/8/8/8/8/8/K7 w - - 0 1  | a7a8r | Hint: move the pawn from a7 to a8, where it becomes a rook.
            """)
    void aCaptureAndAPromotionAreNamed(String position, String move, String words) {
        assertThat(view("variant cat;" + position, ":hint :hint hint," + move)
                        .prompt()
                        .text())
                .endsWith(words);
    }

    @Test
    void itLastsWhileThePieceIsLifted() {
        assertThat(lit(view("variant cat", KNIGHT + ":hint -g1"))).isEqualTo("f3");
        assertThat(view("variant cat", KNIGHT + "-g1").prompt().text()).endsWith("on g1.");
        assertThat(lit(view("variant cat", KNIGHT + "-g1 +g1"))).isEqualTo("g1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-e2 +e4",
                "-e2 +e4 -e4 +e2",
                ":move,e2e4 :takeback",
                ":new",
                ":resign :takeback",
                ":set,opponent,white,1 :set,opponent,off"
            })
    void itGoesForGoodWhenThePositionChanges(String events) {
        View answered = view("variant cat", KNIGHT + events);
        View late = view("variant cat", ":hint " + events + " hint,g1f3");

        assertThat(List.of(answered, late)).allSatisfy(view -> {
            assertThat(json(view).path("hint").isNull()).isTrue();
            assertThat(lit(view)).isEmpty();
            assertThat(view.wish()).isEqualTo(Wish.NOTHING);
            assertThat(view.alerts()).isEmpty();
        });
    }

    @Test
    void aHintAndASeatsMoveAreNeverTakenForEachOther() {
        String header = "variant cat;set opponent black 1";

        assertThat(view(header, ":hint computer,e2e4").hint()).isNull();
        assertThat(view(header, ":hint -e2 +e4 hint,e7e5")).satisfies(view -> {
            assertThat(view.proposal()).isNull();
            assertThat(view.wish()).isInstanceOf(Wish.Choice.class);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"hint", "hint,e2e5", "hint,--"})
    void anAnswerThatIsNoMoveEndsTheAsking(String answer) {
        View view = view("variant cat", ":hint " + answer);

        assertThat(view.prompt().topic()).isEqualTo(Prompt.Topic.REFUSED);
        assertThat(view.wish()).isEqualTo(Wish.NOTHING);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            set opponent black guest,    OPERATOR, refused.hint-remote
            set opponent black board,    OPERATOR, refused.hint-remote
            set opponent white guest,    WHITE,    refused.sender
            set opponent white 1,        OPERATOR, refused.hint-turn
            moves f2f3 e7e5 g2g4 d8h4,   OPERATOR, refused.over
            """)
    void itIsRefused(String header, Sender sender, String code) {
        View before = view("variant cat;" + header, "");
        Referee referee = new Referee(before.record(), before.settings());

        assertThat(json(before).path("canHint").asBoolean(true)).isFalse();
        assertThat(referee.take(0, Input.Command.parse("hint").from(sender)).orElseThrow())
                .matches(refusal -> refusal.code().equals(code));
        assertThat(referee.view().wish()).isNotInstanceOf(Wish.Hint.class);
    }

    @ParameterizedTest
    @CsvSource({"'', g1", ":hint, f3 g1", "':hint -g1', f3", "-g1, f3 g1 h3", "':hint -b1', a3 b1 c3"})
    void fewLightsShowItAndThenTheMovesOfThePieceInHand(String events, String squares) {
        Picture picture = new Picture(view("variant cat;set lamps squares-mono-200", KNIGHT + events));
        long lit = 0;
        for (int atMs = 20_000; atMs < 22_000; atMs += 50) {
            for (int square = 0; square < Squares.COUNT; square++) {
                lit |= picture.frame(atMs).rgb(square) == 0 ? 0 : Squares.bit(square);
            }
        }

        assertThat(Squares.names(lit)).containsExactlyInAnyOrder(squares.split(" "));
    }

    @ParameterizedTest
    @EnumSource(Variant.class)
    void theBuiltInOpponentGivesItAndTheTraceReplaysIt(Variant variant, @TempDir Path folder) throws IOException {
        Game start = Game.start(variant);
        boolean open = !start.state().uncertain();
        Game game = open ? start.play("f2f3 e7e5 g2g4") : start;
        Path file = folder.resolve("hint.trace");
        Hint hint;
        try (TraceFiles trace = TraceFiles.whole(file);
                TableRig rig = new TableRig(GameRecord.of(game), TableRig.coin(""), Archive.NONE, trace)) {
            assertThat(json(rig.settle().view()).path("canHint").asBoolean()).isTrue();
            rig.play(":hint");
            Await.until("the hint", () -> rig.settle().view().hint() != null);
            hint = rig.settle().view().hint();
        }

        assertThat(hint.ply().attempted().orElseThrow()).isIn(game.state().legalMoves());
        if (open) {
            assertThat(hint.ply()).hasToString("d8h4");
        }
        assertThat(Script.replay(Files.readString(file)).view().hint()).isEqualTo(hint);
    }
}
