package qboard.hands;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.variant.Ply;

/** Works out what the board asks, and what a press of the button would make of the reading. */
final class Presses {
    /** The line that a press speaks to, with what the hands declare in it. */
    record Addressed(Line line, Gesture gesture) {}

    private final Sensors sensors;
    private final Beam beam;
    private final Readings readings;
    private final Declarations declarations;
    private final BiPredicate<Game, Ply> permitted;

    /** The lines that presses step through, the next first. */
    private List<Line> rivals = List.of();

    /** What the last press chose. Its rivals stay on offer until play moves on. */
    private Optional<Line> chosen = Optional.empty();

    Presses(Sensors sensors, Beam beam, Readings readings, BiPredicate<Game, Ply> permitted) {
        this.sensors = sensors;
        this.beam = beam;
        this.readings = readings;
        this.declarations = new Declarations(sensors);
        this.permitted = permitted;
    }

    void forget() {
        rivals = List.of();
        chosen = Optional.empty();
    }

    void follow(Line reading) {
        chosen = chosen.filter(reading::sameAs);
        if (chosen.isEmpty() || rivals.isEmpty()) {
            rivals = readings.rivals(reading);
        }
    }

    boolean asking() {
        return !rivals.isEmpty();
    }

    boolean isRival(Game game) {
        for (Line rival : rivals) {
            if (rival.game() == game) {
                return true;
            }
        }
        return false;
    }

    /** The likeliest line, unless a declaration makes another likelier. */
    Addressed address(Line likeliest, Line announced) {
        Addressed best = new Addressed(likeliest, declarations.in(likeliest));
        int toBeat = beam.score(beam.find(likeliest)) - worth(likeliest, best.gesture);
        for (Guess guess : beam.guesses()) {
            int score = beam.score(guess);
            Gesture gesture = score - 2 * Cost.IN_THE_AIR < toBeat ? declarations.in(guess.line()) : Gesture.NOTHING;
            if (gesture instanceof Gesture.Capture
                    && score - worth(guess.line(), gesture) < toBeat
                    && Revision.allowed(guess.line(), announced, sensors)) {
                best = new Addressed(guess.line(), gesture);
                toBeat = score - worth(guess.line(), gesture);
            }
        }
        return best;
    }

    /** A toss is a ply, so a line pays as for any other if its last piece is not down, unless that is the victim. */
    private int worth(Line line, Gesture gesture) {
        boolean bystander = gesture instanceof Gesture.Capture capture
                && (sensors.missing(line)
                                & line.landings()
                                & ~Squares.bit(line.state().victim(capture.move())))
                        != 0;
        return Declarations.worth(gesture) - (bystander ? Cost.BYSTANDER : 0);
    }

    /** A piece in the hand is asked about only when it has {@code lingered}. */
    Question question(Line reading, boolean lingered) {
        Optional<Question.Conclude> result = KingsToCentre.in(reading, sensors);
        if (result.isPresent()) {
            return result.get();
        }
        List<Line> unconfirmed = unconfirmed(reading);
        if (!unconfirmed.isEmpty()) {
            return lingered
                    ? new Question.Confirm(
                            unconfirmed.get(0).game(),
                            Squares.union(unconfirmed.stream().mapToLong(Line::landings)))
                    : Question.NONE;
        }
        // A second piece that is up as the first lands is likelier on its way, as in castling, than not sensed.
        Line parent = reading.parent();
        boolean underWay = !lingered && parent != null && (sensors.dead(reading) & ~parent.dead()) != 0;
        return switchable(reading, lingered) && !underWay
                ? new Question.Switch(rivals.get(0).game())
                : Question.NONE;
    }

    /** A piece that was gone before a pawn promoted must not take the press that is meant for the promotion. */
    private List<Line> unconfirmed(Line reading) {
        List<Line> lines = readings.unconfirmed(reading);
        lines.removeIf(
                line -> line.began() < reading.done() && nextPromotion(reading).isPresent());
        return lines;
    }

    /** A question about earlier moves waits while a promotion is open. */
    private boolean switchable(Line reading, boolean lingered) {
        return asking()
                && (sensors.fit(reading) || (lingered && sensors.strays(reading) == 0))
                && (nextPromotion(reading).isEmpty()
                        || !rivals.get(0).lastMove().equals(reading.lastMove()));
    }

    /** The squares on which the lines have different pieces or, if those are gone, those of the moves that differ. */
    long squaresInQuestion(Line reading) {
        long squares = 0;
        for (Line rival : rivals) {
            long differing = 0;
            for (Side side : Side.values()) {
                differing |= rival.state().pieces(side) ^ reading.state().pieces(side);
            }
            int fork = reading.game().pliesInCommon(rival.game()) + 1;
            squares |= differing != 0 ? differing : squares(reading.game(), fork) | squares(rival.game(), fork);
        }
        return squares;
    }

    private static long squares(Game game, int ply) {
        return game.upTo(ply).lastPly().map(Ply::squares).orElse(0L);
    }

    /** Confirms a move that no sensor saw, or else steps on to the next rival. */
    Optional<Line> choose(Line reading, boolean lingered) {
        List<Line> lines = unconfirmed(reading);
        if (lines.isEmpty() && switchable(reading, lingered)) {
            lines = new ArrayList<>(rivals);
            lines.add(reading);
        }
        if (lines.isEmpty()) {
            return Optional.empty();
        }
        Line line = lines.get(0).vouchedFor(sensors.order());
        beam.favour(line, lines.get(0));
        rivals = List.copyOf(lines.subList(1, lines.size()));
        chosen = Optional.of(line);
        return chosen;
    }

    Optional<Move> nextPromotion(Line line) {
        List<Kind> kinds = Kind.PROMOTIONS;
        return line.lastMove()
                .filter(move -> move.promotion() != null)
                .map(move -> new Move(
                        move.from(), move.to(), kinds.get((kinds.indexOf(move.promotion()) + 1) % kinds.size())))
                .filter(move -> permitted.test(line.game().previous(), new Ply.Played(move)));
    }
}
