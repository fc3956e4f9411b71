package qboard.diag.sensors;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import qboard.board.Wiring;
import qboard.board.pi.PiSettings;
import qboard.board.virtual.Scan;
import qboard.chess.Squares;
import qboard.diag.Parts;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;
import qboard.text.Json;

class WearTest {
    private static final int E4 = Squares.parse("e4");
    private static final Parts PARTS = new Parts(Wiring.DEFAULT, Scan.OPEN_DRAIN_MATRIX, PiSettings.DEFAULT);

    private Wear wear = new Wear(10, Json.object());
    private long nowMs;

    private void edge(int afterMs, int square, boolean occupied) {
        nowMs += afterMs;
        wear.edge(nowMs, square, occupied);
    }

    private void land(int square, int bounces) {
        edge(2_000, square, false);
        edge(500, square, true);
        for (int i = 0; i < bounces; i++) {
            edge(1, square, i % 2 == 1);
        }
    }

    private void play(int landings, int bouncesOnE4) {
        for (int i = 0; i < landings; i++) {
            land(i % Squares.COUNT, i % Squares.COUNT == E4 ? bouncesOnE4 : 2);
        }
    }

    private void blink(int afterMs) {
        edge(afterMs, E4, false);
        edge(40, E4, true);
    }

    private List<String> causes() {
        return wear.check(PARTS).faults().stream().map(Finding::cause).toList();
    }

    @Test
    void pushesAndSlidesAreNoDropouts() {
        for (int i = 0; i < 20; i++) {
            land(E4, 2);
            blink(30);
            edge(5_000, 0, false);
            blink(300);
        }
        assertThat(wear.check(PARTS).status()).isEqualTo(Check.Status.PASS);
    }

    @Test
    void aSquareThatBeginsToDropOutIsGettingWorseUntilItIsForgotten() {
        play(1_500, 2);
        assertThat(causes()).isEmpty();
        IntStream.range(0, 3).forEach(i -> blink(5_000));
        wear = new Wear(10, wear.squares());
        assertThat(causes()).singleElement().asString().startsWith("e4 is getting worse");
        assertThat(wear.check(PARTS).faults().get(0).part()).startsWith("SW29");
        wear.forget();
        assertThat(wear.check(PARTS).status()).isEqualTo(Check.Status.NOT_TESTED);
    }

    @Test
    void oneThatWasAlwaysBadIsNotCalledWorseAndOneThatHealsIsForgiven() {
        for (int i = 0; i < 20; i++) {
            play(100, 2);
            blink(5_000);
        }
        assertThat(causes()).singleElement().asString().startsWith("e4 keeps dropping out");
        play(2 * Wear.PERIOD_LANDINGS, 2);
        assertThat(causes()).isEmpty();
    }

    @Test
    void bounceCountsOnlyWhenItGrows() {
        play(3_000, 2);
        assertThat(causes()).isEmpty();
        play(900, 14);
        assertThat(causes()).singleElement().asString().startsWith("e4 is getting worse: it bounces");
    }
}
