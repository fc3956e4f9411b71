package qboard.game;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.variant.Ply;

/**
 * All that must survive a power cut.
 *
 * @param serial tells the games of one run of the service apart; the game that it began with is 0
 * @param owed the capture that has failed, and whose teleport is not yet made
 * @param tosses every toss drawn, those of moves taken back included
 */
public record GameRecord(
        int serial,
        Seats seats,
        Game game,
        @Nullable Move owed,
        List<Toss> tosses,
        @Nullable Ending ending,
        @Nullable Clocks clocks) {
    public GameRecord {
        tosses = List.copyOf(tosses);
    }

    public GameRecord(
            int serial,
            Game game,
            @Nullable Move owed,
            List<Toss> tosses,
            @Nullable Ending ending,
            @Nullable Clocks clocks,
            @Nullable Computer computer) {
        this(serial, Seats.of(computer), game, owed, tosses, ending, clocks);
    }

    public static GameRecord of(Game game) {
        return new GameRecord(0, Seats.PEOPLE, game, null, List.of(), null, null);
    }

    public @Nullable Computer computer() {
        return seats.computer().orElse(null);
    }

    /** With the clocks stopped at this moment. */
    public GameRecord at(long nowMs) {
        return new GameRecord(
                serial, seats, game, owed, tosses, ending, clocks == null ? null : clocks.run(null, nowMs));
    }

    public GameRecord withIncrement(Side side) {
        return clocks == null
                ? this
                : new GameRecord(serial, seats, game, owed, tosses, ending, clocks.withIncrement(side));
    }

    /** Whether the two agree in everything but the time left. */
    public boolean samePlayAs(GameRecord other) {
        return serial == other.serial
                && game.sameMovesAs(other.game)
                && Objects.equals(owed, other.owed)
                && tosses.size() == other.tosses.size()
                && Objects.equals(ending, other.ending)
                && seats.equals(other.seats);
    }

    /** The toss behind the last ply of this game or of a beginning of it. */
    public Optional<Toss> tossBehind(Game played) {
        return played.lastPly().flatMap(Ply::attempted).flatMap(move -> Toss.find(tosses, played.previous(), move));
    }
}
