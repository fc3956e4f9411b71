package qboard.hands;

import java.util.Optional;
import qboard.chess.Move;
import qboard.game.Game;
import qboard.hands.Line.Sight;
import qboard.variant.Ply;

/**
 * What may take the place of announced moves, however cheap it is. They are undone only by pieces going back, or by a
 * better reading that keeps the moves after them.
 */
final class Revision {
    private Revision() {}

    static boolean allowed(Line line, Line announced, Sensors sensors) {
        long strays = sensors.strays(line);
        if ((line.suspects() & strays) != 0) {
            return false;
        }
        Game game = line.game();
        if (game.continues(announced.game())) {
            return true;
        }
        int plainPliesLost = 0;
        for (Line undone = announced; undone != null && !game.continues(undone.game()); undone = undone.parent()) {
            if (!keeps(game, undone.game())) {
                if (!wentBack(undone, line, announced.game().continues(game), sensors) || unsees(line, undone)) {
                    return false;
                }
                plainPliesLost += plain(undone) && !(undone == announced && amends(game, undone.game())) ? 1 : 0;
            }
        }
        return plainPliesLost <= 1
                && (strays & ~sensors.strays(announced)) == 0
                && sensors.filledAfter(strays, announced.done()) == 0;
    }

    private static boolean plain(Line line) {
        return line.sight() == Sight.CLEAN || line.sight() == Sight.GIVEN;
    }

    /** Calling a move's square dead does not undo it, and one that the lights are still leading has not been made. */
    private static boolean wentBack(Line undone, Line line, boolean takeBack, Sensors sensors) {
        long empty = line.occupied() & ~sensors.occupied() & ~sensors.ignored();
        long mustBeFilled = takeBack ? undone.ownSquares() : undone.ownSquares() & ~undone.landings();
        // A move that was read among other lifted pieces may turn out to be a piece that is still up.
        long unexplained = plain(undone) || takeBack ? empty : sensors.dead(line);
        return (mustBeFilled & empty & unexplained) == 0 && (undone.landings() & sensors.awaited()) == 0;
    }

    /**
     * Whether a line puts an unseen capture in place of a seen one, with no later move on either target to show for it.
     * That a later move would then be legal shows nothing: players overlook checks, and tidy up after a mate.
     */
    private static boolean unsees(Line line, Line undone) {
        long later = 0;
        Line other = line;
        for (; other != null && other.game().length() > undone.game().length(); other = other.parent()) {
            later |= other.ownSquares();
        }
        return other != null
                && undone.confirmed()
                && !other.confirmed()
                && undone.capturedOn() != 0
                && (later & (undone.capturedOn() | other.landings())) == 0;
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
}
