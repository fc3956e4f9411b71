package qboard.referee;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.chess.Side;
import qboard.game.Ending;
import qboard.game.Names;
import qboard.game.Seats;
import qboard.game.Variant;
import qboard.lights.Role;
import qboard.testing.Script;
import qboard.text.Words;

class RemoteTest {
    private static final String GUEST = "variant cat;set opponent black guest";
    private static final String BOARD = "variant cat;set opponent black board";
    private static final String ACCEPT = " _ ! _";

    private static View after(String header, String events) {
        return Script.play(header, events.replace("@", "from,black,")).view();
    }

    private static List<String> moves(View view) {
        return view.record().game().moves();
    }

    @Test
    void aGuestsMoveIsLitAndOnlyItIsRead() {
        String sent = "-e2 +e4 @move,d5";
        View lit = after(GUEST, sent + " @move,e5");
        assertThat(Script.lit(lit, Role.PROPOSAL_TO)).isEqualTo("d5");
        assertThat(lit.prompt().text()).isEqualTo("Move for Black: the black pawn from d7 to d5.");
        assertThat(lit.alerts()).isEmpty();
        assertThat(moves(after(GUEST, sent + " -e7 +e5"))).hasSize(1);
        assertThat(moves(after(GUEST, sent + " -d7 +d5"))).containsExactly("e2e4", "d7d5");
        assertThat(after(GUEST, "@move,e2e4").proposal()).isNull();
    }

    @Test
    void aGuestTossesOnlyForTheirOwnCaptureAndCannotChooseTheResult() {
        String header = GUEST + ";moves e2e4 d7d5 a2a3;coins tails";
        assertThat(after(header, "@move,d5e4~h5 @toss,heads @press").record().tosses())
                .isEmpty();
        View tails = after(header, "@declare,Pawn,d5-e4 @press @move,d5e4~h5");
        assertThat(String.valueOf(tails.proposal())).isEqualTo("d5e4~h5");
        assertThat(after(GUEST + ";moves e2e4 d7d5;coins heads", "-e4 -d5 @press")
                        .record()
                        .tosses())
                .isEmpty();
    }

    @Test
    void aDrawTakesBothSidesAndTheBoardAnswersByItsButton() {
        View offered = after(GUEST, "-e2 +e4 @draw @draw @accept");
        assertThat(offered.record().ending()).isNull();
        assertThat(Script.lit(offered, Role.RIVAL)).isEqualTo("a1 a8 h1 h8");
        assertThat(after(GUEST, "-e2 +e4 @draw" + ACCEPT).record().ending())
                .isEqualTo(Ending.draw(Ending.Cause.AGREEMENT));
        assertThat(after(GUEST, "-e2 +e4 @draw ! ! _").record().ending()).isNotNull();
        assertThat(after(GUEST, "-e2 +e4 @draw _ ! ! _ @draw").remote().offer()).isNull();
        assertThat(after(GUEST, ":draw").record().ending()).isNull();
        assertThat(after(GUEST, ":draw -e2 +e4 @draw").record().ending()).isNotNull();
        assertThat(after(GUEST, ":draw -e2 +e4 @move,e5 -e7 +e5 @accept")
                        .record()
                        .ending())
                .isNull();
    }

    @ParameterizedTest
    @CsvSource({"e2e4 e7e5, 1", "e2e4 e7e5 g1f3, 1", "e2e4, 1"})
    void aTakeBackUndoesTheAskersLastMove(String played, int left) {
        assertThat(moves(after(GUEST + ";moves " + played, "@takeback"))).isEqualTo(Words.split(played));
        assertThat(moves(after(GUEST + ";moves " + played, "@takeback :accept")))
                .hasSize(left);
    }

    @Test
    void theSeatEndsWithTheGameAndNobodyElseCanSpeakForABoard() {
        assertThat(after(GUEST, ":name,black,Ada @resign,white @resign")
                        .record()
                        .ending()
                        .winner())
                .isEqualTo(Side.WHITE);
        View next = after(GUEST, ":name,black,Ada @resign :new");
        assertThat(next.record().seats()).isEqualTo(Seats.PEOPLE);
        assertThat(next.record().names()).isEqualTo(Names.NONE);
        assertThat(moves(after(GUEST, "@peer,enter,e2e4 :peer,enter,e2e4"))).isEmpty();
        assertThat(after("variant cat", ":set,opponent,black,board").record().seats())
                .isEqualTo(Seats.PEOPLE);
    }

