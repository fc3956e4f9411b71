package qboard.hands;

import static qboard.chess.Squares.bit;
import static qboard.chess.Squares.has;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.hands.Line.Sight;
import qboard.hands.Sensors.Sign;
import qboard.hands.Sensors.Spell;
import qboard.variant.Ply;

/** Weighs the evidence that one legal ply has been made after a line. */
final class Attempt {
    /** A sliding magnet can close the next reed this long before it opens the last. */
    private static final int OVERLAP_MS = 150;

    /** A target that is up for no longer, just before another is lifted, was only brushed. */
    private static final int BRUSH_MS = 100;

    /** A piece that stands for less has not come to rest. */
    private static final int PASSING_MS = 300;

    /** A push, and the start of the reply to it, seldom take less. */
    private static final int HASTY_MS = 1_500;

    private final Sensors sensors;
    private final Line line;
    private final Move move;
    private final long lifted;
    private final long blind;
    private final boolean liftSeen;
    private Sight sight = Sight.CLEAN;
    private long began;
    private long done;
    private long doneMs;
    private int cost;

    /** The piece goes from one square of {@code move} to the other, and the first reads empty. */
    Attempt(Sensors sensors, Line line, Move move) {
        this.sensors = sensors;
        this.line = line;
        this.move = move;
        this.lifted = sensors.lifted(line);
        this.blind = sensors.blind(line);
        this.liftSeen = has(lifted, move.from());
        this.began = liftSeen ? sensors.liftOrder(move.from()) : line.done();
    }

    /**
     * The longer line with what it adds to the cost, unless the sensors rule it out or it adds more than {@code most}.
     *
     * @param changed the ply must have one of these squares
     */
    Optional<Guess> make(Ply ply, long changed, int most) {
        cost += liftSeen ? 0 : Cost.UNSEEN_LIFT;
        boolean possible = has(line.occupied(), move.to()) ? capture() : landing();
        if (!possible || cost > most) {
            return Optional.empty();
        }
        Game game = line.game().play(ply);
        long after = game.state().occupied();
        long own = (line.occupied() ^ after) | move.squares();
        long others = own & ~move.squares();
        if ((own & changed) == 0 || ((after ^ sensors.occupied()) & others & ~blind) != 0) {
            return Optional.empty();
        }
        otherSquares(others & ~blind, after);
        order();
        Line next = line.then(game, bystanders(own, after));
        for (Spell spell : sensors.since(began)) {
            boolean passed = spell.sign() == Sign.VISIT && !has(after, spell.square());
            cost -= passed && liftSeen ? Noise.explained(spell, next) : 0;
        }
        return Optional.of(new Guess(next, cost));
    }

    private boolean landing() {
        int to = move.to();
        if (!has(sensors.occupied(), to)) {
            return unseen(Cost.UNSEEN);
        }
        done = sensors.fillOrder(to);
        doneMs = sensors.fillMs(to);
        // Many put the new queen down before they take the pawn off.
        if (liftSeen && done < began) {
            boolean natural = move.promotion() != null
                    || (Squares.distance(move.from(), to) == 1 && sensors.liftMs(move.from()) - doneMs <= OVERLAP_MS);
            weaken(natural ? Sight.SEEN : Sight.UNCONFIRMED, natural ? Cost.OVERLAP : Cost.BACKWARDS);
        }
        return true;
    }

    private boolean capture() {
        int target = move.to();
        if (!has(sensors.occupied(), target)) {
            return unseen(has(lifted, target) ? Cost.VICTIM_UP : Cost.UNSEEN);
        }
        boolean justLanded = has(line.landings(), target);
        List<Spell> recent = sensors.since(Math.max(began, justLanded ? line.done() : line.began()));
        Spell swap = plainest(recent, target);
        if (swap == null) {
            return unseen(Cost.UNSEEN + (Temptation.greatest(line.game(), move) ? 0 : Cost.POORER_TARGET));
        }
        done = swap.ended();
        doneMs = swap.endedMs();
        cost -= Math.max(0, Noise.refill(swap, line));
        if (swap.sign() == Sign.BLINK || Noise.revives(swap, line)) {
            weaken(Sight.FAINT, Cost.FAINT);
        }
        boolean victimFirst = swap.began() < began;
        // A touch is no capture if no attacker was seen, or if the unseen capture before it may be what it shows.
        boolean mayShowTheLast =
                justLanded && victimFirst && !line.confirmed() && swap.beganMs() - line.doneMs() < HASTY_MS;
        if (!liftSeen || mayShowTheLast) {
            weaken(Sight.UNCONFIRMED, 0);
        }
        long stoodMs = swap.beganMs() - line.doneMs();
        if (justLanded && victimFirst && line.capturedOn() == 0 && stoodMs < Math.min(PASSING_MS, swap.ms() / 6)) {
            cost += Cost.PASSING_VICTIM;
        }
        otherTargets(recent, swap);
        return true;
    }

    /** A touch before a blink, and the earlier of two alike. */
    private static @Nullable Spell plainest(List<Spell> newestFirst, int square) {
        Spell best = null;
        for (Spell spell : newestFirst) {
            if (spell.square() == square
                    && spell.handled()
                    && (best == null || spell.sign().compareTo(best.sign()) <= 0)) {
                best = spell;
            }
        }
        return best;
    }

