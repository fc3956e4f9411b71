package qboard.game;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import qboard.text.Message;

/**
 * Who chooses one side's moves.
 *
 * @param source the name of a {@link MoveSource}; empty for a person at the board
 * @param level how well the built-in computer plays, or an engine's Elo limit; otherwise 0
 */
public record Seat(String source, int level) {
    public static final Seat PERSON = new Seat("", 0);
    public static final String COMPUTER = "computer";

    /** Someone with a link, on a device of their own. */
    public static final Seat GUEST = new Seat("guest", 0);

    /** Whoever is at another board. */
    public static final Seat BOARD = new Seat("board", 0);

    /** The limits of an engine's strength that the menu and the page list; 0 is none. */
    private static final List<Integer> ELOS = List.of(1400, 1700, 2000, 2400, 0);

    /** Every seat but a person's: each level of the computer, then each other source. */
    public static final List<Seat> OFFERED = Stream.concat(
                    IntStream.rangeClosed(1, Computer.LEVELS).mapToObj(Seat::computer),
                    MoveSource.registered().stream()
                            .map(MoveSource::name)
                            .filter(name -> !name.equals(COMPUTER))
                            .map(name -> new Seat(name, 0)))
            .toList();

    public static Seat computer(int level) {
        return new Seat(COMPUTER, level);
    }

    /** An engine at each strength that is listed. */
    public static List<Seat> strengths(String engine) {
        return ELOS.stream().map(elo -> new Seat(engine, elo)).toList();
    }

    public boolean isPerson() {
        return source.isEmpty();
    }

    /** Whether a person plays it from elsewhere, and sends moves unasked. */
    public boolean isRemote() {
        return sameAs(GUEST) || sameAs(BOARD);
    }

    /** The loop asks several times an edge, and a record's own equals is slow until Java has compiled it. */
    boolean sameAs(Seat other) {
        return level == other.level && source.equals(other.source);
    }

    public Message label() {
        return source.equals(COMPUTER) ? Message.of("seat.level", level) : Message.verbatim(toString());
    }

    /** As it is written after its side. */
    @Override
    public String toString() {
        return source.equals(COMPUTER) ? String.valueOf(level) : level == 0 ? source : source + " " + level;
    }
}
