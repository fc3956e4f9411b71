package qboard.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import qboard.game.Variant;
import qboard.store.GameOutline;
import qboard.store.UnreadableGame;
import qboard.testing.Await;
import qboard.testing.Script;

class ReviewerTest {
    private static final GameOutline FIRST = Samples.outline(Variant.CLASSIC, null, "e4");
    private static final GameOutline SECOND = Samples.outline(Variant.CLASSIC, null, "d4");

    private final AtomicLong nowMs = new AtomicLong();
    private final Reviews reviews = new Reviews(null);
    private final Reviewer reviewer = new Reviewer(reviews, this::giveWay, nowMs::get);
    private volatile boolean held;
    private volatile boolean searching;

    private void giveWay() {
        searching = true;
        while (held) {
            LockSupport.parkNanos(1_000_000);
        }
    }

    @AfterEach
    void close() {
        held = false;
        reviewer.close();
    }

    private void finish(GameOutline game, boolean spectator) {
        held = false;
        Await.until("the review", () -> reviewer.ask(game, spectator) instanceof Reviewer.Ready);
    }

    @Test
    void oneRunsAtATimeAndAllWhoWantItShareIt() {
        held = true;

        assertThat(reviewer.ask(FIRST, true)).isEqualTo(new Reviewer.Working(0));
        assertThat(reviewer.ask(SECOND, true)).isEqualTo(new Reviewer.Waiting());
        assertThat(reviewer.ask(FIRST, false)).isEqualTo(new Reviewer.Working(0));
        assertThat(reviewer.ask(SECOND, false)).isEqualTo(new Reviewer.Waiting());
        finish(FIRST, true);
        assertThat(reviews.find(SECOND)).isEmpty();
    }

    @Test
    void someoneWithControlDisplacesASpectator() {
        held = true;
        reviewer.ask(FIRST, true);

        assertThat(reviewer.ask(SECOND, false)).isEqualTo(new Reviewer.Working(0));
        finish(SECOND, false);
        assertThat(reviews.find(FIRST)).isEmpty();
    }

    @Test
    void spectatorsWhoHaveUsedTheirTimeGetOnlyWhatIsKept() {
        held = true;
        reviewer.ask(FIRST, true);
        Await.until("the search", () -> searching);
        nowMs.addAndGet(2 * Allowance.BURST_MS);
        finish(FIRST, true);

        assertThat(reviewer.ask(SECOND, true)).isEqualTo(new Reviewer.Resting());
        finish(SECOND, false);
        assertThat(reviewer.ask(SECOND, true)).isInstanceOf(Reviewer.Ready.class);
        nowMs.addAndGet(Allowance.ONE_PART_IN * Allowance.BURST_MS);
        finish(FIRST.upTo(0), true);
    }

    @Test
    void spectatorsWhoNeverStopGetATenthOfTheTime() {
        Allowance allowance = new Allowance();
        long dayMs = 24 * 3_600_000;
        long workedMs = 0;
        for (long now = 0; now < dayMs; now += 5_000) {
            if (allowance.permits(now)) {
                allowance.charge(now, now + 5_000);
                workedMs += 5_000;
            }
        }

        assertThat(workedMs).isBetween(dayMs / 10, dayMs / 10 + Allowance.BURST_MS + 5_000);
    }

    @Test
    void aGameThatCannotBeReadIsReportedAndHoldsNothingUp() {
        GameOutline spoilt = new GameOutline(3, Variant.CAT, null, List.of("e2e5"), false);

        assertThatThrownBy(() -> finish(spoilt, false))
                .isInstanceOf(UnreadableGame.class)
                .hasMessageContaining("game 3");
        finish(FIRST, true);
    }

    @Test
    void itGivesWayToTheComputerButNotToSomeoneElsewhere() {
        assertThat(List.of("white 5", "black 5", "white guest"))
                .map(seats ->
                        Script.replay("variant cat\nset opponent " + seats).view())
                .map(ReviewFeature::computerThinks)
                .containsExactly(true, false, false);
    }
}
