package qboard.hands;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import qboard.chess.Move;
import qboard.game.Game;
import qboard.variant.Ply;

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
        // Picking up a piece is no reason to doubt the moves before the last.
        boolean pickedUp =
                sensors.strays(reading) == 0 && sensors.liftedAfter(sensors.missing(reading), sensors.order() - 1) != 0;
        for (Guess guess : beam.guesses()) {
            Line line = guess.line();
            boolean deep = pickedUp && !line.game().continues(announced.game().previous());
            if (beam.score(guess) + (deep ? Cost.IN_THE_AIR : 0) < toBeat
                    && line.confirmed()
                    && (sensors.fit(line) || !sensors.fit(reading))
                    && mayReplace(line, announced)) {
                return line;
            }
        }
        return present.line();
    }

    /**
     * An announced move is undone only by pieces going back, or by a better reading that keeps the moves after it.
     * Calling its square dead is no such reading.
     */
    boolean mayReplace(Line line, Line announced) {
        if ((line.suspects() & sensors.strays(line)) != 0) {
            return false;
        }
        Game game = line.game();
        if (game.continues(announced.game())) {
            return true;
        }
        boolean takeBack = announced.game().continues(game);
        long unsensed = line.occupied() & ~sensors.occupied() & ~sensors.ignored();
        int cleanPliesLost = 0;
        for (Line undone = announced; undone != null && !game.continues(undone.game()); undone = undone.parent()) {
            if (!keeps(game, undone.game())) {
                long mustBeBack = takeBack ? undone.ownSquares() : undone.ownSquares() & ~undone.landings();
                boolean clean = undone.sight().compareTo(Line.Sight.CLEAN) <= 0;
                // A move that was read among other lifted pieces may turn out to be a piece that is still up.
                if ((unsensed & mustBeBack & (clean || takeBack ? -1L : sensors.dead(line))) != 0) {
                    return false;
                }
                cleanPliesLost += clean && !(undone == announced && amends(game, undone.game())) ? 1 : 0;
            }
        }
        long strays = sensors.strays(line);
        return cleanPliesLost <= 1
                && (strays & ~sensors.strays(announced)) == 0
                && sensors.filledAfter(strays, announced.done()) == 0;
    }

    /** Whether a game has the other's last ply, at or near the same place. */
    private static boolean keeps(Game game, Game other) {
        Ply ply = other.lastPly().orElseThrow();
        for (int length = other.length() - 2; length <= other.length() + 2; length += 2) {
            if (ply.equals(game.upTo(length).lastPly().orElse(null))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a game has the same piece make the other's last ply. */
    private static boolean amends(Game game, Game other) {
        return game.length() >= other.length()
                && origin(game.upTo(other.length())).equals(origin(other));
    }

    private static Optional<Integer> origin(Game game) {
        return game.lastPly().flatMap(Ply::attempted).map(Move::from);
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
    List<Line> within(int margin, Line reading) {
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
