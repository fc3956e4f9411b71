package qboard.referee;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.lights.Role;
import qboard.testing.Script;

class WaitingTest {
    private static final String MORE = "_ ! ! ! ! ! ! ! _ ";

    private static View after(String header, String events) {
        return Script.play("variant classic;" + header, events).view();
    }

    @Test
    void theClocksStandAndNoMoveIsReadWhileTheBoardIsLent() {
        View before = after("set clock 5+3", "-e2 +e4 2000 :diag");
        View later = after("set clock 5+3", "-e2 +e4 2000 :diag -e7 +e5 400000 !");
        assertThat(later.prompt().topic()).isEqualTo(Prompt.Topic.WAITING);
        assertThat(later.kept().game().moves()).containsExactly("e2e4");
        assertThat(later.kept().clocks()).isEqualTo(before.kept().clocks());
        assertThat(later.kept().clocks().running()).isNull();
        assertThat(later.kept().ending()).isNull();
    }

    @Test
    void afterwardsThePiecesAreLedHomeEvenIfTheyLookLikeAMove() {
        String lent = "-e2 +e4 :diag -e7 +e5 :diag,end";
        View led = after("", lent);
        assertThat(Script.lit(led, Role.STRAY)).isEqualTo("e5");
        assertThat(Script.lit(led, Role.MISSING)).isEqualTo("e7");
        assertThat(led.record().game().moves()).containsExactly("e2e4");
        assertThat(after("", lent + " -e5 +e7 -d7 +d5").record().game().moves()).containsExactly("e2e4", "d7d5");
    }

    @ParameterizedTest
    @ValueSource(strings = {":new", ":move,e7e5", ":pair", ":shutdown", ":demo", ":pair,end"})
    void nothingElseGetsTheGameOrTheBoardMeanwhile(String command) {
        View view = after("", "-e2 +e4 :diag " + command);
        assertThat(Waiting.Reason.DIAG.isShownBy(view)).isTrue();
        assertThat(view.kept().game().moves()).containsExactly("e2e4");
    }

    @Test
    void aDemoGetsTheBoardBackAndThePlayersTheirGame() {
        String interrupted = "-e2 +e4 :demo,choose :set,brightness,10 :diag -a2 :diag,end";
        View demo = after("", interrupted);
        assertThat(demo.show().sign().phase()).isEqualTo(Show.Phase.CHOOSE);
        assertThat(Squares.has(demo.sensed(), Squares.parse("a2"))).isFalse();
        View play = after("", interrupted + " :demo,stop");
        assertThat(play.record().game().moves()).containsExactly("e2e4");
        assertThat(play.settings().get(Setting.BRIGHTNESS)).isEqualTo(Setting.BRIGHTNESS.fallback());
    }

    @Test
    void theMenuPairsUntilAPressOrTwoMinutes() {
        String pairing = MORE + "! ! ! ! ! ! ! _ ! ! _ ! _";
        assertThat(Waiting.Reason.PAIR.isShownBy(after("", pairing))).isTrue();
        assertThat(after("", pairing + " !").mode()).isNull();
        assertThat(after("", pairing + " " + WaitMode.PAIRING_MS + " -e2").mode())
                .isNull();
    }

    @Test
    void noPressOrHoldOfAVisitorPairsOrShutsDown() {
        Random random = new Random(14);
        for (String start : List.of(":demo,attract", ":demo,choose", ":demo,scene,friend", ":demo,menu")) {
            StringBuilder events = new StringBuilder(start);

            for (int i = 0; i < 60; i++) {
                View view = after(
                        "", events.append(random.nextInt(4) == 0 ? " _" : " !").toString());
                if (view.mode() == null) {
                    assertThat(start)
                            .as("only the volunteer's menu leaves the demo")
                            .isEqualTo(":demo,menu");
                    break;
                }
                assertThat(view.mode()).isInstanceOf(Show.class);
            }
        }
    }

    @Test
    void aShutdownThatFailsSaysWhyAndPlayGoesOn() {
        String asked = MORE + "! ! ! ! ! ! ! _ ! ! ! _ ! _";
        assertThat(Waiting.Reason.SHUTDOWN.isShownBy(after("", asked))).isTrue();
        assertThat(after("", asked + " :shutdown,end,not,allowed -e2 +e4")
                        .record()
                        .game()
                        .moves())
                .containsExactly("e2e4");
        Modes modes = new Modes(GameRecord.of(Game.start(Variant.CAT)), Settings.DEFAULT, List.of());
        modes.take(0, Waiting.Reason.SHUTDOWN.begin());
        modes.take(1, Waiting.Reason.SHUTDOWN.end("not allowed"));
        assertThat(modes.view().prompt().text()).isEqualTo("Not allowed.");
    }

    @ParameterizedTest
    @ValueSource(strings = {":set,ignore,d5", ":demo,bypass,d5", "_ ! ! ! ! ! ! _ ! ! ! _ ! _"})
    void aStuckSquareIsIgnoredOnTheSpot(String ignoring) {
        assertThat(Script.lit(after("", "+d5 2000"), Role.STRAY)).isEqualTo("d5");
        View view = after("", "+d5 " + ignoring + " -e2 +e4");
        assertThat(Squares.names(view.settings().ignored())).containsExactly("d5");
        assertThat(view.record().game().moves()).containsExactly("e2e4");
        assertThat(Script.lit(view, Role.STRAY)).isEmpty();
        assertThat(Script.lit(after("", "+d5 " + ignoring + " :set,ignore,off"), Role.STRAY))
                .isEqualTo("d5");
    }

    @Test
    void aSquareThatNeverSeesItsPieceIsAmongTheMenusSuspects() {
        View view = after("", "-e2 11000 _ ! ! ! ! ! ! _ ! ! ! _ ! ! ! _");
        assertThat(Squares.names(view.settings().ignored())).containsExactly("e4");
    }
}