    @Test
    void againstABoardAMoveIsOpenForAMomentAndThenFinal() {
        assertThat(after(BOARD, "-e2 +e3 -e3 +e4").record().game().moves()).containsExactly("e2e4");
        View late = after(BOARD, "-e2 +e3 3000 -e3 +e4");
        assertThat(moves(late)).containsExactly("e2e3");
        assertThat(late.remote().sealed()).isTrue();
        assertThat(Script.lit(late, Role.MISSING)).isEqualTo("e3");
        assertThat(moves(after(BOARD, "-e2 +e4 3000 -e4 +e2 3000 :takeback"))).containsExactly("e2e4");
    }

    @Test
    void aMateThatIsOnlyPassedOverEndsNothing() {
        String header = "variant classic;set opponent white board;moves f2f3 e7e5 g2g4";
        assertThat(after(header, "-d8 +h4 -h4 +g5 3000 wait").record().ending()).isNull();
        assertThat(after(header, "-d8 +h4 3000 wait").record().ending()).isNotNull();
    }

    @Test
    void neitherBoardTossesAloneOrTouchesTheClocks() {
        String header = BOARD + ";moves e2e4 d7d5;set clock 1+0;coins heads";
        View pressed = after(
                header,
                "-e4 -d5 ! +d5 +e4 :toss,heads :move,a2a3 -b2 +b3 :clocks,add,white,60 :resign,black 90000 wait");
        assertThat(String.valueOf(pressed.remote().tossing())).isEqualTo("e4d5");
        assertThat(pressed.record().tosses()).isEmpty();
        assertThat(moves(pressed)).hasSize(2);
        assertThat(pressed.record().ending()).isNull();
        assertThat(pressed.record().clocks().whiteMs()).isLessThan(60_000);
    }

    @Test
    void eachBoardJudgesOnlyItsOwnPlayersTime() {
        String header = BOARD + ";set clock 1+0";
        assertThat(after(header, "-e2 +e4 90000 wait").record().ending()).isNull();
        assertThat(after(header, "-e2 +e4 3000 @peer,propose,e7e5 90000 -e7 +e5")
                        .record()
                        .clocks()
                        .blackMs())
                .isGreaterThan(55_000);
        assertThat(after(header, "-e2 +e4 3000 @peer,propose,e7e5 -e7 +e5 90000 wait")
                        .record()
                        .ending())
                .isEqualTo(new Ending(Ending.Cause.TIME, Side.BLACK));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            guest | @move,d5e4 @press
            board | @peer,toss,heads,d5e4,both
            """)
    void makingTheOtherSidesWonCaptureCostsNoTime(String seat, String capture) {
        String header = "variant cat;set opponent black " + seat + ";set clock 1+0;moves e2e4 d7d5 a2a3;coins heads";
        View waited = after(header, "wait " + capture + " 90000 -e4 90000 -d5 +e4");
        assertThat(moves(waited)).hasSize(4);
        assertThat(waited.record().ending()).isNull();
        assertThat(after(header, "wait " + capture + " -e4 -d5 +e4 -b2 90000 wait")
                        .record()
                        .ending())
                .isEqualTo(new Ending(Ending.Cause.TIME, Side.BLACK));
    }

    @Test
    void noClockRunsWhileTheLinkIsInTrouble() {
        String trouble = "-e2 +e4 3000 @peer,propose,e7e5 -e7 +e5 @peer,trouble,gone 90000 ";
        String header = BOARD + ";set clock 1+0";
        assertThat(after(header, trouble + "wait").record().ending()).isNull();
        assertThat(after(header, trouble + "@peer,trouble 90000 wait").record().ending())
                .isNotNull();
    }

    @Test
    void aChallengeIsAcceptedWithNoScreen() {
        View view = after("variant classic", "@peer,challenge,entanglement,5+3,The,Attic" + ACCEPT);
        assertThat(view.record().game().variant()).isEqualTo(Variant.ENTANGLEMENT);
        assertThat(view.record().players().black()).isEqualTo("The Attic");
        assertThat(view.record().clocks().control()).hasToString("5+3");
    }

    @Test
    void theOperatorPausesTheClocksUntilTheNextMoveAndAddsTime() {
        String header = "variant classic;set clock 1+0";
        View paused = after(header, "-e2 +e4 :clocks,pause 90000 :clocks,add,black,120");
        assertThat(paused.record().clocks().blackMs()).isBetween(179_000L, 180_000L);
        assertThat(paused.alerts()).contains(View.Alert.PAUSED);
        assertThat(after(header, "-e2 +e4 :clocks,pause :clocks,resume 90000 wait")
                        .record()
                        .ending())
                .isNotNull();
        assertThat(after(header, "-e2 +e4 :clocks,pause -e7 +e5")
                        .record()
                        .clocks()
                        .running())
                .isEqualTo(Side.WHITE);
        assertThat(after(header, "-e2 +e4 :clocks,pause :resign").alerts()).isEmpty();
    }
}
