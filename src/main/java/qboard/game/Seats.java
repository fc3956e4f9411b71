package qboard.game;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qboard.chess.Side;
import qboard.text.InputException;
import qboard.text.Words;

/** Who plays. The moves of a side that is no person's are lit, for someone at the board to make. */
public record Seats(Seat white, Seat black) {
    public static final Seats PEOPLE = new Seats(Seat.PERSON, Seat.PERSON);

    /** A person plays the other side. */
    public static Seats opponent(Side side, Seat seat) {
        return PEOPLE.with(side, seat);
    }

    public static Seats of(@Nullable Computer computer) {
        return computer == null ? PEOPLE : opponent(computer.side(), Seat.computer(computer.level()));
    }

    /** {@code off}, or a side and its seat, as in {@code black 3}, for each side that is no person's. */
    public static Seats parse(String text) {
        List<String> words = text.equalsIgnoreCase("off") ? List.of() : Words.split(text);
        Seats seats = PEOPLE;
        if (text.isBlank() || words.size() % 2 != 0) {
            throw unknown(text);
        }
        for (int at = 0; at < words.size(); at += 2) {
            String named = words.get(at + 1);
            Seat seat = Seat.OFFERED.stream()
                    .filter(each -> each.toString().equalsIgnoreCase(named))
                    .findFirst()
                    .orElseThrow(() -> unknown(text));
            seats = seats.with(Words.choice(Side.class, words.get(at)), seat);
        }
        return seats;
    }

    static InputException unknown(String text) {
        return new InputException(
                Words.quoted(text) + " is no opponent",
                "write its side and a level from 1 to " + Computer.LEVELS + ", as in 'black 3', or off");
    }

    private Seats with(Side side, Seat seat) {
        return side == Side.WHITE ? new Seats(seat, black) : new Seats(white, seat);
    }

    public Seat at(Side side) {
        return side == Side.WHITE ? white : black;
    }

    /** The sides that are no person's. */
    public List<Side> opponents() {
        return Stream.of(Side.values()).filter(side -> !at(side).isPerson()).toList();
    }

    /** The built-in computer, if it plays. */
    public Optional<Computer> computer() {
        return opponents().stream()
                .filter(side -> at(side).source().equals(Seat.COMPUTER))
                .findFirst()
                .map(side -> new Computer(side, at(side).level()));
    }

    /** As {@link #parse} reads it. */
    @Override
    public String toString() {
        return equals(PEOPLE)
                ? "off"
                : opponents().stream()
                        .map(side -> Words.id(side) + " " + at(side))
                        .collect(Collectors.joining(" "));
    }
}
