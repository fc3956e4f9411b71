package qboard.game;

import org.jspecify.annotations.Nullable;
import qboard.chess.Side;

/**
 * Both sides' time as it stood at {@code sinceMs} on the monotonic clock, and whose is running.
 *
 * @param paused whether someone has asked for them to stand
 */
public record Clocks(
        TimeControl control,
        long whiteMs,
        long blackMs,
        @Nullable Side running,
        long sinceMs,
        boolean paused) {
    /** Less than this on the clock is low time. */
    public static final long LOW_MS = 20_000;

    public Clocks(TimeControl control, long whiteMs, long blackMs, @Nullable Side running, long sinceMs) {
        this(control, whiteMs, blackMs, running, sinceMs, false);
    }

    public static Clocks fresh(TimeControl control) {
        return stopped(control, control.baseMs(), control.baseMs());
    }

    public static Clocks stopped(TimeControl control, long whiteMs, long blackMs) {
        return new Clocks(control, whiteMs, blackMs, null, 0);
    }

    public long leftMs(Side side, long nowMs) {
        long left = side == Side.WHITE ? whiteMs : blackMs;
        return Math.max(0, side == running ? left - Math.max(0, nowMs - sinceMs) : left);
    }

    /** Runs one side's time from now on, or neither's. */
    public Clocks run(@Nullable Side side, long nowMs) {
        return side == running
                ? this
                : new Clocks(
                        control,
                        leftMs(Side.WHITE, nowMs),
                        leftMs(Side.BLACK, nowMs),
                        side,
                        side == null ? 0 : nowMs,
                        paused);
    }

    public Clocks withIncrement(Side side) {
        long white = whiteMs + (side == Side.WHITE ? control.incrementMs() : 0);
        long black = blackMs + (side == Side.BLACK ? control.incrementMs() : 0);
        return new Clocks(control, white, black, running, sinceMs, paused);
    }

    public Clocks withPause(boolean stand) {
        return new Clocks(control, whiteMs, blackMs, running, sinceMs, stand);
    }

    public Clocks withLeft(Side side, long leftMs, long nowMs) {
        long otherMs = leftMs(side.other(), nowMs);
        Clocks set = side == Side.WHITE ? stopped(control, leftMs, otherMs) : stopped(control, otherMs, leftMs);
        return set.withPause(paused);
    }

    /** When the running side will have this much left; never, if no time is running. */
    public long whenLeft(long leftMs) {
        return running == null ? Long.MAX_VALUE : sinceMs + leftMs(running, sinceMs) - leftMs;
    }
}
