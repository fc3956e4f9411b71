package qboard.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static qboard.game.Variant.CAT;
import static qboard.game.Variant.CLASSIC;
import static qboard.game.Variant.ENTANGLEMENT;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import qboard.chess.Side;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.store.GameOutline;
import qboard.testing.RandomGames;
import qboard.text.Json;
import qboard.text.Sha256;
import qboard.variant.Ply;

class ValuationTest {
    /** The sums hold at any depth, so random games are searched only a little. */
    private static final int FEW_NODES = 300;

    private static JsonNode review(Variant variant, @Nullable String fen, String moves) {
        return checked(Game.start(variant, fen).play(moves), Valuation.NODES);
    }

    private static JsonNode last(Variant variant, @Nullable String fen, String moves) {
        JsonNode plies = review(variant, fen, moves).get("plies");
        return plies.get(plies.size() - 1);
    }

    /** A review, held to all that is true of every one. Sums are compared exactly. */
    private static JsonNode checked(Game game, int nodes) {
        JsonNode review = ReviewJson.of(Valuation.of(game, nodes, () -> {}, done -> {}), () -> {});
        double score = number(review, "start");
        assertThat(review.get("plies")).hasSize(game.length());
        for (Game after : game.steps()) {
            JsonNode ply = review.get("plies").get(after.length() - 1);
            Game before = after.previous();
            Ply played = after.lastPly().orElseThrow();
            double change = (number(ply, "score") - score) * (before.state().toMove() == Side.WHITE ? 1 : -1);
            score = number(ply, "score");
            String best = ply.get("best").asText();

            assertThat(ply.get("move").asText()).isEqualTo(played.toString());
            assertThat(number(ply, "luck") - number(ply, "loss") - change)
                    .as("%s", ply)
                    .isZero();
            assertThat(score).isBetween(0.0, 1.0);
            assertThat(number(ply, "loss")).isBetween(0.0, best.equals(played.toString()) ? 0.0 : 1.5);
            assertThat(before.playOne(best).lastPly().orElseThrow()).hasToString(best);
            if (played.attempted().filter(before.state()::needsToss).isEmpty()) {
                assertThat(number(ply, "luck")).isZero();
            }
        }
        JsonNode white = review.at("/totals/white");
        JsonNode black = review.at("/totals/black");
        assertThat(number(white, "luck") - number(white, "loss") - number(black, "luck") + number(black, "loss"))
                .isEqualTo(score - number(review, "start"));
        return review;
    }

    private static double number(JsonNode json, String key) {
        return json.required(key).asDouble();
    }

