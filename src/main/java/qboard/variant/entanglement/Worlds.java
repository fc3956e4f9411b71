package qboard.variant.entanglement;

import static qboard.variant.entanglement.Histories.PIECES;

import java.util.Arrays;
import java.util.function.IntFunction;
import qboard.chess.Side;

/**
 * The surviving worlds, exactly.
 *
 * <p>The two armies constrain each other only through check. Once the enemy's king is named, every past check is a ban
 * on histories of single pieces, so one {@link Histories} for each side and each enemy king says everything. A world is
 * a pair of kings that allow each other, and a complete army for each. Every entry is kept free of histories that occur
 * in no world, which makes equal sets of worlds equal tables.
 */
final class Worlds {
    private final Histories[] table;
    private final Histories white;
    private final Histories black;

    private Worlds(Histories[] table) {
        this.table = table;
        this.white = union(Side.WHITE);
        this.black = union(Side.BLACK);
    }

    /** Every pair of line-ups that both sides can form from these histories. */
    static Worlds of(Histories eachSide) {
        Histories[] table = new Histories[2 * PIECES];
        Arrays.fill(table, eachSide.viable());
        return matchKings(table);
    }

    /** What a side's pieces can be, if the enemy's king is the given piece. */
    Histories given(Side side, int enemyKing) {
        return table[index(side, enemyKing)];
    }

    /** What a side's pieces can be in any world. */
    Histories possible(Side side) {
        return side == Side.WHITE ? white : black;
    }

    /** The worlds in which no piece of a side has a banned history. */
    Worlds without(Side side, Histories banned) {
        return without(side, banned, king -> Histories.NONE);
    }

    /** As above, and in which no enemy piece has a history that is banned for this side's king. */
    Worlds without(Side side, Histories banned, IntFunction<Histories> enemyBansByKing) {
        Histories[] narrowed = table.clone();
        for (int king = 0; king < PIECES; king++) {
            int own = index(side, king);
            // Neighbours are often alike, and can then share the work and the memory.
            narrowed[own] =
                    king > 0 && table[own].sameAs(table[own - 1]) ? narrowed[own - 1] : table[own].narrowed(banned);
            if ((possible(side).kings() >> king & 1) != 0) {
                int enemy = index(side.other(), king);
                narrowed[enemy] = table[enemy].narrowed(enemyBansByKing.apply(king));
            }
        }
        return matchKings(narrowed);
    }

    /** Whether {@link #without} would leave a world; much quicker, since it stops at the first. */
    boolean anyWithout(Side side, Histories banned, IntFunction<Histories> enemyBansByKing) {
        // Each enemy king is tried once, and not once for each of our kings.
        int[] ownKingsGiven = new int[PIECES];
        int tried = 0;
        for (int kings = possible(side).kings() & ~banned.kings(); kings != 0; kings &= kings - 1) {
            int king = Integer.numberOfTrailingZeros(kings);
            int enemyKings = given(side.other(), king)
                    .narrowed(enemyBansByKing.apply(king))
                    .kings();
            for (; enemyKings != 0; enemyKings &= enemyKings - 1) {
                int enemyKing = Integer.numberOfTrailingZeros(enemyKings);
                if ((tried >> enemyKing & 1) == 0) {
                    tried |= 1 << enemyKing;
                    ownKingsGiven[enemyKing] =
                            given(side, enemyKing).narrowed(banned).kings();
                }
                if ((ownKingsGiven[enemyKing] >> king & 1) != 0) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean sameAs(Worlds other) {
        return Arrays.equals(table, other.table);
    }

    /** Keeps only the pairs of kings that allow each other. One pass is enough: it removes no such pair. */
    private static Worlds matchKings(Histories[] table) {
        int[] allowedBy = new int[table.length];
        for (int index = 0; index < table.length; index++) {
            int otherHalf = ~index & PIECES;
            for (int kings = table[index].kings(); kings != 0; kings &= kings - 1) {
                allowedBy[otherHalf + Integer.numberOfTrailingZeros(kings)] |= 1 << (index % PIECES);
            }
        }
        for (int index = 0; index < table.length; index++) {
            if ((table[index].kings() & ~allowedBy[index]) != 0) {
                table[index] = table[index].withKingAmong(allowedBy[index]).viable();
            }
        }
        return new Worlds(table);
    }

    private Histories union(Side side) {
        int kings = 0;
        long officers = 0;
        long pawns = 0;
        for (int king = 0; king < PIECES; king++) {
            Histories histories = given(side, king);
            kings |= histories.kings();
            officers |= histories.officers();
            pawns |= histories.pawns();
        }
        return new Histories(kings, officers, pawns);
    }

    private static int index(Side side, int enemyKing) {
        return PIECES * side.ordinal() + enemyKing;
    }
}
