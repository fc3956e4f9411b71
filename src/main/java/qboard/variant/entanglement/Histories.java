package qboard.variant.entanglement;

import qboard.chess.Kind;

/**
 * Which of one side's 16 pieces may have which history. A piece was born a king, an officer (queen, rook, bishop or
 * knight), or a pawn that becomes one of those four on the last rank: nine histories, each a 16-bit set of pieces.
 *
 * @param officers four lanes of 16 bits: queens, rooks, bishops, knights
 * @param pawns the same four lanes, by what the pawn promotes to; they differ only for a piece that has promoted
 */
record Histories(int kings, long officers, long pawns) {
    static final int PIECES = 16;
    static final int EVERY_PIECE = 0xFFFF;
    static final Histories NONE = new Histories(0, 0, 0);
    static final Histories ALL = of(EVERY_PIECE);

    private static final int PAWN_PLACES = 8;
    private static final long[] LANES_OF_SUBSET = new long[16];
    private static final int[] PLACES_OF_SUBSET = new int[16];

    static {
        for (int subset = 0; subset < 16; subset++) {
            for (int lane = 0; lane < 4; lane++) {
                if ((subset >> lane & 1) != 0) {
                    LANES_OF_SUBSET[subset] |= (long) EVERY_PIECE << (PIECES * lane);
                    PLACES_OF_SUBSET[subset] += lane == 0 ? 1 : 2;
                }
            }
        }
    }

    /** Every history of the given pieces. */
    static Histories of(int pieces) {
        return new Histories(pieces, spread(pieces), spread(pieces));
    }

    /** The histories in which the given pieces are now of one kind. */
    static Histories lookingLike(Kind kind, int pieces, int promoted) {
        return switch (kind) {
            case KING -> new Histories(pieces, 0, 0);
            case PAWN -> new Histories(0, 0, spread(pieces & ~promoted));
            default -> new Histories(0, inLane(kind, pieces), inLane(kind, pieces & promoted));
        };
    }

    static long spread(int pieces) {
        return pieces * 0x0001_0001_0001_0001L;
    }

    static long inLane(Kind officer, int pieces) {
        return (long) pieces << (PIECES * (officer.ordinal() - 1));
    }

    static int lane(Kind officer, long lanes) {
        return (int) (lanes >>> (PIECES * (officer.ordinal() - 1))) & EVERY_PIECE;
    }

    private static int fold(long lanes) {
        long halves = lanes | lanes >>> 32;
        return (int) (halves | halves >>> 16) & EVERY_PIECE;
    }

    /** The pieces that may fill a place of this kind in the army. */
    int born(Kind kind) {
        return kind == Kind.KING ? kings : kind == Kind.PAWN ? fold(pawns) : lane(kind, officers);
    }

    /** The {@link Kind}s that a piece may be now. */
    int kindsOf(int piece, int promoted) {
        boolean hasPromoted = (promoted >> piece & 1) != 0;
        long lanes = (hasPromoted ? officers | pawns : officers) >>> piece & spread(1);
        int asOfficer = (int) (lanes | lanes >>> 15 | lanes >>> 30 | lanes >>> 45) & 0b1111;
        int asPawn = hasPromoted ? 0 : (int) (pawns >>> piece) & 1;
        return (kings >> piece & 1) | asOfficer << Kind.QUEEN.ordinal() | asPawn << Kind.PAWN.ordinal();
    }

    Histories or(Histories other) {
        return new Histories(kings | other.kings, officers | other.officers, pawns | other.pawns);
    }

    Histories without(Histories banned) {
        return new Histories(kings & ~banned.kings, officers & ~banned.officers, pawns & ~banned.pawns);
    }

    Histories withKingAmong(int pieces) {
        return new Histories(kings & pieces, officers, pawns);
    }

    /** A record's own equals is slow until Java has compiled it. */
    boolean sameAs(Histories other) {
        return kings == other.kings && officers == other.officers && pawns == other.pawns;
    }

    /** The pieces that have any of these histories. */
    int pieces() {
        return kings | fold(officers | pawns);
    }

    boolean meets(Histories other) {
        return ((kings & other.kings) | (officers & other.officers) | (pawns & other.pawns)) != 0;
    }

    /** What stays {@link #viable} of these histories, which must be viable, once some are banned. */
    Histories narrowed(Histories banned) {
        return meets(banned) ? without(banned).viable() : this;
    }

    /**
     * Just the histories that occur in some complete army, or {@link #NONE} if there is no such army.
     *
     * <p>By Hall's theorem the army can be filled if every set of kinds has at least as many candidates as places. A
     * set with exactly as many needs them all, so they can be nothing else; every other history occurs.
     */
    Histories viable() {
        int pawnPieces = fold(pawns);
        int notKings = 0;
        long notOfficers = 0;
        int notPawns = 0;
        for (int subset = 0; subset < 16; subset++) {
            int alone = fold(officers & LANES_OF_SUBSET[subset]);
            int withKing = alone | kings;
            int withPawns = alone | pawnPieces;
            int withBoth = withKing | pawnPieces;
            int places = PLACES_OF_SUBSET[subset];
            int spareAlone = Integer.bitCount(alone) - places;
            int spareWithKing = Integer.bitCount(withKing) - places - 1;
            int spareWithPawns = Integer.bitCount(withPawns) - places - PAWN_PLACES;
            int spareWithBoth = Integer.bitCount(withBoth) - places - PAWN_PLACES - 1;
            if ((spareAlone | spareWithKing | spareWithPawns | spareWithBoth) < 0) {
                return NONE;
            }
            int besideKing = needed(alone, spareAlone) | needed(withPawns, spareWithPawns);
            int besidePawns = needed(alone, spareAlone) | needed(withKing, spareWithKing);
            notKings |= besideKing;
            notPawns |= besidePawns;
            notOfficers |=
                    spread(besideKing | besidePawns | needed(withBoth, spareWithBoth)) & ~LANES_OF_SUBSET[subset];
        }
        return new Histories(kings & ~notKings, officers & ~notOfficers, pawns & ~spread(notPawns));
    }

    /** All the candidates if there is none to spare, else none; without a branch, which would be mispredicted. */
    private static int needed(int candidates, int spare) {
        return candidates & (spare - 1) >> 31;
    }
}
