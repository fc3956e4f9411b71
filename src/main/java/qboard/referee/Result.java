package qboard.referee;

import java.util.Optional;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Seats;

/** A game's ending, kept safe from tidying up: pieces moved after it change nothing, unless play goes on. */
final class Result {
    /** After this long nothing changes the record, and play that goes on is a new game. */
    private static final int OPEN_MS = 10_000;

    /** A piece that ends the game and is carried on within this time was only passing. */
    private static final int PASSING_MS = 3_000;

    private final Ending ending;
    private final Game game;
    private final Seats seats;
    private final long atMs;
    private boolean retreated;

    Result(Ending ending, Game game, Seats seats, long atMs) {
        this.seats = seats;
        this.ending = ending;
        this.game = game;
        this.atMs = atMs;
    }

    /** Nobody knows how old a stored result is, so it is kept from the start. */
    static Result stored(Ending ending, GameRecord record) {
        return new Result(ending, record.game(), record.seats(), -OPEN_MS);
    }

    /** What the rules say, except for a draw that the players have just played on past. */
    static Optional<Ending> byTheRules(Game game) {
        return game.ending()
                .filter(end -> !claimed(end)
                        || game.length() == 0
                        || game.previous().ending().filter(Result::claimed).isEmpty());
    }

    /** Whether, before an arbiter, it would take a claim. */
    static boolean claimed(Ending ending) {
        return ending.cause() == Ending.Cause.REPETITION || ending.cause() == Ending.Cause.FIFTY_MOVES;
    }

    Ending ending() {
        return ending;
    }

    /** Who played. The settings may already name others, for the next game. */
    Seats seats() {
        return seats;
    }

    boolean kept(long nowMs) {
        return nowMs - atMs >= OPEN_MS;
    }

    /**
     * Takes note of what the hands now announce, and says whether play has gone on. That takes a move by each side, or
     * one move in place of the last.
     */
    boolean outplayedBy(Game announced, long nowMs) {
        int common = announced.pliesInCommon(game);
        int fresh = announced.length() - common;
        if (fresh == 0) {
            retreated = common < game.length();
            return false;
        }
        boolean replaces = common < game.length() && (retreated || nowMs - atMs < PASSING_MS);
        boolean unanswerable = !announced.state().canMove();
        boolean enough = fresh > 1 || (ending.cause().byTheRules() && (replaces || unanswerable));
        // A reading that changes the last move on the strength of tidying is no play.
        int tidied = common < game.length() && !replaces ? common + 1 : common;
        return enough && Tidying.without(announced).length() > tidied;
    }
}
