package qboard.demo;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import qboard.lights.Role;
import qboard.referee.Input;
import qboard.referee.Show;
import qboard.text.TextReader;

/** How a scene with a solution is played. */
class SolvingTest {
    /** Rxa8 mates on heads, and by a landing on the last rank on tails. Rxh5 does neither. */
    private static final String MATE = """
            fen n6k/8/6K1/R6p/8/8/8/8 w - - 0 1
            goal mate
            turns 1
            solution a5a8
            closing Either way!
            """;

    private static Booth puzzle(String lines) {
        String head = "version 2\ntitle Puzzle\nabout Find it\n" + (lines.contains("variant") ? "" : "variant cat\n");
        return Booth.playing(Script.read("puzzle", TextReader.of("puzzle", head + lines)));
    }

    @Test
    void aHintShowsThePieceAndThenTheMove() {
        Booth booth = puzzle(MATE);
        assertThat(booth.instruction()).isEqualTo("Find it");
        assertThat(booth.hands("-a5").lit(Role.SUGGESTED)).isEmpty();
        assertThat(booth.hands("+a5").lit(Role.SUGGESTED)).isEmpty();

        assertThat(booth.press().lit(Role.SUGGESTED)).containsExactly("a5");
        assertThat(booth.hands("-a5").lit(Role.SUGGESTED)).isEmpty();
        assertThat(booth.hands("+a5").command("hint")).isEmpty();
        assertThat(booth.lit(Role.SUGGESTED)).containsExactly("a5", "a8");
    }

    @Test
    void anotherCaptureDrawsNoTossAndIsLedBack() {
        Booth booth = puzzle(MATE).hands("-a5 -h5").press();

        assertThat(booth.view().record().tosses()).isEmpty();
        assertThat(booth.detail()).isEqualTo("Good try, but that is not the one.");
        assertThat(booth.lit(Role.MISSING)).containsExactly("a5", "h5");
        assertThat(booth.hands("+a5 +h5").instruction()).isEqualTo("Find it");

        booth.command("declare rook a5-h5");
        assertThat(booth.press().view().declared()).isNull();
        assertThat(booth.show().tosses()).isEmpty();
    }

    @Test
    void anotherMoveIsTakenBackEvenIfItEndsTheGame() {
        Booth booth = puzzle("variant classic\nfen 7k/8/6K1/8/8/8/8/R7 w - - 0 1\nsolution a1a7")
                .move("a1a8");

        assertThat(booth.view().record().ending()).isNull();
        assertThat(booth.instruction()).isEqualTo("Put that piece back on a1");
        assertThat(booth.move("a8a1").move("a1a7").instruction()).isEqualTo("Solved!");
    }

    @Test
    void theVictimOfAWrongCaptureIsAskedBack() {
        Booth booth = puzzle("variant entanglement\nsolution g1f3")
                .hands("-e2 -e7 +e7")
                .pass(500);

        assertThat(booth.lit(Role.MISSING)).containsExactly("e2", "e7");
        assertThat(booth.hands("-e7 +e2 +e7").pass(500).instruction()).isEqualTo("Find it");
    }

    @Test
    void theMatingLandingsAreNotGivenAway() {
        Booth booth = puzzle(MATE).coins(new Input.Tossed(false, "noise"));
        booth.hands("-a5 -a8").press().hands("+a8");
        assertThat(booth.lit(Role.SUGGESTED)).isEmpty();

        assertThat(booth.press().lit(Role.SUGGESTED)).containsExactly("b8", "c8", "d8", "e8", "f8");
        assertThat(booth.hands("+d8").pass(500).detail()).isEqualTo("Either way!");
    }

    @Test
    void aLandingThatDoesNotMateEndsItUnsolved() {
        Booth booth = puzzle(MATE).coins(new Input.Tossed(false, "noise"));
        booth.hands("-a5 -a8").press().hands("+a8 +b1").pass(500);

        assertThat(booth.phase()).isEqualTo(Show.Phase.FINALE);
        assertThat(booth.instruction()).isEqualTo("Not this time");
        assertThat(booth.detail()).isEqualTo("White's rook teleports to b1.");
    }

    @Test
    void playGoesOnToTheMateWithHintsOnlyIfAsked() {
        Booth booth = puzzle("variant classic\nfen 7k/8/5K2/8/8/8/8/R7 w - - 0 1\ngoal mate\nturns 2\nsolution f6g6");
        booth.press().move("f6g6").move("h8g8");
        assertThat(booth.lit(Role.SUGGESTED)).isEmpty();

        assertThat(booth.press().press().instruction()).isEqualTo("Play a1 to a8");
        assertThat(booth.move("a1a8").instruction()).isEqualTo("Checkmate! You win!");
    }
}
