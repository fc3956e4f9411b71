package qboard.lights;

import java.util.List;
import qboard.board.Frame;
import qboard.board.Lamps;

/** Frames that take turns, from the first at {@code startMs}. */
record Beats(List<Frame> frames, int beatMs, long startMs) implements Animation {
    private static final int SHORTEST_MS = 500;

    /** A third longer than the board needs, so that a frame which had to wait for the one before is still shown. */
    static int beatMs(Lamps lamps) {
        return Math.max(SHORTEST_MS, lamps.frameMs() * 4 / 3);
    }

    @Override
    public Frame frame(long nowMs) {
        return frames.get((int) (beat(nowMs) % frames.size()));
    }

    @Override
    public long nextChangeMs(long nowMs) {
        boolean still = frames.stream().allMatch(frames.get(0)::equals);
        return still ? Long.MAX_VALUE : startMs + (beat(nowMs) + 1) * beatMs;
    }

    private long beat(long nowMs) {
        return Math.max(0, nowMs - startMs) / beatMs;
    }
}
