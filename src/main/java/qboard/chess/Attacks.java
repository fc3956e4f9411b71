package qboard.chess;

/** The squares that a piece attacks. */
public final class Attacks {
    private static final int[][] LINES = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    private static final int RANK = 0;
    private static final int FILE = 1;
    private static final int DIAGONAL = 2;
    private static final int ANTIDIAGONAL = 3;

    private static final long[] KNIGHT = new long[64];
    private static final long[] KING = new long[64];
    private static final long[] BETWEEN = new long[64 * 64];

    /** By square and line: the squares of the line with lower numbers, and then those with higher ones. */
    private static final long[] RAYS = new long[64 * 4 * 2];

    static {
        for (int square = 0; square < 64; square++) {
            for (int other = 0; other < 64; other++) {
                int files = Math.abs(Squares.file(square) - Squares.file(other));
                int ranks = Math.abs(Squares.rank(square) - Squares.rank(other));
                KNIGHT[square] |= files * ranks == 2 ? Squares.bit(other) : 0;
                KING[square] |= Math.max(files, ranks) == 1 ? Squares.bit(other) : 0;
            }
            for (int line = 0; line < LINES.length; line++) {
                tabulate(square, line);
            }
        }
    }

    private Attacks() {}

    public static long knight(int square) {
        return KNIGHT[square];
    }

    public static long king(int square) {
        return KING[square];
    }

    /** What a whole set of pawns attacks. */
    public static long pawns(Side side, long pawns) {
        return Long.rotateLeft(Squares.beside(pawns), side.forward());
    }

    public static long rook(int square, long occupied) {
        return slide(square * 4 + RANK, occupied) | slide(square * 4 + FILE, occupied);
    }

    public static long bishop(int square, long occupied) {
        return slide(square * 4 + DIAGONAL, occupied) | slide(square * 4 + ANTIDIAGONAL, occupied);
    }

    public static long of(Kind kind, Side side, int square, long occupied) {
        return switch (kind) {
            case KING -> king(square);
            case QUEEN -> rook(square, occupied) | bishop(square, occupied);
            case ROOK -> rook(square, occupied);
            case BISHOP -> bishop(square, occupied);
            case KNIGHT -> knight(square);
            case PAWN -> pawns(side, Squares.bit(square) & ~side.rank(7));
        };
    }

    /** The squares strictly between two on one line; none if they share no line. */
    public static long between(int from, int to) {
        return BETWEEN[from * 64 + to];
    }

    /** Subtracting the nearest blocker below from those above flips just the bits from one to the other. */
    private static long slide(int line, long occupied) {
        long lower = RAYS[2 * line];
        long higher = RAYS[2 * line + 1];
        long nearestBelow = Long.MIN_VALUE >>> Long.numberOfLeadingZeros((occupied & lower) | 1);
        long above = occupied & higher;
        return (lower | higher) & (above ^ (above - nearestBelow));
    }

    private static void tabulate(int square, int line) {
        long whole = walk(square, line, 0);
        RAYS[2 * (square * 4 + line)] = whole & (Squares.bit(square) - 1);
        RAYS[2 * (square * 4 + line) + 1] = whole & -Squares.bit(square);
        for (int other : Squares.each(whole)) {
            BETWEEN[square * 64 + other] =
                    walk(square, line, Squares.bit(other)) & walk(other, line, Squares.bit(square));
        }
    }

    private static long walk(int square, int line, long blockers) {
        long reached = 0;
        for (int sense = -1; sense <= 1; sense += 2) {
            int file = Squares.file(square);
            int rank = Squares.rank(square);
            do {
                file += sense * LINES[line][0];
                rank += sense * LINES[line][1];
                if (((file | rank) & ~7) != 0) {
                    break;
                }
                reached |= Squares.bit(Squares.of(file, rank));
            } while (!Squares.has(blockers, Squares.of(file, rank)));
        }
        return reached;
    }
}
