package qboard.hands;

import static qboard.chess.Squares.bit;

import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.variant.GameState;

/** The pieces that the board asks for, after a toss, an entered move or a spill. Putting one down is no evidence. */
final class Leading {
    private final Sensors sensors;

    /** Squares that hold the wrong piece, such as the target of a capture won while it stood there. */
    private long unswapped;

    private boolean guiding;
    private boolean afterToss;

    Leading(Sensors sensors) {
        this.sensors = sensors;
    }

    /** Whether the pieces are still far from the position, so that no move is read. */
    boolean guiding() {
        return guiding;
    }

    boolean afterToss() {
        return afterToss;
    }

    long unswapped() {
        return unswapped;
    }

    /** Leads the pieces to a line from another of the same game, or from one of another game. */
    void guide(Line from, Line to) {
        boolean sameGame = from.game().upTo(0) == to.game().upTo(0);
        long standing = sensors.occupied() & ~sensors.filledAfter(sensors.occupied(), from.readAt());
        long replaced = unswapped ^ changedSides(from.state(), to.state());
        unswapped = sameGame ? replaced & standing & to.occupied() : 0;
        afterToss = false;
        guiding = true;
        awaitMissing(to);
    }

    /** The squares that are taken in both, by different sides. */
    private static long changedSides(GameState one, GameState other) {
        return one.occupied() & other.occupied() & (one.pieces(one.toMove()) ^ other.pieces(one.toMove()));
    }

    /** A captor that is found on its old square has left its victim standing too. */
    void discover(Line line) {
        unswapped = line.lastMove()
                .filter(move -> Squares.has(sensors.occupied(), move.from()))
                .map(move -> bit(move.to()) & line.game().previous().state().occupied())
                .orElse(0L);
    }

    private void awaitMissing(Line line) {
        Move owed = line.owed();
        sensors.await((sensors.missing(line) & ~(owed == null ? 0 : bit(owed.from()))) | unswapped);
    }

    /** The sensors have reported these lifts and landings. */
    void heard(long lifts, long landings, Line reading) {
        unswapped &= ~landings;
        if (guiding) {
            awaitMissing(reading);
        } else if ((lifts & reading.movers() & ~unswapped) != 0) {
            // Once the opponent has a piece up, the swap may have been a push, and the target's next touch is theirs.
            sensors.await(sensors.awaited() & ~unswapped);
        }
    }

    void arrived() {
        guiding = false;
    }

    void askAfterToss(long awaited, long wrongPiece) {
        ask(awaited);
        afterToss = true;
        unswapped = wrongPiece;
    }

    /** Asks for these squares, and no others. */
    void ask(long awaited) {
        sensors.await(awaited);
        afterToss = false;
        unswapped = 0;
    }
}
