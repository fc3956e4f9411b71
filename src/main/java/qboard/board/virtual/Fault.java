package qboard.board.virtual;

import java.util.List;
import java.util.stream.IntStream;
import qboard.chess.Squares;
import qboard.text.InputException;
import qboard.text.Words;

/**
 * Something wrong with a board, spelled {@code KIND:WHERE}. Rows and columns are those of the matrix, from 0.
 *
 * @param other the second place of a fault that joins two, and otherwise the same as the first
 */
public record Fault(Kind kind, int place, int other) {
    /** docs/troubleshooting.md says what each one is. */
    public enum Kind {
        STUCK_OPEN(Place.SQUARE),
        STUCK_CLOSED(Place.SQUARE),
        CHATTER(Place.SQUARE),
        CROSSTALK(Place.SQUARE),
        DEAD_ROW(Place.ROW),
        DEAD_COLUMN(Place.COLUMN),
        GROUNDED_ROW(Place.ROW),
        GROUNDED_COLUMN(Place.COLUMN),
        BRIDGED_ROWS(Place.ROW),
        BRIDGED_COLUMNS(Place.COLUMN),
        MISSING_DIODE(Place.SQUARE),
        REVERSED_DIODE(Place.SQUARE),
        BRIDGED_INPUTS(Place.SQUARE),
        MISSING_EXPANDER(Place.EXPANDER),
        MISADDRESSED_EXPANDER(Place.EXPANDER),
        WEAK_MAGNET(Place.PIECE),
        STRONG_MAGNET(Place.PIECE),
        CHAIN_BREAK(Place.LIGHT),
        DEAD_LIGHT(Place.LIGHT),
        COLOUR_ORDER(Place.ORDER),
        WEAK_SUPPLY(Place.NUMBER),
        STUCK_BUTTON(Place.CONTACT),
        COIN(Place.NOISE),
        SCRAMBLED(Place.NUMBER);

        private final Place place;

        Kind(Place place) {
            this.place = place;
        }

        /** Whether a board that is read in this way can have such a fault. */
        public boolean fits(Scan scan) {
            if (place == Place.EXPANDER || this == BRIDGED_INPUTS) {
                return scan == Scan.EXPANDERS;
            }
            boolean ofMatrix =
                    place == Place.ROW || place == Place.COLUMN || this == MISSING_DIODE || this == REVERSED_DIODE;
            return !ofMatrix || scan != Scan.EXPANDERS;
        }

        private boolean isBridge() {
            return this == BRIDGED_ROWS || this == BRIDGED_COLUMNS || this == BRIDGED_INPUTS;
        }

        private boolean joinsTwo() {
            return isBridge() || this == CROSSTALK;
        }
    }

    public Fault(Kind kind, int place) {
        this(kind, place, place);
    }

    public Fault {
        if (kind.isBridge() && other < place) {
            int lower = other;
            other = place;
            place = lower;
        }
    }

    public static Fault parse(String text) {
        String[] parts = text.split(":", 2);
        Kind kind = Words.choice(Kind.class, parts[0]);
        List<String> places = List.of((parts.length == 2 ? parts[1] : "").split("-", kind.joinsTwo() ? 2 : 1));
        int first = kind.place.parse(places.get(0));
        if (!kind.joinsTwo()) {
            return new Fault(kind, first);
        }
        int second = kind.place.parse(places.get(places.size() - 1));
        if (second == first || (kind == Kind.CROSSTALK && !Squares.has(neighbours(first), second))) {
            throw new InputException(
                    Words.id(kind) + " joins two neighbouring places", "write them like " + new Fault(kind, 2, 3));
        }
        return new Fault(kind, first, second);
    }

    /** The squares that share a side with this one, which a magnet on it may reach. */
    public static long neighbours(int square) {
        long bit = Squares.bit(square);
        return bit << 8 | bit >>> 8 | (bit & ~Squares.FILE_H) << 1 | (bit & ~Squares.FILE_A) >>> 1;
    }

    /** The places of the faults of one kind. */
    static IntStream places(List<Fault> faults, Kind kind) {
        return faults.stream().filter(fault -> fault.kind == kind).mapToInt(Fault::place);
    }

    public String where() {
        return kind.place.spell(place) + (kind.joinsTwo() ? "-" + kind.place.spell(other) : "");
    }

    /** What {@link #parse} reads. */
    @Override
    public String toString() {
        return Words.id(kind) + ":" + where();
    }
}
