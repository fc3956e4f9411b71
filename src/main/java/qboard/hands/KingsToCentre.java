package qboard.hands;

import java.util.List;
import java.util.Optional;
import qboard.chess.Kind;
import qboard.chess.Side;
import qboard.chess.Squares;

/** The tournament sign for a result: both kings lifted together and put in the centre. */
final class KingsToCentre {
    private KingsToCentre() {}

    /** The best line that was complete before the kings were lifted for this sign, if it is being made. */
    static Optional<Line> before(List<Guess> guesses, Sensors sensors) {
        for (Guess guess : guesses) {
            Line line = guess.line();
            if (line.confirmed()
                    && in(line, sensors).isPresent()
                    && sensors.liftedAfter(kings(line), line.done()) == kings(line)) {
                return Optional.of(line);
            }
        }
        return Optional.empty();
    }

    private static long kings(Line line) {
        long kings = 0;
        for (int square : Squares.each(line.occupied())) {
            kings |= line.state().identities(square) == Kind.KING.bit() ? Squares.bit(square) : 0;
        }
        return kings;
    }

    static Optional<Question.Conclude> in(Line line, Sensors sensors) {
        long strays = sensors.strays(line);
        if (strays == 0 || (strays & ~Squares.CENTRE) != 0 || Long.bitCount(sensors.occupied() & Squares.CENTRE) < 2) {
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
