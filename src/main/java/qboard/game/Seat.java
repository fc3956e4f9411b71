package qboard.game;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import qboard.text.Message;

/**
 * Who chooses one side's moves.
 *
 * @param source the name of a {@link MoveSource}; empty for a person at the board
 * @param level how well the built-in computer plays, and otherwise 0
 */
public record Seat(String source, int level) {
    public static final Seat PERSON = new Seat("", 0);
    public static final String COMPUTER = "computer";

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

    public boolean isPerson() {
        return source.isEmpty();
    }

    public Message label() {
        return source.equals(COMPUTER) ? Message.of("seat.level", level) : Message.verbatim(source);
    }

    /** As it is written after its side. */
    @Override
    public String toString() {
        return source.equals(COMPUTER) ? String.valueOf(level) : source;
    }
}
