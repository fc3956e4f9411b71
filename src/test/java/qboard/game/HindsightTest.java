package qboard.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import qboard.chess.Squares;
import qboard.testing.RandomGames;
import qboard.variant.UncertainState;

class HindsightTest {
    @Test
    void aPromotedPieceWasAPawnBefore() {
        Game game = Game.start(Variant.ENTANGLEMENT).play("a2a4 h7h6 a4a5 h6h5 a5a6 h5h4 a6b7 h4h3 b7a8 g7g6 a8c7");

        assertThat(Hindsight.tokens(game).get(Squares.parse("a2"))).hasToString("a2=P>N");
        assertThat(Hindsight.tokens(game.previous().previous()).get(Squares.parse("a2")))
                .hasToString("a2=QP>QRBN");
    }

    @Test
    void aCapturedPieceStillSettles() {
        Game game = Game.start(Variant.ENTANGLEMENT).play("a2a5 a7a6 b2b5 a6a5");

        assertThat(Hindsight.tokens(game).get(Squares.parse("a2"))).hasToString("a2=QR");
        assertThat(Hindsight.tokens(game.play("b5c4")).get(Squares.parse("a2"))).hasToString("a2=R");
    }

    @ParameterizedTest
    @EnumSource(names = {"ENTANGLEMENT", "HAFT"})
    void hindsightOnlyNarrowsAndEndsWithWhatIsKnown(Variant variant) {
        for (int seed = 0; seed < 10; seed++) {
            Game game = RandomGames.play(Game.start(variant), 120, new Random(seed));
            UncertainState end = (UncertainState) game.state();
            for (Game step : game.steps()) {
                for (int square : Squares.each(step.state().occupied())) {
                    int then = step.state().identities(square);
                    int now = end.inHindsight(step.state(), square);

                    assertThat(now).isNotZero().isEqualTo(step.equals(game) ? then : now & then);
                }
            }
        }
    }
}
