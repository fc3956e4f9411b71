package qboard.hands;

import java.util.Optional;
import qboard.chess.Kind;
import qboard.chess.Side;
import qboard.chess.Squares;

/** The tournament sign for a result: both kings lifted together and put in the centre. */
final class KingsToCentre {
    private KingsToCentre() {}

    /** The line as it stood when the kings were lifted for this sign, if it is being made. */
    static Optional<Line> before(Line reading, Sensors sensors) {
        Line parent = reading.parent();
        boolean movedOne = parent != null
                && in(parent, sensors).isPresent()
                && sensors.liftedAfter(kings(parent), reading.done()) == 0;
        return movedOne ? Optional.of(parent) : in(reading, sensors).map(sign -> reading);
    }

    private static long kings(Line line) {
        long kings = 0;
        for (int square : Squares.each(line.occupied())) {
            kings |= line.state().identities(square) == Kind.KING.bit() ? Squares.bit(square) : 0;
        }
        return kings;
    }

    static Optional<Question.Conclude> in(Line line, Sensors sensors) {
        if ((sensors.strays(line) & Squares.CENTRE) == 0) {
            return Optional.empty();
        }
        long kings = kings(line);
        long placed = sensors.occupied() & (~line.occupied() | kings);
        if (Long.bitCount(kings) != 2
                || Long.bitCount(placed) != 2
                || (placed & ~Squares.CENTRE) != 0
                || (sensors.missing(line) & ~kings) != 0
                || sensors.filledAfter(placed, sensors.liftOrder(sensors.latestLift(kings))) != placed) {
            return Optional.empty();
        }
        Side winner = !Squares.oneColour(placed) ? null : (placed & Squares.LIGHT) != 0 ? Side.WHITE : Side.BLACK;
        return Optional.of(new Question.Conclude(winner, placed));
    }
}
