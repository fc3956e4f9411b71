package qboard.hands;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import qboard.game.Variant;
import qboard.testing.SloppyHands;

/** The figures in docs/hands.md come from here, with {@code -Dgames=1000}. */
class SloppyHandsTest {
    /** Of each variant. */
    private static final int GAMES = Integer.getInteger("games", 50);

    private static final int FIRST = Integer.getInteger("first", 0);
    private static final int PLIES = 60;

    private record Outcome(boolean exact, boolean silentlyWrong, boolean asked, String story) {}

    private interface Play {
        LongFunction<Trial> in(Variant variant);
    }

    private static List<Outcome> play(String players, Play play) {
        List<Outcome> outcomes = List.of(Variant.values()).stream()
                .flatMap(variant -> LongStream.range(FIRST, FIRST + GAMES)
                        .parallel()
                        .mapToObj(number -> {
                            Trial trial = play.in(variant).apply(number * 7919 + 1);
                            String story = trial.exact() ? "" : variant.id() + " " + number + ": " + trial;
                            return new Outcome(trial.exact(), trial.silentlyWrong(), trial.questions() > 0, story);
                        })
                        .toList()
                        .stream())
                .toList();
        System.out.printf(
                "%s: %d of %d games exact, %d wrong with no question, a question in %d%n",
                players,
                count(outcomes, Outcome::exact),
                outcomes.size(),
                count(outcomes, Outcome::silentlyWrong),
                count(outcomes, Outcome::asked));
        return outcomes;
    }

    private static long count(List<Outcome> outcomes, Predicate<Outcome> which) {
        return outcomes.stream().filter(which).count();
    }

    @Test
    void sloppyPlayersWhoAnswerGetTheGameThatTheyMeant() {
        List<Outcome> outcomes =
                play("sloppy, answering", variant -> seed -> new Trial(new SloppyHands(variant, PLIES, seed), true));

        assertThat(outcomes).noneMatch(Outcome::silentlyWrong);
        assertThat(outcomes).filteredOn(outcome -> !outcome.exact).hasSizeLessThanOrEqualTo(outcomes.size() / 200);
    }

    @Test
    void sloppyPlayersWhoNeverAnswerMostlyDoToo() {
        List<Outcome> outcomes =
                play("sloppy, ignoring", variant -> seed -> new Trial(new SloppyHands(variant, PLIES, seed), false));

        assertThat(outcomes).filteredOn(outcome -> !outcome.exact).hasSizeLessThanOrEqualTo(outcomes.size() / 25);
    }

    @Test
    void cleanPlayIsExactAndNeverAskedAbout() {
        assertThat(play("clean", variant -> seed -> new Trial(SloppyHands.clean(variant, PLIES, seed), false)))
                .allMatch(outcome -> outcome.exact && !outcome.asked);
    }
}
