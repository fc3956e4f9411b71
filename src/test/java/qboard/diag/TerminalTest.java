package qboard.diag;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import qboard.board.virtual.Scan;
import qboard.diag.sensors.Tally;

class TerminalTest {
    private final StringWriter screen = new StringWriter();

    private Diagnosis typing(String keys, boolean redraws) {
        Terminal terminal = new Terminal(
                new PrintWriter(screen),
                new ByteArrayInputStream(keys.getBytes(StandardCharsets.UTF_8)),
                new Terminal.Abilities(true, redraws, false));
        return new Diagnosis(Boards.subject(Boards.config(""), Scan.OPEN_DRAIN_MATRIX, List.of()), terminal, false);
    }

    @Test
    void aPlainTerminalGetsNoEscapeCodesAndTheEndOfInputStops() {
        assertThat(Boards.statuses(typing("", false).sensors())).containsExactly("squares not-tested");
        assertThat(screen.toString()).contains("Take every piece off").doesNotContain("\033");
    }

    @Test
    void asksAgainUntilItUnderstands() {
        Report report = typing("purple\n R \nGreen\nq\n", false).lights();
        assertThat(Boards.named(report)).containsExactly("colour-order:RGB");
        assertThat(Boards.statuses(report)).contains("chain not-tested", "supply not-tested");
    }

    @Test
    void theWatchFitsTheScreenAndCountsWhatIsTyped() {
        Report report = typing("e2\nE4\n", true).watch(60_000, line -> {});
        assertThat(report.json().at("/squares/e4/occupied").asBoolean()).isTrue();
        assertThat(report.json().at("/squares/e2/edges").asInt()).isOne();
        assertThat(screen.toString().split("\033\\[K\n"))
                .hasSizeGreaterThan(Terminal.PAGE_ROWS)
                .allMatch(row -> row.replaceAll(".*\033\\[(H|2J)", "").length() < 80);
    }

    @Test
    void bounceIsToldFromADropoutAndFromALift() {
        Tally tally = new Tally(10);
        long[] times = {0, 1, 2, 500, 530, 900, 1400};
        assertThat(IntStream.range(0, times.length).mapToObj(i -> tally.edge(times[i], 0, i % 2 == 0)))
                .containsExactly("", "bounce", "bounce", "", "dropout", "", "");
    }
}
