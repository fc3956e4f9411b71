package qboard.opponent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.game.Computer;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.MoveSource;
import qboard.game.Variant;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.referee.Wish;
import qboard.variant.Ply;

class ComputerMovesTest {
    @ParameterizedTest
    @CsvSource({"false, false", "false, true", "true, false", "true, true"})
    void theComputerMovesThoughItsSearchFails(boolean teleports, boolean overflows) {
        Opponent broken = mock(Opponent.class, call -> {
            if (overflows) {
                throw new StackOverflowError();
            }
            throw new IllegalStateException("a fault in the search");
        });
        Game game = Game.start(Variant.CAT).play("e2e4 d7d5");
        Referee referee = new Referee(
                new GameRecord(
                        0,
                        game,
                        teleports ? game.owed("e4d5") : null,
                        List.of(),
                        null,
                        null,
                        Computer.parse("white 5")),
                Settings.DEFAULT);
        Wish.Choice wish = (Wish.Choice) referee.view().wish();

        Ply ply = new ComputerMoves(broken).choose(new MoveSource.Turn(wish.game(), wish.owed(), wish.level(), 2_000));
        referee.accept(0, new Input.Choice(ply.toString()));

        assertThat(referee.view().proposal()).isNotNull();
    }
}
