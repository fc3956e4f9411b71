package qboard.demo;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import qboard.lights.Role;
import qboard.referee.Input;
import qboard.referee.Show;
import qboard.text.TextReader;

/** The coach's words where the sensors see only part of a move, and the closing's where a scene goes astray. */
class CoachTest {
    private static final String CASTLES = "variant classic\nfen r3k3/7p/8/8/8/8/7P/4K2R w Kq - 0 1\n";
    private static final Input TAILS = new Input.Tossed(false, "noise");

    private static Booth scene(String lines) {
        return Booth.playing(Script.read("mine", TextReader.of("mine", "version 2\ntitle Mine\n" + lines)));
    }

    private static Booth bypassing(String square, Booth booth) {
        assertThat(booth.command("demo bypass " + square)).isEmpty();
        return booth;
    }

    @Test
    void castlingIsLedOnHalfwayThrough() {
        Booth booth = scene(CASTLES + "try e1g1 Castle\nreply e8c8\ntry h2h3 Go on");

        assertThat(booth.move("e1g1").pass(5_000).instruction())
                .isEqualTo("Finish castling: the king on g1, the rook on f1");
        assertThat(booth.hands("-h1").pass(1_500).instruction()).doesNotContain("back", "off");
        assertThat(booth.hands("+f1").pass(500).instruction()).isEqualTo("Move for the computer: e8 to c8");
        assertThat(booth.move("a8d8").pass(2_000).instruction()).startsWith("Finish castling: the king on c8");
        assertThat(booth.move("e8c8").view().shown().moves()).containsExactly("e1g1", "e8c8");
    }

    @Test
    void soIsEnPassant() {
        Booth booth = scene("variant classic\nfen 4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1\ntry e5d6 Take it");

        assertThat(booth.move("e5d6").pass(2_000).instruction()).isEqualTo("En passant: take the pawn off d5");
        assertThat(booth.hands("-d5").pass(500).instruction()).isEqualTo("You did it!");
    }

    @Test
    void aLandingOnABypassedSquareAsksForAPress() {
        Booth booth = bypassing("f3", Booth.playing("collapse"));
        assertThat(booth.hands("-f2").instruction()).isEqualTo("Put it on a lit square. For f3, press the button too.");
        assertThat(booth.hands("+f2 -g1").instruction()).isEqualTo("Put it on f3. Then press the button.");

        assertThat(booth.press().view().shown().moves()).containsExactly("g1f3");
    }

    @Test
    void soDoTheComputersMoveAndATeleport() {
        Booth booth = bypassing("h6", scene(CASTLES + "try h2h3 Go\nreply h7h6\ntry h3h4 Go on"));
        assertThat(booth.move("h2h3").hands("-h7").instruction())
                .isEqualTo("Move for the computer: h7 to h6. Then press the button.");
        assertThat(booth.press().view().shown().moves()).endsWith("h7h6");

        booth = bypassing("h5", Booth.playing("first-toss")).coins(TAILS);
        assertThat(booth.hands("-d3").press().instruction()).endsWith("For h5, press the button too.");
        assertThat(booth.press().view().shown().moves()).containsExactly("d3d6~h5");
    }

    @Test
    void aPieceOnABypassedSquareIsShownItsWholeMove() {
        Booth booth = bypassing("b5", Booth.playing("linked-pair"));
        assertThat(booth.instruction()).as("its lift is passed over").contains("h8 to h7");

        booth = bypassing("h2", scene(CASTLES + "try h2h4 Go"));
        assertThat(booth.lit(Role.SUGGESTED)).containsExactly("h2", "h4");
        assertThat(booth.hands("+h4").pass(500).phase()).isEqualTo(Show.Phase.FINALE);

        booth = bypassing("a1", scene("variant classic\nfen 4k3/8/8/p7/8/8/8/R3K3 w - - 0 1\ntry a1a5 Take it"));
        assertThat(booth.instruction()).isEqualTo("Play a1 to a5. Then press the button.");
        assertThat(booth.hands("-a5").instruction()).isEqualTo("Once you have played a1 to a5, press the button");
        assertThat(booth.hands("+a5").pass(4_000).phase()).isEqualTo(Show.Phase.PLAY);
        assertThat(booth.press().phase()).isEqualTo(Show.Phase.FINALE);
    }

    @Test
    void aBlockedTeleportIsNotCalledOne() {
        Booth booth = scene("variant cat\nfen 4k3/8/8/8/8/4r3/4R3/4K3 w - - 0 1\ngoal toss")
                .coins(TAILS);

        assertThat(booth.hands("-e2 -e3").detail()).endsWith("Tails leaves you where you are.");
        assertThat(booth.press().hands("+e2 +e3").instruction()).isEqualTo("Tails! There is nowhere to teleport to");
    }

    @Test
    void kingsInTheCentreAreNoMate() {
        Booth booth = Booth.playing("teleport-mate")
                .hands("-g6 -h8 +e4 +d5")
                .pass(4_000)
                .press();

        assertThat(requireNonNull(booth.view().record().ending()).winner()).isNotNull();
        assertThat(booth.instruction()).doesNotContainIgnoringCase("mate");
        assertThat(booth.detail()).startsWith("No mate this time.");
    }

    @Test
    void oneKnightIsNotBoth() {
        Booth booth = Booth.playing("collapse").move("b1c3");

        assertThat(booth.instruction()).isEqualTo("Well played!");
        assertThat(booth.detail()).startsWith("Only a knight");
    }
}
