package qboard.board.bought;

import java.util.Arrays;
import java.util.Optional;
import qboard.chess.Side;
import qboard.chess.Squares;

/**
 * Tells the tags of pieces from the junk that an RFID board reads on empty squares. Junk differs from scan to scan, so
 * only a code that stays put is learnt: a whole set from the starting position, and a spare piece when it turns up.
 */
final class Tags {
    private static final int STEADY_SCANS = 3;

    /** More steady strangers than this are another set, or a fault. */
    private static final int MOST_SPARES = 2;

    /** The tags of a set share their first two bytes. */
    private static final int SERIAL_BITS = 24;

    private final Memory memory;
    private final int[] scansUnchanged = new int[Squares.COUNT];
    private long[] codes = new long[Squares.COUNT];
    private Placement before = Placement.EMPTY;
    private long steady;
    private int scans;
    private boolean sure;

    Tags(Memory memory) {
        this.memory = memory;
    }

    /** Takes a scan, with 0 for no code. Empty while the pieces on the board may not be the known ones. */
    Optional<Placement> read(long[] scan) {
        Arrays.setAll(
                scansUnchanged,
                square -> scan[square] == codes[square] ? Math.min(STEADY_SCANS, scansUnchanged[square] + 1) : 1);
        codes = scan;
        scans = Math.min(STEADY_SCANS, scans + 1);
        steady = Placement.squares(square -> scan[square] != 0 && scansUnchanged[square] == STEADY_SCANS);
        learn(known());
        Placement now = known();
        int strangers = Long.bitCount(steady & ~now.occupied());
        boolean foreign = !memory.knowsTags()
                || strangers > Math.max(MOST_SPARES, now.pieces().size());
        // The first word must not rest on one scan, in which a tag may be misread.
        sure = !foreign && (sure || (scans == STEADY_SCANS && now.equals(before)));
        before = now;
        return sure ? Optional.of(now) : Optional.empty();
    }

    /** The squares of the starting position that have no steady code. */
    long lacking() {
        return Squares.START & ~steady;
    }

    private Placement known() {
        return Placement.of(square -> memory.piece(codes[square]));
    }

    private void learn(Placement known) {
        long coloured = known.occupied() & ~known.ofSide(null);
        long strangers = steady & ~known.occupied();
        if (lacking() == 0 && coloured != Squares.START && (coloured & ~Squares.START) == 0 && allDifferent()) {
            // A tag has no colour, so White is taken to sit where White sat before.
            boolean turned = known.atHome() == 0 ? memory.turned().orElse(false) : known.atHome() < 0;
            memory.learn(Arrays.stream(Squares.each(Squares.START))
                    .mapToObj(square ->
                            new Piece(codes[square], (Squares.rank(square) < 2) != turned ? Side.WHITE : Side.BLACK))
                    .toList());
        } else if (strangers != 0 && Long.bitCount(strangers) <= MOST_SPARES && coloured != 0) {
            memory.learn(Arrays.stream(Squares.each(strangers))
                    .filter(square -> Squares.has(Squares.BACK_RANKS, square) || isOfTheSet(codes[square], known))
                    .mapToObj(square -> new Piece(codes[square], null))
                    .toList());
        }
    }

    private boolean allDifferent() {
        return Arrays.stream(Squares.each(Squares.START))
                        .mapToLong(square -> codes[square])
                        .distinct()
                        .count()
                == Long.bitCount(Squares.START);
    }

    private static boolean isOfTheSet(long code, Placement known) {
        return known.pieces().values().stream().anyMatch(piece -> (piece.code() ^ code) >> SERIAL_BITS == 0);
    }
}
