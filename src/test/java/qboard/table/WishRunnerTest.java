package qboard.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockito.Answers;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.MoveSource;
import qboard.game.Seat;
import qboard.game.Seats;
import qboard.game.Variant;
import qboard.lights.Role;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.testing.Script;
import qboard.testing.TableRig;
import qboard.variant.Ply;

/** A move source that lets the players down. */
class WishRunnerTest {
    private final BlockingQueue<Runnable> loop = new LinkedBlockingQueue<>();
    private final Referee referee = new Referee(
            Referee.fresh(Game.start(Variant.CAT), Settings.DEFAULT.with("opponent white 1")), Settings.DEFAULT);
    private final MoveSource source = mock(MoveSource.class, Answers.CALLS_REAL_METHODS);
    private final Ply opening = Game.start(Variant.CAT).state().read("e2e4");
    private WishRunner runner;

    @BeforeEach
    void seatTheSource() {
        when(source.name()).thenReturn(Seat.COMPUTER);
        runner = new WishRunner(
                TableRig.coin(""), List.of(source), loop::add, (wish, answer) -> referee.accept(0, answer));
    }

    @AfterEach
    void close() {
        runner.close();
    }

    private void turn(long nowMs) throws InterruptedException {
        runner.follow(referee.view(), nowMs);
        loop.poll(30, TimeUnit.SECONDS).run();
    }

    private void isReportedAndAskedAgainAtAPress(String why) throws InterruptedException {
        assertThat(referee.view().prompt().text()).startsWith("The opponent gave no move: " + why + ". Press");
        assertThat(Script.lit(referee.view(), Role.RIVAL)).isEqualTo("a1 h1");
        assertThat(referee.view().wish()).isEqualTo(Wish.NOTHING);

        referee.accept(1_000, new Input.Button(true));
        referee.accept(1_100, new Input.Button(false));
        while (referee.view().proposal() == null) {
            assertThat(referee.view().alerts()).isEmpty();
            turn(0);
        }

        assertThat(referee.view().proposal()).isEqualTo(opening);
    }

    @Test
    void itDies() throws Exception {
        when(source.choose(any()))
                .thenThrow(new MoveSource.Failure("the engine has ended"))
                .thenReturn(opening);
        turn(0);
        isReportedAndAskedAgainAtAPress("the engine has ended");
    }

    @Test
    void itIsBroken() throws Exception {
        when(source.choose(any())).thenThrow(new NoClassDefFoundError()).thenReturn(opening);
        turn(0);
        isReportedAndAskedAgainAtAPress("NoClassDefFoundError");
    }

    @Test
    void itHasGoneSinceTheGameWasStored() throws Exception {
        Settings gone = Settings.DEFAULT.with(Setting.SEATS, Seats.stored("white crafty"));
        Referee resumed = new Referee(Referee.fresh(Game.start(Variant.CAT), gone), Settings.DEFAULT);

        try (WishRunner without = new WishRunner(
                TableRig.coin(""), List.of(), Runnable::run, (wish, answer) -> resumed.accept(0, answer))) {
            without.follow(resumed.view(), 0);
        }

        assertThat(resumed.view().prompt().text()).startsWith("The opponent gave no move: 'crafty' is not installed.");
    }

    @Test
    void itCheats() throws Exception {
        when(source.choose(any()))
                .thenReturn(new Ply.Played(new Move(Squares.parse("e2"), Squares.parse("e5"))), opening);
        turn(0);
        isReportedAndAskedAgainAtAPress("it chose e2e5, which is not legal");
    }

    @Test
    void itHangs() throws Exception {
        CountDownLatch thinking = new CountDownLatch(1);
        when(source.choose(any()))
                .thenAnswer(call -> {
                    thinking.countDown();
                    Thread.sleep(Long.MAX_VALUE);
                    return opening;
                })
                .thenReturn(opening);
        runner.follow(referee.view(), 0);
        assertThat(thinking.await(30, TimeUnit.SECONDS)).isTrue();
        runner.follow(referee.view(), runner.nextDeadlineMs() - 1);
        assertThat(loop).isEmpty();

        runner.follow(referee.view(), runner.nextDeadlineMs());
        while (referee.view().alerts().isEmpty()) {
            loop.poll(30, TimeUnit.SECONDS).run();
        }

        isReportedAndAskedAgainAtAPress("it did not answer in time");
    }

    @Test
    void aPersonMayTakeItsSeat() {
        View view = Script.replay(
                        "variant cat\nset opponent white 1\n100 no-move it is #1 no more\n200 command set opponent off\n300 -e2\n400 +e4")
                .view();

        assertThat(view.record().game().moves()).containsExactly("e2e4");
        assertThat(view.alerts()).isEmpty();
    }
}
