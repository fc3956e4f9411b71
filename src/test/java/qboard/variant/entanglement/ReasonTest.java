package qboard.variant.entanglement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import qboard.chess.Attacks;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.testing.RandomGames;
import qboard.variant.GameState;
import qboard.variant.Ply;

class ReasonTest {
    private static final Pattern ONE_ATTACKER =
            Pattern.compile("it had been left under attack by the token now on (..)\\.$");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            HAFT         | e2e4                     | e4 | QUEEN  | START | 0 | it could not start as a queen
            ENTANGLEMENT | a2a5 h7h4 a5a6           | a6 | KING   | MOVE  | 1 | It played 1. a2a5, which a king cannot
            ENTANGLEMENT | a2a5 h7h4                | h4 | PAWN   | MOVE  | 2 | It played 1... h7h4, which a pawn cannot
            ENTANGLEMENT | a2a5 h7h4 b2b5 g7g4 c2c5 | e1 | ROOK   | ARMY  | 5 | since 3. c2c5, White's other pieces
            ENTANGLEMENT | a2a5 h7h4 b2b5 g7g4 c2c5 | a7 | KING   | CHECK | 1 | Since 1. a2a5, it could be a king only if it had been left under attack by the token now on a5.
            ENTANGLEMENT | a2a5 h7h4 b2b5 g7g4 c2c5 d7b5 | b7 | KING | CHECK | 3 | left under attack by the token that was captured on b5.
            HAFT | a2a4 h7h6 a4a5 h6h5 a5a6 h5h4 a6b7 h4h3 b7a8 | a8 | PAWN | PROMOTION | 9 | With 5. b7a8 it reached
            """)
    void namesTheSimplestCauseAndItsMove(
            Variant variant, String moves, String square, Kind kind, Reason.Cause cause, int ply, String words) {
        EntangledState state = (EntangledState) Game.start(variant).play(moves).state();
        Reason reason = Reason.why(state, Squares.parse(square), kind);
        assertThat(reason.cause()).isEqualTo(cause);
        assertThat(reason.ply()).isEqualTo(ply);
        assertThat(reason.text()).contains(words);
    }

    @ParameterizedTest
    @EnumSource(names = {"ENTANGLEMENT", "HAFT"})
    void everyIdentityThatIsGoneWentAtThePlyNamed(Variant variant) {
        Random random = new Random(1);
        for (int i = 0; i < 10; i++) {
            Game game = RandomGames.play(Game.start(variant), 20 + 10 * i, random);
            EntangledState now = (EntangledState) game.state();
            for (int square : Squares.each(now.occupied())) {
                for (Kind kind : Kind.each(Kind.ANY & ~now.identities(square))) {
                    int ply = Reason.why(now, square, kind).ply();
                    assertThat(couldBe(game, ply, square, kind)).isFalse();
                    assertThat(couldBe(game, Math.max(0, ply - 1), square, kind))
                            .isEqualTo(ply > 0);
                }
            }
        }
    }

    @Test
    void theAttackerThatIsNamedHasHadTheSquareInItsReach() {
        Random random = new Random(2);
        int named = 0;
        for (int i = 0; i < 10; i++) {
            Game game = RandomGames.play(Game.start(Variant.ENTANGLEMENT), 10 + 4 * i, random);
            EntangledState now = (EntangledState) game.state();
            for (int square : Squares.each(now.occupied())) {
                Matcher one = ONE_ATTACKER.matcher(
                        Kind.KING.in(now.identities(square))
                                ? ""
                                : Reason.why(now, square, Kind.KING).text());
                if (one.find()) {
                    named++;
                    assertThat(leftAttacked(game, square, Squares.parse(one.group(1))))
                            .as("%s in %s", one.group(), game.moves())
                            .isTrue();
                }
            }
        }
        assertThat(named).isGreaterThan(20);
    }

    @Test
    void aTokenThatWouldHaveGivenAnUnansweredCheckIsItselfTheAttacker() {
        Random random = new Random(3);
        int found = 0;
        for (int i = 0; i < 10; i++) {
            Game game = RandomGames.play(Game.start(Variant.ENTANGLEMENT), 80, random);
            EntangledState now = (EntangledState) game.state();
            for (int square : Squares.each(now.occupied())) {
                long enemies = now.pieces(now.placement.sideOn(square).other());
                for (Kind kind : Kind.each(Kind.ANY & ~now.identities(square))) {
                    if (now.whyNot(square, kind).key().equals("reason.attacking")) {
                        found++;
                        assertThat(Arrays.stream(Squares.each(enemies)))
                                .filteredOn(enemy -> Kind.KING.in(now.identities(enemy)))
                                .allMatch(king -> leftAttacked(game, king, square));
                    }
                }
            }
        }
        assertThat(found).isPositive();
    }

    /** Whether a turn of one token's side has ended with it where the other could have taken it, as some piece. */
    private static boolean leftAttacked(Game now, int target, int attacker) {
        Side side = Squares.has(now.state().pieces(Side.WHITE), target) ? Side.WHITE : Side.BLACK;
        return IntStream.rangeClosed(0, now.length()).anyMatch(ply -> {
            GameState then = now.upTo(ply).state();
            int from = earlier(now, ply, attacker);
            long reach = Attacks.of(Kind.QUEEN, side.other(), from, then.occupied()) | Attacks.knight(from);
            return then.toMove() != side && Squares.has(reach, earlier(now, ply, target));
        });
    }

    private static boolean couldBe(Game now, int ply, int square, Kind kind) {
        return kind.in(now.upTo(ply).state().identities(earlier(now, ply, square)));
    }

    /** Follows the piece that is now on a square back to an earlier ply. */
    private static int earlier(Game now, int ply, int square) {
        int then = square;
        for (Game game = now; game.length() > ply; game = game.previous()) {
            Move move = game.lastPly().flatMap(Ply::attempted).orElseThrow();
            then = move.to() == then ? move.from() : then;
        }
        return then;
    }
}
