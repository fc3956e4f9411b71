package qboard.referee;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.hands.Question;
import qboard.lights.Role;
import qboard.testing.Script;
import qboard.text.TextReader;
import qboard.trace.Replay;
import qboard.trace.Trace;

/** What the board asks and leads, in words and on the lights. */
class QuestionsTest {
    private static final String TWO_TARGETS = "variant classic;moves e2e4 d7d5 a2a3 f7f5";
    private static final String KINGS = "variant classic;fen 8/5p2/4k3/8/8/4K3/5P2/8 w - - 0 40";

    private static View view(String header, String events) {
        return Script.play(header, events).view();
    }

    @Test
    void aBlinkIsAnnouncedAfterASecondAndTheHintsStayUntilThen() {
        List<String> seen = new ArrayList<>();
        Replay.run(
                Trace.read(TextReader.of("t", "variant classic\nmoves e2e4 d7d5\n100 -e4\n500 -d5\n525 +d5")),
                (atMs, view) -> seen.add(atMs + " " + view.shown().length() + " " + Script.lit(view, Role.MOVE)));

        assertThat(seen).containsSubsequence("100 2 e5", "525 2 e5", "1525 3 ");
    }

    @Test
    void anAttackerThatStaysAwayIsAskedAboutEvenWithHintsOff() {
        String header = "variant classic;moves e2e4 d7d5;set hints off";
        assertThat(view(header, "-e4").hands().question()).isEqualTo(Question.NONE);

        View view = view(header, "-e4 1500 wait");

        assertThat(view.prompt().text()).isEqualTo("White to move. If exd5 has been played, press the button.");
        assertThat(Script.lit(view, Role.CAPTURE)).isEqualTo("d5");
        assertThat(Script.lit(view, Role.RIVAL)).isEqualTo("e4");
        assertThat(view.record().game().length()).isEqualTo(2);
    }

    @Test
    void aQuestionStandsThroughLaterMoves() {
        View view = view(TWO_TARGETS, "-e4 3000 -a7 +a6 -h2 +h3 -h7 +h6");

        assertThat(view.prompt().topic()).isEqualTo(Prompt.Topic.SWITCH);
        assertThat(view.prompt().text())
                .endsWith("Recorded exf5 for White's move 3. If it was exd5, press the button.");
        assertThat(Script.lit(view, Role.RIVAL)).isEqualTo("d5 f5");
        assertThat(view.quiet()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"!, e4d5", "! !, e4f5", "-d5 +d6 -h7 +h6, e4d5", "-f5 +f6 -h7 +h6, e4f5"})
    void aPressOrALaterMoveSettlesIt(String answer, String move) {
        View view = view(TWO_TARGETS, "-e4 3000 -a7 +a6 " + answer + " -h2 +h3");

        assertThat(view.record().game().moves()).contains(move, "a7a6").endsWith("h2h3");
        assertThat(view.hands().question()).isEqualTo(Question.NONE);
    }

    @Test
    void aTargetInTheAirBeatsABrushedOneWithNoQuestion() {
        View view = view(TWO_TARGETS, "-d5 -e4 -f5 60 +f5 +d5");

        assertThat(view.record().game().moves()).endsWith("e4d5");
        assertThat(view.hands().question()).isEqualTo(Question.NONE);
    }

    @Test
    void onlyTheMoveOutOfTurnIsShownAsMisplaced() {
        View view = view("variant classic;moves e2e4 e7e5", "-d7 +d5 -g1 +f3");

        assertThat(view.record().game().moves()).endsWith("g1f3");
        assertThat(Script.lit(view, Role.STRAY)).isEqualTo("d5");
        assertThat(Script.lit(view, Role.MISSING)).isEqualTo("d7");
    }

    @ParameterizedTest
    @CsvSource({"e2e4 e7e5 g1f3 b8c6 f1c4 f8c5, -e1 +g1, O-O", "a2a3 e7e5 h2h3 e5e4 d2d4, -e4 +d3, exd3"})
    void halfOfAMoveIsNamed(String moves, String half, String whole) {
        assertThat(view("variant classic;moves " + moves, half).prompt().text()).endsWith("Or finish " + whole + ".");
    }

    @Test
    void aFirstMoveFromTheFarSideAsksWhetherTheBoardIsTurned() {
        View view = view("variant cat", "-d7 +d5");

        assertThat(view.prompt().text())
                .endsWith("If the board is turned round and the game began e4, press the button.");
        assertThat(Script.lit(view, Role.RIVAL)).isEqualTo("a1 a8 h1 h8");
        assertThat(view("variant cat", "-d7 +d5 !").settings().turned()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"+e4 +d5, 1-0", "+d4 +e5, 0-1", "+e5 +e4, 1/2-1/2"})
    void kingsInTheCentreProposeAResultAndAPressConfirms(String landings, String result) {
        View proposed = view(KINGS, "-e3 -e6 " + landings);
        assertThat(proposed.record().ending()).isNull();
        assertThat(proposed.prompt().text()).startsWith("The kings in the centre mean");
        assertThat(proposed.hands().stray()).isZero();
        assertThat(Script.lit(proposed, Role.RIVAL)).hasSize("e4 e5".length());

        View confirmed = view(KINGS, "-e3 -e6 " + landings + " !");

        assertThat(confirmed.record().ending().result()).isEqualTo(result);
        assertThat(confirmed.record().game().length()).isZero();
    }

    @Test
    void aLongEmptySquareIsNoInvalidDeclaration() {
        assertThat(view("variant cat;moves e2e4 e7e5", "-a7 5100 -g1 !")
                        .record()
                        .game()
                        .moves())
                .endsWith("e7e5");
        assertThat(view("variant cat;moves e2e4 e7e5", "-a7 4900 -g1 !")
                        .record()
                        .game()
                        .moves())
                .endsWith("--");
    }

    @ParameterizedTest
    @CsvSource({
        "e2e4 d7d5 a2a3, ':move,d5e4', -d5, e4",
        "e2e4 d7d5 e4d5, :takeback, +e4, d5",
        "e2e4 d7d5 a2a3 d5e4, 'snapshot,fff700081001eeff', -d5, e4"
    })
    void theLightsLeadASwap(String moves, String change, String rest, String square) {
        String header = "variant classic;moves " + moves;

        View view = view(header, change + " " + rest);

        assertThat(Script.lit(view, Role.MISSING)).isEqualTo(square);
        assertThat(view.prompt().text())
                .startsWith("Put the black pawn on " + square + " in place of the piece there.");
        View swapped = view(header, change + " " + rest + " -" + square + " +" + square);
        assertThat(swapped.quiet()).isTrue();
        assertThat(swapped.record().game().moves())
                .isEqualTo(view.record().game().moves());
    }
}
