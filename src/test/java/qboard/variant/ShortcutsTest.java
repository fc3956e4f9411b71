package qboard.variant;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.testing.RandomGames;

/** What a state answers quickly must be what the long way gives. */
class ShortcutsTest {
    /** Played anew, so that no state has listed its moves yet. */
    private static List<GameState> states(Variant variant) {
        return IntStream.range(0, 6)
                .mapToObj(seed -> RandomGames.play(Game.start(variant), 200, new Random(seed)))
                .flatMap(game -> Game.start(variant).play(String.join(" ", game.moves())).steps().stream())
                .map(Game::state)
                .toList();
    }

    @ParameterizedTest
    @EnumSource
    void theMovesOfSomePiecesAreThoseInTheWholeList(Variant variant) {
        Random random = new Random(1);
        for (GameState state : states(variant)) {
            assertThat(state.canMove()).isEqualTo(!state.legalMoves().isEmpty());
            for (long squares : List.of(random.nextLong(), random.nextLong(), 0L)) {
                assertThat(state.legalMovesFrom(squares))
                        .isEqualTo(state.legalMoves().stream()
                                .filter(move -> Squares.has(squares, move.from()))
                                .toList());
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"ENTANGLEMENT", "HAFT"})
    void aMoveSettlesItsPieceAsPlayingItWould(Variant variant) {
        for (GameState state : states(variant)) {
            for (Move move : state.legalMoves()) {
                int kinds = state.after(new Ply.Played(move)).identities(move.to());
                assertThat(state.kindAfter(move)).isEqualTo(Kind.only(kinds));
            }
        }
    }
}
