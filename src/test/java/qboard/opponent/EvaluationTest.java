package qboard.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import qboard.chess.Fen;
import qboard.chess.Position;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.testing.RandomGames;
import qboard.text.Words;
import qboard.variant.cat.CatState;

class EvaluationTest {
    private static final List<CatState> CALM = IntStream.range(0, 60)
            .mapToObj(seed -> RandomGames.play(Game.start(Variant.CAT), 100, new Random(seed)))
            .flatMap(game -> game.steps().stream())
            .map(game -> (CatState) game.state())
            .filter(state -> !state.inCheck())
            .toList();

    private final Tally tally = new Tally(Weights.CAT.pairs());

    @ParameterizedTest
    @EnumSource
    void everyTermHasBeenTunedAndNoOther(Weights weights) throws IOException {
        Properties lines = new Properties();
        try (InputStream file = Weights.class.getResourceAsStream(weights.file())) {
            lines.load(file);
        }

        assertThat(lines.stringPropertyNames())
                .containsExactlyInAnyOrderElementsOf(
                        weights.terms().stream().map(Term::name).toList());
        assertThat(weights.terms())
                .allSatisfy(term ->
                        assertThat(Words.split(lines.getProperty(term.name()))).hasSize(term.size()));
    }

    @Test
    void aPairKeepsBothWeightsThroughSums() {
        int sum = 3 * Tally.pair(-700, 45) - Tally.pair(20, 900);

        assertThat(List.of(Tally.opening(sum), Tally.ending(sum))).containsExactly(-2120, -765);
    }

    @Test
    void blackIsJudgedAsWhiteWouldBe() {
        for (CatState state : CALM) {
            Appraisal real = new Appraisal(state.position(), tally);
            Appraisal mirrored = new Appraisal(mirrored(state.position()), tally);

            assertThat(mirrored.lead).as("%s", state).isEqualTo(real.lead);
            for (int from : Squares.each(state.tossingAttackers())) {
                assertThat(new Landings(mirrored, from ^ 56).centipawns())
                        .as("%s", state)
                        .isEqualTo(new Landings(real, from).centipawns());
            }
        }
    }

    @Test
    void theQuickLookForATeleportMateIsNeverWrongAndMissesFew() {
        int mates = 0;
        int seen = 0;
        for (CatState state : CALM) {
            for (int from : Squares.each(state.tossingAttackers())) {
                boolean mate = IntStream.of(Squares.each(state.teleports(from)))
                        .anyMatch(to -> new CatState(state.position().relocate(from, to)).mated());
                boolean found = new Landings(new Appraisal(state.position(), tally), from).canMate();
                assertThat(mate || !found).as("%s", state).isTrue();
                mates += mate ? 1 : 0;
                seen += found ? 1 : 0;
            }
        }
        assertThat(mates).isGreaterThan(50);
        assertThat(seen).isGreaterThan(mates * 9 / 10);
    }

    /** The colours change places. Castling and en passant are dropped, since the evaluation counts neither. */
    private static Position mirrored(Position position) {
        List<String> fields = Words.split(position.toString());
        List<String> ranks = new ArrayList<>(List.of(fields.get(0).split("/", -1)));
        Collections.reverse(ranks);
        StringBuilder board = new StringBuilder();
        String.join("/", ranks).chars().forEach(c -> board.append((char) (Character.isLetter(c) ? c ^ ' ' : c)));
        return Fen.parse(board + (fields.get(1).equals("w") ? " b" : " w") + " - - 0 1");
    }
}
