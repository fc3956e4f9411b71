package qboard.wall;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import qboard.board.Ticker;
import qboard.text.Json;

/**
 * How long ago something happened, on a board whose clock may be wrong, may jump, and may stand still while it is off.
 * Within a run no clock is needed. Across a restart the wall's is used, and the board's own only for want of that.
 */
final class Dating {
    /** The wall's time arrives up to a minute late. */
    private static final long SAME_CLOCK_MS = 120_000;

    sealed interface Moment {}

    private record ThisRun(long tickMs) implements Moment {}

    private record Earlier(long ownMs, @Nullable Long wallsMs) implements Moment {}

    private final Ticker ticker;
    private final LongSupplier ownClockMs;
    private @Nullable Long wallsAtTickZero;

    /** The ticker counts from the start of this run. */
    Dating(Ticker ticker, LongSupplier ownClockMs) {
        this.ticker = ticker;
        this.ownClockMs = ownClockMs;
    }

    Moment now() {
        return new ThisRun(ticker.nowMs());
    }

    /** Says whether that is news. */
    boolean hearWall(long wallsMs) {
        long atTickZero = wallsMs - ticker.nowMs();
        boolean news = wallsAtTickZero == null || Math.abs(atTickZero - wallsAtTickZero) > SAME_CLOCK_MS;
        if (news) {
            wallsAtTickZero = atTickZero;
        }
        return news;
    }

    long ageMs(Moment moment) {
        if (!(moment instanceof Earlier earlier)) {
            return ticker.nowMs() - ((ThisRun) moment).tickMs;
        }
        long ageMs = earlier.wallsMs != null && wallsAtTickZero != null
                ? wallsAtTickZero + ticker.nowMs() - earlier.wallsMs
                : ownClockMs.getAsLong() - earlier.ownMs;
        return Math.max(ageMs, ticker.nowMs());
    }

    /** Whether its age rests on the board's own clock, though the wall's may yet be heard. */
    boolean awaitsWall(Moment moment) {
        return moment instanceof Earlier && wallsAtTickZero == null;
    }

    ObjectNode write(Moment moment) {
        if (moment instanceof Earlier earlier && wallsAtTickZero == null) {
            return Json.object().put("own", earlier.ownMs).put("wall", earlier.wallsMs);
        }
        long ageMs = ageMs(moment);
        return Json.object()
                .put("own", ownClockMs.getAsLong() - ageMs)
                .put("wall", wallsAtTickZero == null ? null : Long.valueOf(wallsAtTickZero + ticker.nowMs() - ageMs));
    }

    static Moment read(JsonNode json) {
        return new Earlier(
                json.path("own").asLong(),
                json.hasNonNull("wall") ? Long.valueOf(json.path("wall").asLong()) : null);
    }
}
