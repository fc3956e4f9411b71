package qboard.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import qboard.chess.Kind;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.testing.RandomGames;
import qboard.variant.GameState;
import qboard.variant.OpenState;
import qboard.variant.entanglement.EntangledState;

class TuningTest {
    @ParameterizedTest
    @EnumSource
    void theTunerSeesWhatTheSearchSees(Variant variant) {
        int[] weights = Weights.of(Game.start(variant).state()).pairs();
        for (Game game :
                RandomGames.play(Game.start(variant), 80, new Random(1)).steps()) {
            GameState state = game.state();
            Sample sample = new Sample(state, null, weights);
            sample.target = Score.of(
                    state instanceof EntangledState entangled
                            ? EntangledEvaluation.centipawns(entangled, new Tally(weights))
                            : new Appraisal(((OpenState) state).position(), new Tally(weights)).lead);

            // They differ by rounding, and a centipawn is 0.07 points at most.
            assertThat(new Fit(weights).error(List.of(sample))).isLessThan(0.1);
        }
    }

    @Test
    void selfPlayMendsASpoiltWeight() {
        int pawn = OpenTerms.MATERIAL.first() + Kind.PAWN.ordinal();
        int[] spoilt = Weights.CAT.pairs().clone();
        spoilt[pawn] = Tally.pair(-50, -50);
        SelfPlay play = new SelfPlay(spoilt, 100, 1);
        Fit fit = new Fit(spoilt);

        fit.train(
                IntStream.range(0, 60)
                        .mapToObj(game -> play.game(Variant.CAT))
                        .flatMap(List::stream)
                        .toList(),
                new Random(1));

        assertThat(Tally.ending(fit.pairs()[pawn])).isGreaterThan(-35);
    }
}
