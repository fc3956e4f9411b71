package qboard.opponent;

import qboard.chess.Squares;

/** Remembers which quiet moves have cut a search short, by {@link Ranked#code}: they are likely to do so again. */
final class Refutations {
    /** More than any {@link #promise}. */
    static final int MOST = 1 << 20;

    private final int[] lastAtPly = new int[Search.MAX_PLY + 1];
    private final int[] olderAtPly = new int[Search.MAX_PLY + 1];
    private final int[][] credit = new int[2][Squares.COUNT * Squares.COUNT];

    int promise(int code, int ply) {
        return code == lastAtPly[ply]
                ? MOST - 1
                : code == olderAtPly[ply] ? MOST - 2 : Math.min(credit[ply & 1][code], MOST - 3);
    }

    void note(int code, boolean refuted, int depth, int ply) {
        credit[ply & 1][code] += refuted ? 16 * depth * depth : -2 * depth;
        if (refuted && code != lastAtPly[ply]) {
            olderAtPly[ply] = lastAtPly[ply];
            lastAtPly[ply] = code;
        }
    }
}
