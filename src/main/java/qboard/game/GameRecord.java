package qboard.game;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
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
 * @param names those of the people, which a side keeps while it is no person's
 * @param nextNames who will play the next game; they differ from {@code names} only after a result
 */
public record GameRecord(
        int serial,
        Seats seats,
        Game game,
        @Nullable Move owed,
        List<Toss> tosses,
        @Nullable Ending ending,
        @Nullable Clocks clocks,
        Names names,
        Names nextNames) {
    public GameRecord {
        tosses = List.copyOf(tosses);
    }

    public GameRecord(
            int serial,
            Seats seats,
            Game game,
            @Nullable Move owed,
            List<Toss> tosses,
            @Nullable Ending ending,
            @Nullable Clocks clocks) {
        this(serial, seats, game, owed, tosses, ending, clocks, Names.NONE, Names.NONE);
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

    /** Who plays each side: a person by name, or else what chooses its moves. */
    public Names players() {
        return new Names(player(Side.WHITE), player(Side.BLACK));
    }

    private String player(Side side) {
        Seat seat = seats.at(side);
        if (seat.isPerson() || (seat.isRemote() && !names.of(side).isEmpty())) {
            return names.of(side);
        }
        return seat.source().equals(Seat.COMPUTER) ? "qboard level " + seat.level() : seat.toString();
    }

    /** Whether a move or a toss has been made. */
    public boolean begun() {
        return game.length() > 0 || !tosses.isEmpty();
    }

    /** With the clocks stopped at this moment. */
    public GameRecord at(long nowMs) {
        return clocks == null ? this : with(clocks.run(null, nowMs));
    }

    public GameRecord withIncrement(Side side) {
        return clocks == null ? this : with(clocks.withIncrement(side));
    }

    private GameRecord with(Clocks changed) {
        return new GameRecord(serial, seats, game, owed, tosses, ending, changed, names, nextNames);
    }

    /** Whether the two agree in everything but the time left. */
    public boolean samePlayAs(GameRecord other) {
        return serial == other.serial
                && game.sameMovesAs(other.game)
                && Objects.equals(owed, other.owed)
                && tosses.size() == other.tosses.size()
                && Objects.equals(ending, other.ending)
                && seats.equals(other.seats)
                && names.equals(other.names)
                && nextNames.equals(other.nextNames);
    }

    /** The toss behind the last ply of this game or of a beginning of it. */
    public Optional<Toss> tossBehind(Game played) {
        return played.lastPly().flatMap(Ply::attempted).flatMap(move -> Toss.find(tosses, played.previous(), move));
    }

    /** {@link #tossBehind} for every ply, numbered from 1, in one pass. */
    public Map<Integer, Toss> tossesByPly() {
        Map<Integer, List<Toss>> byLength = tosses.stream()
                .collect(Collectors.groupingBy(toss -> toss.before().length()));
        Map<Integer, Toss> behind = new HashMap<>();
        StringBuilder before = new StringBuilder();
        int number = 0;
        for (Ply ply : game.plies()) {
            number++;
            Optional<Move> tried = ply.attempted().map(Move::withoutPromotion);
            for (Toss toss : byLength.getOrDefault(before.length(), List.of())) {
                if (tried.equals(Optional.of(toss.capture())) && toss.before().contentEquals(before)) {
                    behind.putIfAbsent(number, toss);
                }
            }
            before.append(number == 1 ? "" : " ").append(ply);
        }
        return behind;
    }
}
