package qboard.opponent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.variant.Ply;
import qboard.variant.entanglement.EntangledState;

/** Searches are stopped by counting their looks at the cancel flag, so no result depends on the machine's speed. */
class OpponentTest {
    private static final long NO_LIMIT = Long.MAX_VALUE;
    private static final int TOP = Opponent.LEVELS;

    private final Opponent opponent = new Opponent(1);

    private static BooleanSupplier after(int looks) {
        AtomicInteger count = new AtomicInteger();
        return () -> count.incrementAndGet() >= looks;
    }

    private String best(Game game) {
        return opponent.choose(game, TOP, NO_LIMIT, after(1000)).toString();
    }

    private Game turn(Game game, int level, Random coin, int looks) {
        Move move = opponent.choose(game, level, NO_LIMIT, after(looks));
        assertThat(game.state().legalMoves()).contains(move);
        if (!game.state().needsToss(move) || coin.nextBoolean()) {
            return game.play(new Ply.Played(move));
        }
        int landing = opponent.chooseTeleport(game, move, level, NO_LIMIT, after(looks));
        return game.play(move.withoutPromotion() + "~" + (landing == Squares.NONE ? "" : Squares.name(landing)));
    }

    @ParameterizedTest
    @EnumSource
    void theTopLevelBeatsTheLowestWithLegalMoves(Variant variant) {
        Random coin = new Random(2);
        for (Side strong : Side.values()) {
            Game game = Game.start(variant);
            while (game.ending().isEmpty()) {
                game = turn(game, game.state().toMove() == strong ? TOP : 1, coin, 40);
            }
            assertThat(game.ending().orElseThrow().winner()).isEqualTo(strong);
        }
    }

    @ParameterizedTest
    @EnumSource
    void stopsAtTheFirstSightOfACancel(Variant variant) {
        Game game = Game.start(variant);
        AtomicInteger looks = new AtomicInteger();
        Move move = opponent.choose(game, TOP, NO_LIMIT, () -> looks.incrementAndGet() > 0);
        assertThat(looks).hasValue(1);
        assertThat(game.state().legalMoves()).contains(move);
    }

    @ParameterizedTest
    @EnumSource
    void answersWithNoTimeAtEveryLevel(Variant variant) {
        Game game = Game.start(variant);
        for (int level = 1; level <= TOP; level++) {
            assertThat(game.state().legalMoves()).contains(opponent.choose(game, level, 0, () -> false));
        }
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            CLASSIC, 8/8/8/4k3/8/8/8/R3K3 w - - 0 1
            CLASSIC, 8/8/8/4k3/8/8/8/3QK3 w - - 0 1
            CAT,     8/8/8/4k3/8/8/8/R3K3 w - - 0 1
            CAT,     8/8/8/4k3/8/8/PP6/4K3 w - - 0 1
            """)
    void matesALoneKing(Variant variant, String fen) {
        Random coin = new Random(1);
        Game game = Game.start(variant, fen);
        while (game.ending().isEmpty()) {
            game = turn(game, TOP, coin, 400);
        }
        assertThat(game.ending().orElseThrow().winner()).isEqualTo(Side.WHITE);
    }

    @Test
    void findsAMateInTwo() {
        assertThat(best(Game.start(Variant.CLASSIC, "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1")))
                .isEqualTo("a1a6");
    }

    @Test
    void triesALosingCaptureForTheSakeOfATeleportMate() {
        String fen = "6rk/6pp/1q6/2p5/1p6/3N4/6PP/7K w - - 0 1";
        Game game = Game.start(Variant.CAT, fen);
        Move attempt = opponent.choose(game, TOP, NO_LIMIT, after(1000));
        assertThat(attempt.toString()).isIn("d3c5", "d3b4");
        assertThat(best(Game.start(Variant.CLASSIC, fen))).isNotEqualTo("d3c5");
    }

    @Test
    void teleportsToMate() {
        Game game = Game.start(Variant.CAT, "6rk/6pp/8/2p5/8/3N4/6PP/7K w - - 0 1");
        Move attempt = new Move(Squares.parse("d3"), Squares.parse("c5"));
        assertThat(opponent.chooseTeleport(game, attempt, TOP, NO_LIMIT, after(1000)))
                .isEqualTo(Squares.parse("f7"));
    }

    @Test
    void parriesATeleportMate() {
        Game game = Game.start(Variant.CAT, "6rk/6pp/8/1pp5/8/3N4/6PP/6K1 b - - 0 1");
        Game next = game.play(best(game));
        long knight = next.state().tossingAttackers() & Squares.bit(Squares.parse("d3"));
        assertThat(knight == 0 || !next.play("d3c5~f7").state().legalMoves().isEmpty())
                .isTrue();
    }

    @Test
    void aBlockedTeleportHasNoLanding() {
        Game game = Game.start(Variant.CAT, "7k/8/8/8/8/2b5/1B6/K7 w - - 0 1");
        Move attempt = new Move(Squares.parse("b2"), Squares.parse("c3"));
        assertThat(opponent.chooseTeleport(game, attempt, TOP, 0, () -> false)).isEqualTo(Squares.NONE);
    }

    @Test
    void takesARepetitionWhenLost() {
        Game game = Game.start(Variant.CLASSIC, "1n4k1/8/8/8/8/8/2Q5/K5R1 b - - 0 1")
                .play("g8f8 g1h1 b8a6 a1b1 a6b8 b1a1 b8a6 a1b1 a6b8 b1a1");
        assertThat(best(game)).isEqualTo("b8a6");
    }

    @Test
    void valuesItsOpenOptions() {
        Game start = Game.start(Variant.ENTANGLEMENT);
        assertThat(leadOfBlack(start.play("e2e3"))).isLessThan(leadOfBlack(start.play("e2f4")));
    }

    private static int leadOfBlack(Game game) {
        return EntangledEvaluation.centipawns((EntangledState) game.state(), new Tally(Weights.ENTANGLEMENT.pairs()));
    }

    @Test
    void refusesAFinishedGameAndAnUnknownLevel() {
        Game mated = Game.start(Variant.CLASSIC).play("f3 e5 g4 Qh4");
        assertThatIllegalArgumentException().isThrownBy(() -> opponent.choose(mated, 1, 0, () -> false));
        assertThatIllegalArgumentException().isThrownBy(() -> opponent.choose(mated.previous(), 6, 0, () -> false));
    }
}
