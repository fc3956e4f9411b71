package qboard.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.testing.RandomGames;
import qboard.text.InputException;

class GameRecordTest {
    private static final Game GAME = Game.start(Variant.CAT).play("e4 d5");
    private static final Move CAPTURE = new Move(Squares.parse("e4"), Squares.parse("d5"));
    private static final Toss TAILS = Toss.of(GAME, CAPTURE, false, "die");

    private static GameRecord with(Game game, List<Toss> tosses, Clocks clocks) {
        return new GameRecord(0, game, null, tosses, null, clocks, null);
    }

    @Test
    void aTossBelongsToItsMovesAndItsTwoSquares() {
        List<Toss> tosses = List.of(TAILS);
        assertThat(Toss.find(tosses, Game.start(Variant.CAT).play("e2e4 d7d5"), CAPTURE))
                .contains(TAILS);
        assertThat(Toss.find(tosses, GAME, new Move(CAPTURE.from(), CAPTURE.to(), Kind.ROOK)))
                .contains(TAILS);
        assertThat(Toss.find(tosses, GAME, new Move(CAPTURE.to(), CAPTURE.from())))
                .isEmpty();
        assertThat(Toss.find(tosses, GAME.play("Nf3 Nf6 Ng1 Ng8"), CAPTURE)).isEmpty();
    }

    @Test
    void findsTheTossBehindAPly() {
        Game game = GAME.play("exd5~a3 --");
        GameRecord record = with(game, List.of(TAILS), null);
        assertThat(record.tossBehind(game.previous())).contains(TAILS);
        assertThat(List.of(game, GAME, game.upTo(0)))
                .allMatch(other -> record.tossBehind(other).isEmpty());
    }

    @Test
    void findsTheTossesOfAllPliesAsItFindsEach() {
        Game game = RandomGames.play(Game.start(Variant.CAT), 200, new Random(1));
        List<Toss> tosses = new ArrayList<>(List.of(TAILS));
        game.steps()
                .forEach(step -> step.previous().state().legalMoves().stream()
                        .filter(step.previous().state()::needsToss)
                        .forEach(capture -> tosses.add(Toss.of(step.previous(), capture, true, "system"))));
        GameRecord record = with(game, tosses, null);
        Map<Integer, Toss> byPly = record.tossesByPly();

        assertThat(byPly).hasSizeBetween(10, tosses.size() - 10);
        assertThat(game.steps())
                .allMatch(step -> record.tossBehind(step).equals(Optional.ofNullable(byPly.get(step.length()))));
    }

    @Test
    void isStoredWithItsClocksStopped() {
        TimeControl control = TimeControl.parse("1");
        GameRecord running = with(GAME, List.of(), Clocks.fresh(control).run(Side.WHITE, 1_000));
        assertThat(running.at(4_000).clocks()).isEqualTo(Clocks.stopped(control, 57_000, 60_000));
        assertThat(running.at(4_000).samePlayAs(running)).isTrue();
        assertThat(GameRecord.of(GAME).at(4_000)).isEqualTo(GameRecord.of(GAME));
    }

    @Test
    void anyChangeButTheTimeIsOtherPlay() {
        List<GameRecord> changed = List.of(
                new GameRecord(1, GAME, null, List.of(), null, null, null),
                GameRecord.of(GAME.previous()),
                new GameRecord(0, GAME, CAPTURE, List.of(), null, null, null),
                with(GAME, List.of(TAILS), null),
                new GameRecord(0, GAME, null, List.of(), Ending.draw(Ending.Cause.AGREEMENT), null, null),
                new GameRecord(0, GAME, null, List.of(), null, null, new Computer(Side.BLACK, 1)));
        assertThat(changed).noneMatch(GameRecord.of(GAME)::samePlayAs);
    }

    @Test
    void theComputerIsASideAndALevel() {
        assertThat(Computer.parse(" Black  3"))
                .isEqualTo(new Computer(Side.BLACK, 3))
                .hasToString("black 3");
        for (String bad : List.of("black", "black 0", "black 6", "red 3")) {
            assertThatThrownBy(() -> Computer.parse(bad)).isInstanceOf(InputException.class);
        }
    }
}
