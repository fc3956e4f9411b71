package qboard.board.serial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.board.BoardEvent;
import qboard.board.BoardEvent.Button;
import qboard.board.BoardEvent.Edge;
import qboard.board.BoardEvent.Snapshot;
import qboard.board.serial.BoardMessage.Change;
import qboard.board.serial.BoardMessage.Edges;
import qboard.board.serial.BoardMessage.Inputs;
import qboard.board.serial.BoardMessage.Status;
import qboard.board.serial.BoardMessage.Welcome;

class EdgeStreamTest {
    private static final Inputs EMPTY = new Inputs(0, false);

    private final List<BoardEvent> events = new ArrayList<>();
    private long nowMs = 5000;
    private final Reporter reporter = new Reporter(() -> nowMs, events::add);

    private EdgeStream open(int boardMs, Inputs inputs) {
        return new EdgeStream(
                new Welcome("1.0.0", 1, StartCause.POWER, boardMs, inputs, Optional.empty()), reporter, new Counters());
    }

    private static Status status(int boardMs, int nextEdge, Inputs inputs) {
        return new Status(0, boardMs, nextEdge, inputs, 0, 0, true);
    }

    @Test
    void repeatsArePassedOverAndAGapIsNotJumped() {
        EdgeStream stream = open(0, EMPTY);
        Change first = new Change(1, true, 10);
        Change second = new Change(2, true, 70);
        nowMs += 400;
        stream.receive(new Edges(1, List.of(second)));
        stream.receive(new Edges(0, List.of(first)));
        stream.receive(new Edges(0, List.of(first, second)));
        stream.receive(new Edges(0, List.of(first)));

        assertThat(events).containsExactly(new Snapshot(5000, 0), new Edge(5010, 1, true), new Edge(5070, 2, true));
        assertThat(stream.next()).isEqualTo(2);
    }

    @Test
    void edgeNumbersAndTheBoardsClockWrap() {
        int boardMs = -35_000;
        EdgeStream stream = open(boardMs, EMPTY);
        for (int edge = 0; edge < 70_000; edge++) {
            nowMs++;
            stream.receive(new Edges(edge & 0xFFFF, List.of(new Change(1, edge % 2 == 0, ++boardMs))));
        }
        assertThat(events).hasSize(70_001).endsWith(new Edge(75_000, 1, false));
    }

    @Test
    void aLateWelcomeDoesNotSquashTheEdgesBehindIt() {
        EdgeStream stream = open(0, EMPTY);
        nowMs += 100;
        stream.receive(new Edges(0, List.of(new Change(1, true, 300), new Change(1, false, 350))));

        assertThat(events).endsWith(new Edge(5050, 1, true), new Edge(5100, 1, false));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.995, 1.005})
    void anHourOfDriftAndJitterLeavesTimesTrue(double rate) {
        EdgeStream stream = open(0, EMPTY);
        Random random = new Random(1);
        for (int ms = 200; ms <= 3_600_000; ms += 200) {
            nowMs = 5000L + ms + random.nextInt(10);
            stream.receive(status((int) (ms * rate), 0, EMPTY));
        }
        nowMs = 5000 + 3_600_180;
        stream.receive(new Edges(0, List.of(new Change(1, true, (int) (3_600_100 * rate)))));

        assertThat(events).hasSize(2);
        assertThat(events.get(1).atMs() - 5000).isBetween(3_600_085L, 3_600_115L);
    }

    @Test
    void aStatusHealsOnlyWhenNoEdgeIsOnItsWay() {
        EdgeStream stream = open(0, EMPTY);
        stream.receive(status(0, 1, new Inputs(2, false)));
        assertThat(events).hasSize(1);

        stream.receive(status(0, 0, new Inputs(2, false)));
        assertThat(events).endsWith(new Snapshot(5000, 2));
    }

    @Test
    void aButtonLetGoWhileTheLinkWasDownIsReported() {
        open(0, new Inputs(0, true));
        nowMs += 900;
        open(0, EMPTY);

        assertThat(events)
                .filteredOn(Button.class::isInstance)
                .containsExactly(new Button(5000, true), new Button(5900, false));
    }
}
