package qboard.opponent;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import qboard.chess.Kind;
import qboard.chess.Move;

/**
 * Hands out moves best first. It sorts as it goes, since a search mostly stops after a few, and it is filled again for
 * each node, since the service has little room for garbage.
 */
final class Ranked {
    private static final int SQUARE_BITS = 6;
    private static final int SQUARE = (1 << SQUARE_BITS) - 1;

    /** Each is a promise with the code of its move in the low half. */
    private long[] left = new long[32];

    private int count;

    /** A move as a number of 15 bits, never 0. */
    static int code(int from, int to, @Nullable Kind promotion) {
        return ((promotion == null ? 0 : promotion.ordinal()) << SQUARE_BITS | from) << SQUARE_BITS | to;
    }

    static int code(Move move) {
        return code(move.from(), move.to(), move.promotion());
    }

    static int to(int code) {
        return code & SQUARE;
    }

    /** One for each ply of a search. */
    static Ranked[] stack(int plies) {
        Ranked[] stack = new Ranked[plies];
        Arrays.setAll(stack, ply -> new Ranked());
        return stack;
    }

    void clear() {
        count = 0;
    }

    void add(int code, int promise) {
        if (count == left.length) {
            left = Arrays.copyOf(left, 2 * count);
        }
        left[count++] = (long) promise << 32 | code;
    }

    boolean hasNext() {
        return count > 0;
    }

    Move next() {
        int best = 0;
        long most = left[0];
        for (int i = 1; i < count; i++) {
            if (left[i] > most) {
                most = left[i];
                best = i;
            }
        }
        int code = (int) most;
        left[best] = left[--count];
        int promotion = code >> (2 * SQUARE_BITS);
        return new Move(code >> SQUARE_BITS & SQUARE, to(code), promotion == 0 ? null : Kind.ALL.get(promotion));
    }
}
