package qboard.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.game.Computer;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.opponent.Opponent;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.testing.TableRig;

class ErrandsTest {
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
        CompletableFuture<Input> answer = new CompletableFuture<>();

        try (Errands errands = new Errands(TableRig.coin(""), broken, Runnable::run, answer::complete)) {
            errands.follow(referee.view(), 0);
            referee.accept(0, answer.orTimeout(30, TimeUnit.SECONDS).join());
        }

        assertThat(referee.view().proposal()).isNotNull();
    }
}
