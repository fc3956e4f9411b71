package qboard.referee;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.chess.Side;
import qboard.game.Game;
import qboard.lights.Role;
import qboard.testing.Script;
import qboard.trace.Replay;
import qboard.variant.OpenState;

/** Words and hands together, and words as people really type them. */
class WhatWasMeantTest {
    /** The pawn on e4 and the knight on c3 both attack d5. */
    private static final String TWO_ATTACKERS = "variant cat;moves e2e4 d7d5 b1c3 a7a6";

    private static final String DECLARE = " :declare,Pawn,e4-d5 ";
    private static final String PROMOTING = "fen 1n5r/P7/7k/8/8/8/8/K7 w - - 0 1;set opponent black 1";

    private static View view(String header, String events) {
        return Script.play(header, events).view();
    }

    private static String played(String header, String events) {
        Game game = view(header, events).record().game();
        int before = view(header, "").record().game().length();
        return String.join(" ", game.moves().subList(before, game.length()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-g1", "-c3", "-c3 -d5", "-c3 -d5 +d5", "-g1 -a6"})
    void aTypedDeclarationOutranksWhatWasInHandBeforeIt(String inHand) {
        View declared = view(TWO_ATTACKERS, inHand + DECLARE);
        View tossed = view(TWO_ATTACKERS + ";coins tails", inHand + DECLARE + "!");
        String home = inHand.substring(1, 3);

        assertThat(declared.prompt().text()).contains("Pawn e4-d5", "Put the white knight on " + home);
        assertThat(tossed.owed()).hasToString("e4d5");
        assertThat(Script.lit(tossed, Role.MISSING)).contains(home);
    }

    @Test
    void onlyTheAttackerTeleports() {
        String header = TWO_ATTACKERS + ";coins tails";

        assertThat(played(header, "-g1" + DECLARE + "! +h4")).isEmpty();
        assertThat(played(header, "-g1" + DECLARE + "! +h4 -e4 2000 wait")).isEmpty();
        assertThat(played(header, "-g1" + DECLARE + "! +g1 -e4 +h4")).isEqualTo("e4d5~h4");
    }

    @Test
    void handsThatDeclareAfterTheWordsOutrankThem() {
        assertThat(view(TWO_ATTACKERS, DECLARE + "-c3 -d5").declared()).hasToString("c3d5");
        assertThat(view(TWO_ATTACKERS, "-c3" + DECLARE + "+c3 -c3 -d5").declared())
                .hasToString("c3d5");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-h2 +h3 -h3 +h2",
                "-h2 +h3 :takeback",
                ":move,h2h3 :takeback",
                ":resign :takeback",
                ":declare,Pawn,h2-h5 :takeback",
                ":set,opponent,white,1 :set,opponent,off"
            })
    void anAbandonedDeclarationStaysAbandoned(String events) {
        View view = view(TWO_ATTACKERS, DECLARE + events);

        assertThat(view.shown().length()).isEqualTo(4);
        assertThat(view.declared()).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            :declare,Knight,c3-e6 :declare,Knight,c3-e6       | --
            :declare,Knight,f3-e5 :declare,Knight,f3-e5       | --
            :declare,Pawn,d5-d4 :declare,Pawn,d5-d4           | --
            :declare,Knight,c3-e6 :declare,Knight,c3-d5       | --
            :declare,Pawn,e4-d5 ! :declare,Pawn,e4-d5         | e4d5
            :declare,Knight,c3-e6 :declare,Knight,b8-b5       | -- --
            :declare,Knight,c3-e6 :declare,Knight,f6-e4       | -- --
            :declare,Pawn,d5-e4                               | --
            :declare,Knight,c3-e6 :move,h6 :declare,Knight,c3-e6 | -- h7h6 --
            :declare,Knight,c3-e6 :takeback :declare,Knight,c3-e6 | --
            """)
    void oneSidesWordsNeverForfeitTheOthersTurn(String events, String plies) {
        assertThat(played(TWO_ATTACKERS + ";coins heads", events)).isEqualTo(plies);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            classic      | e2 e4          | e2e4
            cat          | E2 - E4        | e2e4
            entanglement | e2 e4          | e2e4
            haft         | e2 to e4       | e2e4
            entanglement | e2–e4          | e2e4
            classic      | e2 -> e4       | e2e4
            classic      | e2, e4.        | e2e4
            classic      | 1. e4          | e2e4
            classic      | N f3           | g1f3
            classic      | knight to f3   | g1f3
            classic      | Knight g1-f3   | g1f3
            classic      | pawn e4        | e2e4
            classic      | b2 b4          | b2b4
            classic      | B2 B4          | b2b4
            classic;fen 1n4k1/P7/8/3pP3/8/8/8/4K2R w K d6 0 9 | a7 a8 n        | a7a8n
            classic;fen 1n4k1/P7/8/3pP3/8/8/8/4K2R w K d6 0 9 | a7 x b8 = R+   | a7b8r
            classic;fen 1n4k1/P7/8/3pP3/8/8/8/4K2R w K d6 0 9 | a8 (knight)    | a7a8n
            classic;fen 1n4k1/P7/8/3pP3/8/8/8/4K2R w K d6 0 9 | exd6 e.p.      | e5d6
            classic;fen 1n4k1/P7/8/3pP3/8/8/8/4K2R w K d6 0 9 | e takes d6     | e5d6
            classic;fen 1n4k1/P7/8/3pP3/8/8/8/4K2R w K d6 0 9 | 9. O - O       | e1g1
            classic      | e2 e5          | ''
            classic      | bishop f3      | ''
            classic      | e4 e5 Nf3      | ''
            """)
    void movesAreReadAsPeopleTypeThem(String variant, String typed, String ply) {
        String trace = Script.trace("variant " + variant, "") + "100 command move " + typed;

        assertThat(String.join(" ", Script.replay(trace).view().shown().moves()))
                .isEqualTo(ply);
    }

    @ParameterizedTest
    @CsvSource({
        "e5, true",
        "E5, true",
        "~e5, true",
        "e4 e5, true",
        "e4d5 e5, true",
        "e4d5~e5, true",
        "exd5 ~ e5, true",
        "pawn to e5, true",
        "e8, false",
        "d5, false",
        "e4d5, false",
        "Ne5, false",
        "e2 e5, false"
    })
    void anOwedTeleportNeedsOnlyItsLanding(String typed, boolean lands) {
        String owed = "variant cat\nmoves e2e4 d7d5\nowed e4d5\ntossed tails e4d5 system | e2e4 d7d5\n";
        View atTheBoard = Script.replay(owed + "100 command move " + typed).view();
        View guests = Script.replay(owed + "set opponent white guest\n100 from white move " + typed)
                .view();

        assertThat(atTheBoard.shown().lastPly().orElseThrow()).hasToString(lands ? "e4d5~e5" : "d7d5");
        assertThat(String.valueOf(guests.proposal())).isEqualTo(lands ? "e4d5~e5" : "null");
    }

    @ParameterizedTest
    @CsvSource({"classic, -a7 +a8", "cat, -a7 +a8", "cat, -a7 -b8 ! 3000 +b8", "cat, ':move,a8=Q -a7 +a8'"})
    void theComputerWaitsWhileAPromotionIsChosen(String variant, String promoting) {
        String header = "variant " + variant + ";coins heads;" + PROMOTING;
        View asked = view(header, promoting);

        assertThat(asked.wish()).isEqualTo(Wish.NOTHING);
        assertThat(asked.prompt().topic()).isEqualTo(Prompt.Topic.PROMOTION);
        assertThat(played(header, promoting + " 3000 ! 3000 ! 3000 !")).endsWith("8n");
        assertThat(view(header, promoting + " ! 3000 wait").wish())
                .isInstanceOfSatisfying(
                        Wish.Choice.class,
                        reply -> assertThat(reply.game().moves().get(0)).endsWith("8r"));
    }

    @Test
    void theComputerIsNotChargedForThatWait() {
        Replay.Outcome outcome = Script.play("variant classic;set clock 1+0;" + PROMOTING, "-a7 +a8 ! !");

        assertThat(outcome.view().record().clocks().leftMs(Side.BLACK, outcome.atMs()))
                .isEqualTo(60_000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            :move,a8=N                                    | a7a8n
            -a7 +a8 :move,a8=N                            | a7a8n
            -a7 +a8 5000 computer,h8h7 :move,a7a8r        | a7a8r
            :move,axb8=N !                                | a7b8n
            :move,axb8=N -a7 -b8 !                        | a7b8n
            """)
    void aTypedPromotionNamesItsPieceBeforeOrAfterThePawnMoves(String events, String ply) {
        assertThat(played("variant cat;coins heads;" + PROMOTING, events)).isEqualTo(ply);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            heads | +d5 -h7 +h6                     | true
            heads | +d5 -h7 +h6 :takeback           | true
            tails | +d5 +h4 -h4 +h5                 | true
            heads | +d5 :takeback                   | false
            tails | :takeback                       | false
            tails | +d5 +h4 :takeback               | false
            heads | :takeback :move,h3              | false
            """)
    void aTossIsShownOnlyWhileItIsPartOfTheGame(String side, String events, boolean shown) {
        assertThat(view(TWO_ATTACKERS + ";coins " + side, "-e4 -d5 ! " + events).flip() != null)
                .isEqualTo(shown);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cat", "classic"})
    void aSetUpPositionKeepsItsEnPassantSquareAndItsCounters(String variant) {
        String fen = "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 23";
        Game game = view("variant haft", ":new," + variant + "," + fen.replace(' ', ','))
                .record()
                .game();

        assertThat(game.fen()).contains(fen);
        assertThat(((OpenState) game.play("dxe3").state()).position()).hasToString("4k3/8/8/8/8/4p3/8/4K3 w - - 0 24");
    }

    /** With both pawns in the air, a landing on e5 is White's move or Black's second thought. */
    @ParameterizedTest
    @CsvSource({
        "-e4 -e6 +e6 +e5, e4e5",
        "-e4 -e6 +e5 +e6, e4e5",
        "-e6 -e4 +e5 +e6, e4e5",
        "-e4 +e4 -e6 +e5, e7e5",
        "-e4 -e6 +e5 +e4, e7e5"
    })
    void thePieceThatGoesBackDecidesWhoseLandingItWas(String events, String last) {
        View view = view("variant classic", "-e2 +e4 -e7 +e6 " + events + " 4000 wait");

        assertThat(view.shown().lastPly().orElseThrow()).hasToString(last);
    }

    @Test
    void untilThenTheBoardKeepsTheAnnouncedMoveAndAsks() {
        View view = view("variant classic", "-e2 +e4 -e7 +e6 -e4 -e6 +e5 4000 wait");

        assertThat(view.shown().moves()).containsExactly("e2e4", "e7e6", "e4e5");
        assertThat(view.prompt().text()).endsWith("Recorded e6 for Black's move 1. If it was e5, press the button.");
    }
}
