package qboard.referee;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.chess.Side;
import qboard.game.Computer;
import qboard.game.GameRecord;
import qboard.testing.Script;
import qboard.text.TextReader;
import qboard.trace.Replay;
import qboard.trace.Trace;

/** What is stored of each game, as play and settings go on after it. */
class KeptResultTest {
    private static final String FOOLS_MATE = "variant classic;moves f2f3 e7e5 g2g4";
    private static final String REPEATING = ";moves e2e4 d7d5 g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1";

    /** The last record of each game, as a store would have them. */
    private static List<GameRecord> games(String header, String events) {
        Map<Integer, GameRecord> games = new TreeMap<>();
        Replay.run(
                Trace.read(TextReader.of("t", Script.trace(header, events))),
                (atMs, view) -> games.put(view.record().serial(), view.record().at(atMs)));
        return List.copyOf(games.values());
    }

    private static String summary(GameRecord record) {
        List<String> moves = record.game().moves();
        return (moves.isEmpty() ? "" : moves.get(moves.size() - 1) + " ")
                + (record.ending() == null ? "*" : record.ending().result());
    }

    private static List<String> summaries(String header, String events) {
        return games(header, events).stream().map(KeptResultTest::summary).toList();
    }

    @Test
    void settingsChosenAfterAResultAreForTheNextGame() {
        List<GameRecord> games = games(FOOLS_MATE, "-d8 +h4 :set,opponent,black,5 :set,clock,5+3 :new");

        assertThat(games.get(0).computer()).isNull();
        assertThat(games.get(0).clocks()).isNull();
        assertThat(games.get(1).computer()).isEqualTo(new Computer(Side.BLACK, 5));
        assertThat(games.get(1).clocks().control()).hasToString("5+3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-h4 +d8 -d7 +d5", ":takeback -h4 +d8 -d7 +d5"})
    void anotherMoveInPlaceOfTheMateIsTheSameGameOnlyForTenSeconds(String another) {
        assertThat(summaries(FOOLS_MATE, "-d8 +h4 4000 " + another)).containsExactly("d7d5 *");
        assertThat(summaries(FOOLS_MATE, "-d8 +h4 60000 " + another)).containsExactly("d8h4 0-1", "d7d5 *");
    }

    @Test
    void aPieceThatOnlyPassedOverTheMatingSquareLeavesNoResult() {
        assertThat(summaries(FOOLS_MATE, "-d8 +h4 -h4 +g5 60000 -a2 +a3")).containsExactly("a2a3 *");
    }

