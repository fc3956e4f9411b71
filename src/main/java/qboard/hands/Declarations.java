package qboard.hands;

import static qboard.chess.Squares.has;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.hands.Sensors.Spell;
import qboard.variant.GameState;

/** Works out what the mover's hands declare, in a game where captures are tossed for. */
final class Declarations {
    /** Pieces lifted further apart than this are not held up together: one is likelier not sensed. */
    private static final int TOGETHER_MS = 5_000;

    private static final long NEVER = -1;

    private record Aimed(Move move, Gesture.Aim aim, long order, long attackerLift) {}

    private static final Comparator<Aimed> PLAINEST =
            Comparator.comparing(Aimed::aim).thenComparingLong(Aimed::order).thenComparingLong(Aimed::attackerLift);

    private final Sensors sensors;

    Declarations(Sensors sensors) {
        this.sensors = sensors;
    }

    /** How much of a line's cost a declaration explains. */
    static int worth(Gesture gesture) {
        if (!(gesture instanceof Gesture.Capture capture)) {
            return 0;
        }
        return switch (capture.aim()) {
            case IN_THE_AIR -> 2 * Cost.IN_THE_AIR;
            case PUT_BACK -> Cost.IN_THE_AIR + Cost.TOUCH;
            case ONLY_CAPTURE, ONLY_UNSEEN_TARGET -> Cost.IN_THE_AIR - Cost.FAINT;
        };
    }

    Gesture in(Line line) {
        GameState state = line.state();
        if (line.owed() != null || (line.movers() & ~sensors.occupied()) == 0 || !state.declaresCaptures()) {
            return Gesture.NOTHING;
        }
        // En passant from habit leaves one stray piece. More are a spill, or the pieces being set up again.
        Optional<Aimed> aimed = aimed(line, captures(state, sensors.lifted(line) | sensors.blind(line)));
        if (aimed.isPresent() && aimed.get().aim.touched() && Long.bitCount(sensors.strays(line)) <= 1) {
            return new Gesture.Capture(aimed.get().move, aimed.get().aim);
        }
        long lifted = sensors.lifted(line);
        int own = sensors.latestLift(lifted & line.movers());
        int enemy = sensors.latestLift(lifted & ~line.movers());
        // With a stray piece on the board, what seems to be in the air may be standing there.
        if (own == Squares.NONE || sensors.strays(line) != 0) {
            return Gesture.NOTHING;
        }
        if (enemy != Squares.NONE && Math.abs(sensors.liftMs(own) - sensors.liftMs(enemy)) <= TOGETHER_MS) {
            return new Gesture.Invalid(own, enemy, Math.max(sensors.liftMs(own), sensors.liftMs(enemy)));
        }
        if (aimed.isPresent()) {
            return new Gesture.Capture(aimed.get().move, aimed.get().aim);
        }
        return has(state.tossingAttackers(), own) ? new Gesture.Unclear(own) : Gesture.NOTHING;
    }

    private Optional<Aimed> aimed(Line line, List<Move> captures) {
        Aimed best = null;
        for (Move move : captures) {
            Aimed aimed = aim(line, move, captures).orElse(null);
            best = aimed != null && (best == null || PLAINEST.compare(aimed, best) > 0) ? aimed : best;
        }
        return Optional.ofNullable(best);
    }

    private Optional<Aimed> aim(Line line, Move move, List<Move> captures) {
        GameState state = line.state();
        long lifted = sensors.lifted(line);
        long blind = sensors.blind(line);
        boolean attackerUp = has(lifted, move.from());
        if (!attackerUp && !has(blind, move.from())) {
            return Optional.empty();
        }
        long attackerLift = attackerUp ? sensors.liftOrder(move.from()) : 0;
        int victim = state.victim(move);
        long putBack = Math.max(
                lastHandled(victim, Math.max(line.done(), attackerLift)),
                move.to() != victim && has(sensors.occupied(), move.to()) ? sensors.fillOrder(move.to()) : NEVER);
        // An attacker that no sensor sees counts only while no other piece is in the mover's hand.
        boolean credible = attackerUp || (lifted & line.movers()) == 0;
        if (credible && has(lifted, victim)) {
            // A square that has long been empty gives way to one that was touched since.
            boolean together = !attackerUp || sensors.liftMs(move.from()) - sensors.liftMs(victim) <= TOGETHER_MS;
            Gesture.Aim aim = together ? Gesture.Aim.IN_THE_AIR : Gesture.Aim.PUT_BACK;
            return Optional.of(new Aimed(move, aim, sensors.liftOrder(victim), attackerLift));
        }
        if (credible && putBack != NEVER) {
            return Optional.of(new Aimed(move, Gesture.Aim.PUT_BACK, putBack, attackerLift));
        }
        long attackers = 0;
        int own = 0;
        int unseen = 0;
        for (Move other : captures) {
            attackers |= Squares.bit(other.from());
            own += other.from() == move.from() ? 1 : 0;
            unseen += other.from() == move.from() && has(blind, state.victim(other)) ? 1 : 0;
        }
        if (move.from() == sensors.latestLift(lifted & attackers)
                && (own == 1 || (unseen == 1 && has(blind, victim)))) {
            Gesture.Aim aim = own == 1 ? Gesture.Aim.ONLY_CAPTURE : Gesture.Aim.ONLY_UNSEEN_TARGET;
            return Optional.of(new Aimed(move, aim, 0, attackerLift));
        }
        return Optional.empty();
    }

    private long lastHandled(int square, long afterOrder) {
        for (Spell spell : sensors.since(afterOrder)) {
            if (spell.square() == square && spell.handled()) {
                return spell.ended();
            }
        }
        return NEVER;
    }

    private static List<Move> captures(GameState state, long attackers) {
        List<Move> captures = new ArrayList<>();
        for (Move move : state.legalMovesFrom(attackers)) {
            if ((move.promotion() == null || move.promotion() == Kind.QUEEN) && state.victim(move) != Squares.NONE) {
                captures.add(move);
            }
        }
        return captures;
    }
}
