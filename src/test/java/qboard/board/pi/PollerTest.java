package qboard.board.pi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.board.BoardEvent;
import qboard.text.InputException;

class PollerTest {
    private final List<BoardEvent> events = new ArrayList<>();
    private long nowMs;
    private int opened;
    private boolean pushExpected;

    /** Five expanders on a 100 kHz bus take under 5 ms to scan. */
    @ParameterizedTest
    @CsvSource({"0, 0", "1, 0", "0, 5", "1, 5"})
    void aLiftOf40MsNeverMeasuresLess(long atRest, int scanMs) {
        for (int phase = 0; phase < 2 * Poller.IDLE_MS; phase++) {
            long liftMs = 500L + phase;
            run(
                    1_000,
                    () -> inputs(() -> {
                        boolean lifted = nowMs >= liftMs && nowMs < liftMs + 40;
                        nowMs += scanMs;
                        return lifted ? atRest ^ 1 : atRest;
                    }));

            assertThat(events).hasSize(4);
            assertThat(events.get(3).atMs() - events.get(2).atMs()).isBetween(40L, 42L + Poller.IDLE_MS + 3L * scanMs);
        }
    }

    @Test
    void aShortPushIsSeenLongAfterItsAttackerWasLifted() {
        pushExpected = true;
        for (int phase = 0; phase < Poller.IDLE_MS; phase++) {
            long pushMs = 20_000L + phase;
            run(21_000, () -> inputs(() -> nowMs < 500 ? 3 : nowMs >= pushMs && nowMs < pushMs + 11 ? 0 : 2));

            assertThat(events).hasSize(5);
            assertThat(events.get(4).atMs() - events.get(3).atMs()).isBetween(11L, 13L);
        }
    }

    @Test
    void aPieceThatStaysOffTheBoardDoesNotKeepTheScanFast() {
        try (Poller poller = new Poller(() -> inputs(() -> nowMs == 0 ? 1 : 0), () -> nowMs, events::add)) {
            assertThat(poller.poll(true)).isEqualTo(Poller.IDLE_MS);
            nowMs = 10;
            assertThat(poller.poll(true)).isEqualTo(1);
            nowMs += Poller.PIECE_UP_FOR_MS - 1;
            assertThat(poller.poll(true)).isEqualTo(1);
            assertThat(poller.poll(false)).isEqualTo(Poller.IDLE_MS);
            nowMs++;
            assertThat(poller.poll(true)).isEqualTo(Poller.IDLE_MS);
        }
    }

    @Test
    void anAbsentBoardIsReportedOnceAndTriedAgainSlowly() {
        run(6_500, () -> {
            opened++;
            if (nowMs < 5_000) {
                throw new InputException("no bus; enable it");
            }
            return inputs(() -> 7);
        });

        assertThat(opened).isEqualTo(4);
        assertThat(events)
                .containsExactly(
                        new BoardEvent.Link(0, false, "no bus; enable it"),
                        new BoardEvent.Link(6_000, true, ""),
                        new BoardEvent.Snapshot(6_000, 7));
    }

    private void run(long untilMs, Supplier<Inputs> opener) {
        events.clear();
        nowMs = 0;
        try (Poller poller = new Poller(opener, () -> nowMs, events::add)) {
            while (nowMs < untilMs) {
                int waitMs = poller.poll(pushExpected);
                nowMs += waitMs;
            }
        }
    }

    private static Inputs inputs(LongSupplier closed) {
        return new Inputs() {
            @Override
            public long closedSensors() {
                return closed.getAsLong();
            }

            @Override
            public boolean buttonDown() {
                return false;
            }

            @Override
            public void close() {}
        };
    }
}