    private void otherTargets(List<Spell> recent, Spell swap) {
        long targets = 0;
        for (Move other : line.state().legalMovesFrom(bit(move.from()))) {
            targets |= other.to() != move.to() ? bit(other.to()) & line.occupied() : 0;
        }
        int doubt = 0;
        boolean brushed = false;
        if ((targets & lifted) != 0) {
            weaken(Sight.FAINT, 0);
            doubt = (targets & lifted & ~sensors.liftedAfter(targets, swap.began())) != 0
                    ? Cost.LATE_TARGET
                    : Cost.SECOND_TARGET;
        }
        for (Spell spell : recent) {
            if (has(targets, spell.square()) && spell.handled() && spell.began() < swap.began()) {
                long gapMs = swap.beganMs() - spell.endedMs();
                if (spell.ms() <= BRUSH_MS && gapMs < PASSING_MS && swap.ms() > 4 * spell.ms()) {
                    brushed = true;
                } else {
                    doubt = Math.max(doubt, gapMs > Hands.FAINT_REST_MS ? Cost.LATE_TARGET : Cost.SECOND_TARGET);
                }
            }
        }
        cost += doubt == 0 && brushed ? -Cost.SECOND_TARGET : doubt;
    }

    /** Only the lift speaks for it, so that must have been seen, and in turn. */
    private boolean unseen(int price) {
        done = began;
        doneMs = sensors.liftMs(move.from());
        weaken(Sight.UNCONFIRMED, price + (began < line.done() && line.owed() == null ? Cost.EARLY_LIFT : 0));
        return liftSeen && began >= line.began();
    }

    /** Castling lasts from the first of its lifts to the last of its landings. */
    private void otherSquares(long squares, long after) {
        for (int square : Squares.each(squares)) {
            if (has(after, square)) {
                done = Math.max(done, sensors.fillOrder(square));
            } else if (has(line.movers(), square)) {
                began = Math.min(began, sensors.liftOrder(square));
            }
        }
    }

    private void order() {
        // What stood on a square before the toss did not teleport there, except after en passant from habit.
        Move owed = line.owed();
        if (done < line.began() || (owed != null && done < line.readAt() && done != began && move.to() != owed.to())) {
            weaken(Sight.UNCONFIRMED, Cost.OUT_OF_TURN);
        } else if (done < line.done() && done != began) {
            weaken(Sight.SEEN, Cost.OVERTAKES);
        }
        if (began < line.began() && done >= line.began() && line.sight() != Sight.GIVEN) {
            weaken(Sight.SEEN, Cost.LIFT_OUT_OF_TURN);
        }
        if (!line.confirmed()) {
            weaken(Sight.SEEN, began < line.began() || mayBeTheSameLanding() || mayBeTheSameSlide() ? Cost.HASTY : 0);
        }
    }

    /** Whether the piece of an unseen capture may instead have come down here, as the reply began early. */
    private boolean mayBeTheSameLanding() {
        Move unseen = line.lastMove().orElse(null);
        return unseen != null
                && sensors.liftMs(move.from()) - line.doneMs() < HASTY_MS
                && !has(line.occupied(), move.to())
                && line.game()
                        .previous()
                        .state()
                        .legalMovesFrom(bit(unseen.from()))
                        .contains(new Move(unseen.from(), move.to()));
    }

    /** Whether this piece never came to rest, and what seemed an unseen capture in between was none. */
    private boolean mayBeTheSameSlide() {
        Line before = line.parent();
        return before != null
                && has(before.landings(), move.from())
                && sensors.liftMs(move.from()) - before.doneMs() < HASTY_MS;
    }

    /** A square that stays empty under a piece while its side moves is not being held. */
    private Line.Making bystanders(long own, long after) {
        long strays = sensors.occupied() & ~after;
        long missing = lifted & ~own;
        long dead = missing & line.movers();
        if ((strays | missing) != 0) {
            long standing = strays & ~sensors.filledAfter(strays, began);
            weaken(Sight.SEEN, Cost.BYSTANDER * Long.bitCount((strays & ~standing) | (missing & ~dead)));
            cost += Cost.LEFT_ASTRAY * Long.bitCount(standing);
            weaken(Long.bitCount(missing) > Hands.PIECES_IN_HAND ? Sight.UNCONFIRMED : sight, 0);
            cost += Cost.DEAD * Long.bitCount(dead) + (sensors.liftedAfter(dead, began) != 0 ? Cost.OLDER_LIFT : 0);
        }
        long suspects = line.suspects() | (line.confirmed() ? 0 : sensors.filledAfter(strays, line.began()));
        for (int square : Squares.each(dead)) {
            suspects |= sensors.filledAfter(strays, sensors.liftOrder(square));
        }
        return new Line.Making(
                sight, began, done, doneMs, sensors.order(), sensors.dead(line) | dead, suspects & strays);
    }

    private void weaken(Sight to, int price) {
        sight = to.compareTo(sight) > 0 ? to : sight;
        cost += price;
    }
}
