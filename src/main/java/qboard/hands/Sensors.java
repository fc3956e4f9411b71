package qboard.hands;

import static qboard.chess.Squares.bit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import qboard.chess.Squares;

/**
 * What the sensors say and in which order they said it. Order is a count of reports, since many can share a
 * millisecond; the edges of one report share an order.
 */
final class Sensors {
    private static final int SPELLS_KEPT = 128;

    /** What the spell between two edges of a square shows. */
    enum Sign {
        /** A piece stood there, and left. */
        VISIT,
        /** It was empty for long enough to swap two pieces. */
        TOUCH,
        /** It was empty for less, as under a push. */
        BLINK,
        /** It was empty for no reason to do with a move: bounce, a wobbly landing, or a piece that was asked for. */
        NOTHING
    }

    /** One square between two of its edges. */
    record Spell(int square, Sign sign, long began, long ended, long beganMs, long endedMs) {
        long ms() {
            return endedMs - beganMs;
        }

        boolean handled() {
            return sign == Sign.TOUCH || sign == Sign.BLINK;
        }
    }

    private final Timers timers;
    private final long ignored;
    private final long[] liftOrder = new long[Squares.COUNT];
    private final long[] fillOrder = new long[Squares.COUNT];
    private final long[] liftMs = new long[Squares.COUNT];
    private final long[] fillMs = new long[Squares.COUNT];

    /** The newest first. */
    private final Deque<Spell> spells = new ArrayDeque<>();

    private long occupied;
    private long awaited;
    private long order;
    private long lastEdgeMs;

    Sensors(Timers timers, long ignored, long occupied) {
        this.timers = timers;
        this.ignored = ignored;
        this.occupied = occupied & ~ignored;
    }

    /** Takes a report, and gives the spells that it ends. */
    List<Spell> report(long now, long nowMs) {
        List<Spell> ended = new ArrayList<>(1);
        order++;
        lastEdgeMs = nowMs;
        for (int square : Squares.each(changes(now))) {
            Spell spell = Squares.has(now, square) ? fill(square, nowMs) : lift(square, nowMs);
            ended.add(spell);
            spells.addFirst(spell);
            if (spells.size() > SPELLS_KEPT) {
                spells.removeLast();
            }
        }
        occupied = now & ~ignored;
        return ended;
    }

    long changes(long now) {
        return (now ^ occupied) & ~ignored;
    }

    private Spell lift(int square, long nowMs) {
        liftOrder[square] = order;
        liftMs[square] = nowMs;
        return new Spell(square, Sign.VISIT, fillOrder[square], order, fillMs[square], nowMs);
    }

    private Spell fill(int square, long nowMs) {
        Spell spell = new Spell(square, sign(square, nowMs), liftOrder[square], order, liftMs[square], nowMs);
        fillOrder[square] = order;
        fillMs[square] = nowMs;
        awaited &= ~bit(square);
        return spell;
    }

    private Sign sign(int square, long nowMs) {
        long emptyMs = nowMs - liftMs[square];
        if (Squares.has(awaited, square)) {
            return Sign.NOTHING;
        }
        if (emptyMs >= timers.captureMs()) {
            return Sign.TOUCH;
        }
        boolean wobble = fillOrder[square] > 0 && liftMs[square] - fillMs[square] < 2L * timers.captureMs();
        return wobble || emptyMs <= timers.bounceMs() ? Sign.NOTHING : Sign.BLINK;
    }

    /** The spells that ended after an order, the newest first. */
    List<Spell> since(long afterOrder) {
        List<Spell> recent = new ArrayList<>();
        for (Spell spell : spells) {
            if (spell.ended <= afterOrder) {
                break;
            }
            recent.add(spell);
        }
        return recent;
    }

    /** That of the latest report; 0 is for what stood there from the start. */
    long order() {
        return order;
    }

    /** An order after every edge so far, and before any to come. */
    long mark() {
        return ++order;
    }

    long lastEdgeMs() {
        return lastEdgeMs;
    }

    /** Ignored squares always read as empty. */
    long occupied() {
        return occupied;
    }

    long ignored() {
        return ignored;
    }

    /** The squares that the board has asked for a piece on. */
    long awaited() {
        return awaited;
    }

    void await(long squares) {
        awaited = squares & ~ignored;
    }

    /** The squares that a line plays around, until they are sensed again. */
    long dead(Line line) {
        return line.dead() & ~filledAfter(line.dead(), line.readAt());
    }

    /** The squares whose sensors say nothing. */
    long blind(Line line) {
        return ignored | dead(line);
    }

    long strays(Line line) {
        return occupied & ~line.occupied();
    }

    long missing(Line line) {
        return line.occupied() & ~occupied & ~blind(line);
    }

    /** The missing pieces that someone is taken to be holding. */
    long lifted(Line line) {
        return missing(line) & ~awaited;
    }

    /** Whether the side to move has a piece up. */
    boolean holding(Line line) {
        return (lifted(line) & line.movers()) != 0;
    }

    boolean fit(Line line) {
        return (strays(line) | missing(line)) == 0;
    }

    long liftOrder(int square) {
        return liftOrder[square];
    }

    long fillOrder(int square) {
        return fillOrder[square];
    }

    long liftMs(int square) {
        return liftMs[square];
    }

    long fillMs(int square) {
        return fillMs[square];
    }

    long filledAfter(long squares, long afterOrder) {
        return laterThan(fillOrder, squares, afterOrder);
    }

    long liftedAfter(long squares, long afterOrder) {
        return laterThan(liftOrder, squares, afterOrder);
    }

    long liftedSince(long squares, long afterMs) {
        return laterThan(liftMs, squares, afterMs);
    }

    private static long laterThan(long[] marks, long squares, long after) {
        long later = 0;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            later |= marks[Squares.first(rest)] > after ? Long.lowestOneBit(rest) : 0;
        }
        return later;
    }

    /** The one among some empty squares that was emptied last, or {@link Squares#NONE}. */
    int latestLift(long squares) {
        int latest = Squares.NONE;
        for (int square : Squares.each(squares)) {
            latest = latest == Squares.NONE || liftOrder[square] > liftOrder[latest] ? square : latest;
        }
        return latest;
    }
}
