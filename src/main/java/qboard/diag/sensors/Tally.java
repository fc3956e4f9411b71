package qboard.diag.sensors;

import java.util.Arrays;
import qboard.chess.Squares;

/** Counts what each sensor has done, in squares and pieces. */
public final class Tally {
    /** No hand lifts a piece and puts it back this quickly. */
    static final int DROPOUT_MS = 100;

    static final String BOUNCE = "bounce";
    static final String DROPOUT = "dropout";

    private static final long LONG_AGO = Long.MIN_VALUE / 2;

    private final int bounceMs;
    private final long[] lastEdgeMs = new long[Squares.COUNT];
    private final int[] edges = new int[Squares.COUNT];
    private final int[] bounces = new int[Squares.COUNT];
    private final int[] dropouts = new int[Squares.COUNT];
    private long seen;

    public Tally(int bounceMs) {
        this.bounceMs = bounceMs;
        Arrays.fill(lastEdgeMs, LONG_AGO);
    }

    /** Returns "bounce", "dropout", or nothing for an ordinary edge. */
    public String edge(long atMs, int square, boolean occupied) {
        long sinceMs = atMs - lastEdgeMs[square];
        lastEdgeMs[square] = atMs;
        edges[square]++;
        seen |= Squares.bit(square);
        if (sinceMs < bounceMs) {
            bounces[square]++;
            return BOUNCE;
        } else if (occupied && sinceMs < DROPOUT_MS) {
            dropouts[square]++;
            return DROPOUT;
        }
        return "";
    }

    /** The squares that have changed at least once. */
    long seen() {
        return seen;
    }

    int edges(int square) {
        return edges[square];
    }

    int bounces(int square) {
        return bounces[square];
    }

    int dropouts(int square) {
        return dropouts[square];
    }
}