    @Test
    void aMatingPieceThatIsSlidHomeLaterChangesNothing() {
        assertThat(summaries(FOOLS_MATE, "-d8 +h4 4000 -h4 +g5 -g5 +f6 -f6 +d8"))
                .containsExactly("d8h4 0-1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"3000 -c6 +b8 -c4 +f1 -f6 +g8", "3000 -a7 +a6 -a2 +a3", "15000 -e8 +e7"})
    void movesAfterAMateDoNotTurnItIntoAnotherCapture(String after) {
        assertThat(summaries("variant classic;moves e2e4 e7e5 f1c4 b8c6 d1h5 g8f6", "-h5 -f7 +f7 " + after))
                .containsExactly("h5f7 1-0");
    }

    @Test
    void aStoredResultIsKeptFromTheStart() {
        assertThat(summaries(FOOLS_MATE + " d8h4", ":takeback")).containsExactly("d8h4 0-1", "g2g4 *");
    }

    @Test
    void playAfterAResignationIsACopy() {
        assertThat(summaries("variant classic;moves e2e4", ":resign -e7 +e5")).containsExactly("e2e4 1-0");
        assertThat(summaries("variant classic;moves e2e4", ":resign -e7 +e5 -g1 +f3"))
                .containsExactly("e2e4 1-0", "g1f3 *");
    }

    @Test
    void aCopyKeepsItsTosses() {
        List<GameRecord> games = games(
                "variant cat;moves e2e4 d7d5;coins tails heads",
                "-e4 ! +a4 :draw 20000 :takeback :takeback -a4 +e4 -e4 ! +b4");

        assertThat(games).map(KeptResultTest::summary).containsExactly("e4d5~a4 1/2-1/2", "e4d5~b4 *");
        assertThat(games.get(1).tosses()).isEqualTo(games.get(0).tosses());
    }

    @Test
    void anUnclaimedDrawGoesOnOnceBothHavePlayedOn() {
        String header = "variant classic" + REPEATING;

        assertThat(summaries(header, "-f6 +g8 -d2 +d4")).containsExactly("f6g8 1/2-1/2");
        assertThat(summaries(header, "-f6 +g8 -d2 +d4 -e7 +e6")).containsExactly("e7e6 *");
        assertThat(summaries(header, "-f6 +g8 -d2 +d4 60000 -e7 +e6")).containsExactly("f6g8 1/2-1/2", "e7e6 *");
    }

    @Test
    void aTossPlaysOnPastAnUnclaimedDraw() {
        assertThat(summaries("variant cat;coins heads" + REPEATING, "-f6 +g8 -e4 -d5 ! +d5"))
                .containsExactly("e4d5 *");
    }

    @Test
    void theFiftyMoveRuleEndsAGameOnlyOnce() {
        assertThat(summaries(
                        "variant classic;fen 8/8/4k3/r7/R7/4K3/8/8 w - - 99 80",
                        "-a4 +b4 -a5 +b5 -b4 +c4 60000 -b5 +c5 60000 -c4 +d4"))
                .containsExactly("c4d4 *");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-f3 +g1 -c6 +b8 -e4 +e2 -e5 +e7",
                "-c6 +b8 -f3 +g1 -e4 -e5 +e2 +e7",
                "-e4 -e5 -f3 -c6 +e2 +e7 +g1 +b8"
            })
    void aLiveGameIsFiledWithoutThePiecesGoingHome(String tidying) {
        assertThat(summaries("variant classic", "-e2 +e4 -e7 +e5 -g1 +f3 -b8 +c6 " + tidying + " !"))
                .containsExactly("b8c6 *", "*");
    }

    @Test
    void aClockThatIsSetInMidGameWaitsForTheNext() {
        String header = "variant classic;set clock 1+0";
        List<GameRecord> games = games(header, "-e2 +e4 10300 :set,clock,5+3 1000 :new");

        assertThat(games.get(0).clocks().control()).hasToString("1+0");
        assertThat(games.get(0).clocks().blackMs()).isLessThanOrEqualTo(50_000);
        assertThat(games.get(1).clocks().control()).hasToString("5+3");
        assertThat(Script.play(header, "-e2 +e4 :set,clock,5+3").view().prompt().text())
                .endsWith("The new clock is for the next game.");
    }

    @Test
    void theMenuAsksBeforeItRestartsTheClocks() {
        String header = "variant classic;set clock 1+0";
        String fivePlusThree = "-e2 +e4 _ ! ! ! ! ! ! ! _ ! ! _ ! ! ! _";

        assertThat(games(header, fivePlusThree + " _").get(0).clocks().control())
                .hasToString("1+0");
        assertThat(games(header, fivePlusThree + " ! _").get(0).clocks().whiteMs())
                .isEqualTo(300_000);
    }

    @ParameterizedTest
    @ValueSource(strings = {":takeback", "-e4 +e2"})
    void aTakeBackGivesTheComputerItsTimeBack(String takeBack) {
        GameRecord game = games("variant classic;set clock 1+0;set opponent black 5", "-e2 +e4 2000 " + takeBack)
                .get(0);

        assertThat(game.game().length()).isZero();
        assertThat(game.clocks().blackMs()).isEqualTo(60_000);
    }
}
