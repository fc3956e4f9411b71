package qboard.hands;

import static qboard.chess.Squares.has;

import qboard.chess.Attacks;
import qboard.chess.Squares;
import qboard.hands.Sensors.Sign;
import qboard.hands.Sensors.Spell;

/** What a line pays for the edges and the wrong squares that its plies do not explain. */
final class Noise {
    /** A shoved victim is off the board again within this time. */
    private static final int SHOVE_MS = 1_000;

    /** No hand puts a piece down and takes it up again so fast. */
    private static final int FLICKER_MS = 30;

    private Noise() {}

    /** For a spell that has just ended. A lifted piece and a landing cost nothing yet: they may be part of a move. */
    static int of(Spell spell, Line line, Sensors sensors) {
        if (has(line.occupied(), spell.square()) == (spell.sign() == Sign.VISIT)) {
            return 0;
        }
        if (spell.sign() != Sign.VISIT) {
            return refill(spell, line);
        }
        // Once the next player holds a piece, a visit is no part of the last move.
        return sensors.holding(line) ? anyVisit(spell) : visit(spell, line);
    }

    /** For a square that the line has a piece on. */
    static int refill(Spell spell, Line line) {
        if (revives(spell, line)) {
            return -Cost.REVIVED;
        }
        return spell.sign() == Sign.TOUCH ? Cost.TOUCH : spell.sign() == Sign.BLINK ? Cost.BLINK : 0;
    }

    static boolean revives(Spell spell, Line line) {
        return has(line.dead(), spell.square()) && spell.began() <= line.readAt();
    }

    /** What a line's last ply saves by explaining a visit that came while its piece was up. */
    static int explained(Spell visit, Line line) {
        return anyVisit(visit) - visit(visit, line);
    }

    private static int anyVisit(Spell visit) {
        return visit.ms() < FLICKER_MS ? Cost.SLIDE : Cost.VISIT;
    }

    private static int visit(Spell visit, Line line) {
        Line parent = line.parent();
        // A piece that stood through two other edges, as of a whole move, had come to rest.
        boolean rested = visit.ended() - visit.began() > 2;
        if (parent == null || rested || visit.ms() < FLICKER_MS || visit.began() < parent.began()) {
            return anyVisit(visit);
        }
        long ends = line.game().lastPly().orElseThrow().squares();
        long path = Attacks.between(Squares.first(ends), Squares.first(Long.highestOneBit(ends)));
        if (has(path, visit.square()) && (visit.ended() <= line.done() || !line.confirmed())) {
            return Cost.SLIDE;
        }
        boolean beside = (Attacks.king(visit.square()) & line.capturedOn()) != 0;
        return beside && visit.ms() < SHOVE_MS ? Cost.SHOVE : Cost.VISIT;
    }

    /** A stray piece is taken for one that went missing before it came. */
    static int misfit(Sensors sensors, Line line) {
        long strays = sensors.strays(line);
        long missing = sensors.missing(line);
        long newest = 0;
        for (long rest = strays; rest != 0; rest &= rest - 1) {
            newest = Math.max(newest, sensors.fillOrder(Squares.first(rest)));
        }
        int misplaced = strays == 0 ? 0 : Long.bitCount(missing & ~sensors.liftedAfter(missing, newest));
        int inTheAir = Long.bitCount(missing) - Math.min(misplaced, Long.bitCount(strays));
        long target = strays == 0 || !line.confirmed() ? 0 : line.capturedOn();
        long beside = target == 0 ? 0 : Attacks.king(Squares.first(target)) & strays & ~line.ownSquares();
        boolean victim = beside != 0
                && misplaced == 0
                && sensors.filledAfter(beside, sensors.fillOrder(Squares.first(target))) != 0;
        return Long.bitCount(strays) * Cost.STRAY
                + inTheAir * Cost.IN_THE_AIR
                - (victim ? Cost.STRAY - Cost.VICTIM_BESIDE : 0);
    }
}