    @ParameterizedTest
    @EnumSource
    void lossesAndLuckAddUpToTheChangeInTheScore(Variant variant) {
        for (int seed = 0; seed < (variant.hasTosses() ? 4 : 2); seed++) {
            checked(RandomGames.play(Game.start(variant), 41 + seed, new Random(seed)), FEW_NODES);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aGameWithNoMoveIsAboutEven(Variant variant) {
        assertThat(number(review(variant, null, ""), "start")).isBetween(0.45, 0.55);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            # Mates, one of them by the fiftieth move; stalemate, dead material, repetition and fifty moves.
            CLASSIC, ,                                  f3 e5 g4 Qh4,                     0
            CAT,     6k1/5ppp/8/8/8/8/8/R5K1 w - - 99 80, Ra8,                            1
            CLASSIC, 7k/8/5K2/8/8/8/8/6Q1 w - - 0 1,    Qg6,                              0.5
            CAT,     7k/8/8/8/8/8/1r6/K7 w - - 0 1,     Kxb2,                             0.5
            CLASSIC, 7k/8/8/8/8/8/8/KQ6 w - - 0 1,      Qb2 Kg8 Qb1 Kh8 Qb2 Kg8 Qb1 Kh8,  0.5
            CLASSIC, 7k/8/8/8/8/8/8/KQ6 w - - 99 80,    Qb3,                              0.5
            """)
    void theRulesDecideTheLastScore(Variant variant, @Nullable String fen, String moves, double score) {
        assertThat(number(last(variant, fen, moves), "score")).isEqualTo(score);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            CLASSIC, e4 e5 Bc4 Nc6 Qh5 Nf6 a3, h5f7, missed-mate, 0.5
            CAT,     f3 e5 g4 a6,              d8h4, missed-mate, 0.3
            CLASSIC, e4 e5 Qh5 Nf6 a3,         h5e5, blunder,     0.3
            CLASSIC, e4 e5 Nf3 Qg5 a3,         f3g5, blunder,     0.3
            # Only heads would win the queen, so less is lost.
            CAT,     e4 e5 Nf3 Qg5 a3,         f3g5, mistake,     0.1
            """)
    void aBlunderIsALargeLossWithTheRightBetterMove(
            Variant variant, String moves, String best, String grade, double leastLoss) {
        JsonNode ply = last(variant, null, moves);

        assertThat(ply.get("best").asText()).isEqualTo(best);
        assertThat(ply.get("grade").asText()).isEqualTo(grade);
        assertThat(number(ply, "loss")).isGreaterThanOrEqualTo(leastLoss);
    }

    @Test
    void aMissedMateIsNamedThoughTheGameStaysWon() {
        JsonNode review = review(CLASSIC, "7k/8/6K1/8/8/8/8/R7 w - - 0 1", "Rb1 Kg8 Rb8");

        assertThat(review.at("/plies/0/best").asText()).isEqualTo("a1a8");
        assertThat(number(review.at("/plies/0"), "loss")).isZero();
        assertThat(review.get("worst")).hasToString("[1]");
    }

    @Test
    void aShuffleThatAllowsOneRepetitionThrowsNothingAway() {
        assertThat(review(CLASSIC, "7k/6pp/8/8/8/8/6PP/1Q4K1 w - - 0 1", "Qc2 Kg8 Qb1 h6")
                        .at("/plies/2/loss")
                        .asDouble())
                .isLessThan(0.05);
    }

    @Test
    void aCaptureCostsTheSameWhicheverWayTheCoinFalls() {
        String fen = "6k1/5ppp/8/3q4/4P3/8/5PPP/6K1 w - - 0 1";
        JsonNode heads = last(CAT, fen, "e4d5");
        JsonNode tails = last(CAT, fen, "e4d5~a2");

        assertThat(number(heads, "loss")).isZero();
        assertThat(number(heads, "luck")).isGreaterThan(0.2);
        assertThat(number(tails.get("toss"), "choiceLoss")).isZero();
        assertThat(number(tails, "luck")).isLessThan(-0.2);
    }

    @Test
    void aBadLandingIsALossAndNoBadLuck() {
        String before = "e4 e5 Nf3 f6 Nxe5 g5 Qg4 Nc6 ";
        JsonNode mate = last(CAT, null, before + "g4g5~f7");
        JsonNode astray = last(CAT, null, before + "g4g5~a6");

        assertThat(number(mate.get("toss"), "landingLoss")).isZero();
        assertThat(number(astray, "luck")).isPositive().isCloseTo(number(mate, "luck"), within(0.02));
        assertThat(number(astray.get("toss"), "landingLoss")).isGreaterThan(0.3);
        assertThat(astray.at("/toss/bestLanding").asText()).isEqualTo("f7");
        assertThat(astray.get("grade").asText()).isEqualTo("missed-mate");
    }

    @Test
    void aBlockIsLuckAndAForfeitIsALoss() {
        // The pinned bishop has no square between its king and the queen.
        JsonNode blocked = last(CAT, "7k/7p/8/8/8/2q5/1B5P/K7 w - - 0 1", "b2c3~");
        JsonNode forfeit = last(CAT, null, "f3 e5 g4 --");

        assertThat(number(blocked, "luck")).isLessThan(-0.1);
        assertThat(blocked.at("/toss/bestLanding").isNull()).isTrue();
        assertThat(number(forfeit, "loss")).isGreaterThan(0.3);
        assertThat(forfeit.get("best").asText()).isEqualTo("d8h4");
    }

    @Test
    void aCaptureInCheckIsNoToss() {
        JsonNode ply = last(CAT, "7k/8/8/8/8/8/1q5P/K7 w - - 0 1", "Kxb2");

        assertThat(ply.has("toss")).isFalse();
        assertThat(number(ply, "loss")).isZero();
    }

    @Test
    void aCaptureThatWouldPromoteIsValuedWithItsBestPromotion() {
        JsonNode tails = last(CAT, "1r5k/P6p/8/8/8/8/8/K7 w - - 0 1", "a7b8~a2");

        assertThat(number(tails.get("toss"), "heads")).isGreaterThan(0.85);
    }

    @Test
    void showingOnesQueenWhereItCanBeTakenIsABlunder() {
        // The piece from a2 has moved straight and diagonally, so it is the queen.
        JsonNode ply = last(ENTANGLEMENT, null, "a2a4 h7h6 a4c6");

        assertThat(ply.get("grade").asText()).isEqualTo("blunder");
        assertThat(number(ply, "loss")).isGreaterThan(0.3);
    }

    @Test
    void worldsAndSettlingFollowTheWorkedExample() {
        JsonNode review = review(ENTANGLEMENT, null, "a2a5 h7h4 b2b5 g7g4 c2c5 h8h7 a5b4");

        assertThat(review.get("startWorlds").asText()).isEqualTo("3569751808623000");
        assertThat(review.at("/plies/4/worlds").asText()).isEqualTo("100800834750");
        assertThat(review.at("/plies/4/settled")).isEmpty();
        assertThat(review.at("/plies/6/settled").valueStream())
                .map(piece -> piece.get("square").asText() + piece.get("kinds").asText())
                .containsExactly("b4Q", "b5R", "c5R");
        assertThat(review.at("/identities/a2").asText()).isEqualTo("Q");
        assertThat(review.at("/plies/2/identity").asText()).isEqualTo("R");
    }

    @Test
    void aLongerGameGetsNoMoreNodesInAll() {
        Game longer = Game.start(CLASSIC, "k7/p7/P7/8/8/8/8/K7 w - - 0 1").play("Kb1 Kb8 Ka1 Ka8 ".repeat(500));

        assertThat(Valuation.nodesFor(longer) * longer.length())
                .isLessThanOrEqualTo(Valuation.nodesFor(longer.upTo(120)) * 120);
        checked(longer, Valuation.nodesFor(longer));
        assertThatThrownBy(() -> new Reviews(null)
                        .of(new GameOutline(1, CAT, null, Collections.nCopies(3_001, "--"), false), done -> {}))
                .hasMessageContaining("3,001 plies, and a review takes 3,000 at most");
    }

    @Test
    void aReviewIsTheSameEverywhereUntilTheVersionIsRaised() {
        String all = Stream.of(Variant.values())
                .map(variant -> RandomGames.play(Game.start(variant), 8, new Random(1)))
                .map(game -> Json.write(new Reviews(null).of(Samples.outline(game), done -> {})))
                .collect(Collectors.joining());

        assertThat(Reviews.VERSION + " " + Sha256.of(all).substring(0, 16))
                .as("if the search has changed, raise Reviews.VERSION, or stale reviews will be given out")
                .isEqualTo("2 c46e99e14980707e");
    }
}
