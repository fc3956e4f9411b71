package qboard.opponent;

/** What searches have learnt about positions, in a fixed 1 MB. The newest entry for a slot wins. */
final class Transpositions {
    private static final long MISSING = 0;

    private static final int SLOTS = 1 << 16;
    private static final long AT_LEAST = 1L << 48;
    private static final long AT_MOST = 1L << 49;

    /** A key and then its entry: 16 bits each of score, best choice and depth, and which bounds the score is. */
    private final long[] slots = new long[2 * SLOTS];

    long find(long key) {
        int slot = slot(key);
        return slots[slot] == key ? slots[slot + 1] : MISSING;
    }

    void store(long key, int depth, int ply, int choice, int score, int alpha, int beta) {
        long bounds = (score > alpha ? AT_LEAST : 0) | (score < beta ? AT_MOST : 0);
        int slot = slot(key);
        slots[slot] = key;
        slots[slot + 1] = bounds | (long) depth << 32 | (long) choice << 16 | (shifted(score, ply) & 0xFFFF);
    }

    /** For the end of a line, which is too cheap to push out a searched position. */
    void storeIfVacant(long key, int ply, int score, int alpha, int beta) {
        if (depth(slots[slot(key) + 1]) == 0) {
            store(key, 0, ply, 0, score, alpha, beta);
        }
    }

    /** Whether the entry answers a search of this depth and window. */
    static boolean settles(long entry, int depth, int ply, int alpha, int beta) {
        int score = score(entry, ply);
        return entry != MISSING
                && depth(entry) >= depth
                && ((entry & AT_LEAST) != 0 || score <= alpha)
                && ((entry & AT_MOST) != 0 || score >= beta);
    }

    static int score(long entry, int ply) {
        return shifted((short) entry, -ply);
    }

    static int choice(long entry) {
        return (int) entry >>> 16;
    }

    private static int depth(long entry) {
        return (short) (entry >>> 32);
    }

    /** A mate is stored by its distance from the position, not from the root. */
    private static int shifted(int score, int plies) {
        return Math.abs(score) > Score.FORCED ? score + Integer.signum(score) * plies : score;
    }

    private static int slot(long key) {
        return 2 * ((int) (key >>> 40) & (SLOTS - 1));
    }
}
