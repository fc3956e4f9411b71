package qboard.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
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

    /** {@code off}, or a side and one of the seats on offer, as in {@code black 3}. */
    public static Seats parse(String text) {
        Seats seats = stored(text);
        seats.requireOffered(List.of());
        return seats;
    }

    /** Refuses all but one opponent that is registered, or is among these engines. */
    public void requireOffered(List<String> engines) {
        if (opponents().size() > 1
                || !opponents().stream()
                        .map(this::at)
                        .allMatch(seat -> Seat.OFFERED.contains(seat) || engines.contains(seat.source()))) {
            throw unknown(toString());
        }
    }

    /** Reads {@link #toString}. A stored game must open though its move source has gone. */
    public static Seats stored(String text) {
        Deque<String> words =
                new ArrayDeque<>(text.equalsIgnoreCase("off") ? List.of() : Words.split(Words.lower(text)));
        if (text.isBlank()) {
            throw unknown(text);
        }
        Seats seats = PEOPLE;
        while (!words.isEmpty()) {
            String side = words.remove();
            String named = Objects.requireNonNullElse(words.poll(), Seat.COMPUTER);
            boolean level = named.matches("[1-" + Computer.LEVELS + "]");
            if (!level && (!Character.isLetter(named.charAt(0)) || named.equals(Seat.COMPUTER))) {
                throw unknown(text);
            }
            int elo = !level && !words.isEmpty() && words.element().matches("[1-9][0-9]{2,3}")
                    ? Integer.parseInt(words.remove())
                    : 0;
            seats = seats.with(
                    Words.choice(Side.class, side),
                    level ? Seat.computer(Integer.parseInt(named)) : new Seat(named, elo));
        }
        return seats;
    }

    static InputException unknown(String text) {
        return InputException.of("value.opponent", Words.quoted(text), Computer.LEVELS);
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

    /** The side that a guest or another board plays. */
    public Optional<Side> remote() {
        return Optional.ofNullable(white.isRemote() ? Side.WHITE : black.isRemote() ? Side.BLACK : null);
    }

    public boolean has(Seat seat) {
        return white.sameAs(seat) || black.sameAs(seat);
    }

    /** The built-in computer, if it plays. */
    public Optional<Computer> computer() {
        return opponents().stream()
                .filter(side -> at(side).source().equals(Seat.COMPUTER))
                .findFirst()
                .map(side -> new Computer(side, at(side).level()));
    }

    @Override
    public String toString() {
        return equals(PEOPLE)
                ? "off"
                : opponents().stream()
                        .map(side -> Words.id(side) + " " + at(side))
                        .collect(Collectors.joining(" "));
    }
}
