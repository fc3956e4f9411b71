package qboard.board.bought;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import qboard.chess.Side;
import qboard.chess.Squares;

/**
 * Turns scans into the lifts and landings that must have led to them. A piece that is replaced by an enemy was lifted,
 * though no scan saw the gap; one that vanishes for a moment was not.
 */
final class Evidence {
    /** Castling and a reply. Of more changes in one scan, no order can be guessed. */
    private static final int MOST_CHANGES = 6;

    private final Events events;
    private final long[] goneSinceMs = new long[Squares.COUNT];

    /** What the listener has been told, and what the board said last. */
    private Placement told = Placement.EMPTY;

    private Placement scanned = Placement.EMPTY;

    /** The piece that each square held when it was last lifted. */
    private final @Nullable Piece[] lifted = new Piece[Squares.COUNT];

    private Side lastMover = Side.BLACK;
    private boolean spaced;

    Evidence(Events events) {
        this.events = events;
    }

    /** Takes the first scan after a break. A capture made meanwhile is played out, since a snapshot would hide it. */
    void resume(Placement scan) {
        scanned = scan;
        boolean capture = swapped(scan) != 0 && Long.bitCount(told.differences(scan)) <= MOST_CHANGES;
        told = capture ? told : scan;
        events.snapshot(told.occupied());
        tell(scan);
    }

    /** Takes a scan, in which a piece that has gone counts as lifted only after {@code flickerMs}. */
    void take(Placement scan, int flickerMs) {
        for (int square : Squares.each(scanned.occupied() & ~scan.occupied())) {
            goneSinceMs[square] = events.nowMs();
        }
        scanned = scan;
        pass(flickerMs);
    }

    /** Lets time pass, for a board that is silent while nothing changes. */
    void pass(int flickerMs) {
        long changed = told.differences(scanned);
        if (changed == 0) {
            return;
        }
        long moved = (swapped(scanned) & sameColour(scanned)) == 0 ? origins(scanned, changed) : changed;
        long nowMs = events.nowMs();
        long doubtful =
                Placement.squares(square -> nowMs - goneSinceMs[square] < flickerMs) & ~scanned.occupied() & ~moved;
        tell(Placement.of(square -> (Squares.has(doubtful, square) ? told : scanned).on(square)));
    }

    /** The changed squares whose pieces have turned up on others, perhaps promoted. */
    private long origins(Placement scan, long changed) {
        long origins = 0;
        for (int landing : Squares.each(changed & scan.occupied())) {
            origins |= told.like(scan.on(landing));
            if (Squares.has(Squares.BACK_RANKS, landing)) {
                origins |= Placement.squares(square -> Squares.distance(square, landing) == 1) & ~Squares.BACK_RANKS;
            }
        }
        return origins & changed;
    }

    /** Where another piece stands now. One of the same colour may be a misreading, unless it has left its own square. */
    private long swapped(Placement scan) {
        long changed = told.differences(scan);
        long replaced = changed & told.occupied() & scan.occupied();
        long arrived = Placement.squares(square -> (told.like(scan.on(square)) & changed) != 0);
        return replaced & (arrived | ~sameColour(scan));
    }

    private long sameColour(Placement scan) {
        return (told.ofSide(Side.WHITE) & scan.ofSide(Side.WHITE))
                | (told.ofSide(Side.BLACK) & scan.ofSide(Side.BLACK));
    }

    private void tell(Placement scan) {
        long swapped = swapped(scan);
        long landings = (scan.occupied() & ~told.occupied()) | swapped;
        long lifts = (told.occupied() & ~scan.occupied()) | swapped;
        boolean colours = scan.ofSide(null) != scan.occupied();
        if (Long.bitCount(lifts | landings) > (colours ? MOST_CHANGES : 1)) {
            events.snapshot(scan.occupied());
        } else if ((lifts | landings) != 0) {
            playOut(scan, lifts, landings);
        }
        told = scan;
    }

    /** Side by side: first its pieces are lifted, and then each lands, in place of whatever still stands there. */
    private void playOut(Placement scan, long lifts, long landings) {
        long leaving = lifts & (~landings | origins(scan, lifts | landings));
        long replaced = lifts & ~leaving;
        Side first = firstToMove(scan, lifts, landings);
        long standing = told.occupied();
        spaced = false;
        // A spare piece has no colour, and may be what either side's pawn has become.
        for (Side side : Arrays.asList(first, first.other(), null)) {
            long own = leaving & told.ofSide(side) & standing;
            for (int square : Squares.each(own)) {
                lift(square, landings != 0);
            }
            standing &= ~own;
            // A piece takes the place of one of its own colour only after the enemy has captured there.
            long recaptured = side == first ? replaced & sameColour(scan) & ~scan.ofSide(first) : 0;
            for (int square : Squares.each(recaptured | (landings & scan.ofSide(side)))) {
                if (Squares.has(standing, square)) {
                    lift(square, true);
                }
                standing &= ~Squares.bit(square) | recaptured;
                land(square, scan.on(square));
            }
        }
    }

    /** The side that had a piece in the air already, or else the one whose turn it seems to be. */
    private Side firstToMove(Placement scan, long lifts, long landings) {
        boolean stillMoving =
                Long.bitCount(landings & scan.ofSide(lastMover)) > Long.bitCount(lifts & told.ofSide(lastMover));
        return stillMoving ? lastMover : lastMover.other();
    }

    private void lift(int square, boolean inOrder) {
        lifted[square] = told.on(square);
        events.edge(square, false, spaced);
        spaced = inOrder;
    }

    private void land(int square, @Nullable Piece piece) {
        // Putting a piece back is no move.
        if (piece != null && piece.side() != null && !piece.equals(lifted[square])) {
            lastMover = piece.side();
        }
        events.edge(square, true, spaced);
        spaced = true;
    }
}
