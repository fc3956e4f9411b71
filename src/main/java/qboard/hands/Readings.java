package qboard.hands;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import qboard.chess.Squares;
import qboard.game.Game;

/** Picks lines from the beam: the one to believe, those that fit as well, and those that a press would confirm. */
final class Readings {
    private final Sensors sensors;
    private final Beam beam;
    private final Declarations declarations;

    Readings(Sensors sensors, Beam beam) {
        this.sensors = sensors;
        this.beam = beam;
        this.declarations = new Declarations(sensors);
    }

    /** The best line that may take the place of the present reading, which wins a tie. */
    Line best(Line reading, Line announced) {
        Guess present = beam.find(reading);
        int toBeat = beam.score(present);
        // Pieces that declare a capture are accounted for, though no ply says so yet.
        if (toBeat > beam.score(beam.guesses().get(0))
                && sensors.strays(reading) == 0
                && declarations.in(reading) instanceof Gesture.Capture capture
                && capture.aim().touched()) {
            toBeat -= Declarations.worth(capture);
        }
        // One take-back may follow another before the first is announced.
        Line standing = announced.game().continues(reading.game()) ? reading : announced;
        // Picking up a piece is no reason to doubt the moves before the last.
        boolean pickedUp =
                sensors.strays(reading) == 0 && sensors.liftedAfter(sensors.missing(reading), sensors.order() - 1) != 0;
        for (Guess guess : beam.guesses()) {
            Line line = guess.line();
            boolean deep = pickedUp && !line.game().continues(standing.game().previous());
            if (beam.score(guess) + (deep ? Cost.IN_THE_AIR : 0) < toBeat
                    && line.confirmed()
                    && (sensors.fit(line) || !sensors.fit(reading))
                    && Revision.allowed(line, standing, sensors)) {
                return line;
            }
        }
        return bothBack(reading).orElse(present.line());
    }

    /** Two players who take back together land in either order. The starting pattern, though, wipes nothing. */
    private Optional<Line> bothBack(Line reading) {
        Line last = reading.parent();
        Line before = last == null ? null : last.parent();
        if (before == null
                || sensors.strays(reading) == 0
                || !sensors.fit(before)
                || before.occupied() == Squares.START
                || sensors.awaited() != 0) {
            return Optional.empty();
        }
        Line sure = before.vouchedFor(before.done());
        beam.restart(sure);
        return Optional.of(sure);
    }

    /** The other lines that fit as well as the reading, and cost about the same. */
    List<Line> rivals(Line reading) {
        int misfit = Noise.misfit(sensors, reading);
        List<Line> rivals = within(Cost.ASK, reading);
        rivals.removeIf(line -> !line.confirmed()
                || Noise.misfit(sensors, line) > misfit
                || line.game().continues(reading.game())
                || reading.game().continues(line.game()));
        return rivals;
    }

    /** What a press would confirm, the likeliest first: a move that was not seen to end, or one made out of turn. */
    List<Line> unconfirmed(Line reading) {
        Game before = reading.game().previous();
        List<Line> lines = within(Cost.PRESS, reading);
        lines.removeIf(line -> line.confirmed()
                || !line.game().continues(sensors.fit(reading) ? reading.game() : before)
                || reading.game().continues(line.game())
                || sensors.filledAfter(sensors.strays(line), line.began()) != 0);
        int length = lines.isEmpty() ? 0 : lines.get(0).game().length();
        lines.removeIf(line -> line.game().length() != length);
        return lines;
    }

    /** The lines that are less than a margin behind the reading, or ahead of it. */
    private List<Line> within(int margin, Line reading) {
        int limit = beam.score(beam.find(reading)) + margin;
        List<Line> lines = new ArrayList<>();
        for (Guess guess : beam.guesses()) {
            if (beam.score(guess) < limit) {
                lines.add(guess.line());
            }
        }
        return lines;
    }
}
