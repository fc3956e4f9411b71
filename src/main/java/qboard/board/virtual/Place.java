package qboard.board.virtual;

import java.util.stream.IntStream;
import qboard.board.ColourOrder;
import qboard.board.StripLayout;
import qboard.chess.Squares;
import qboard.text.InputException;
import qboard.text.Words;

/** The sorts of place where a fault can be, each numbered from 0 and spelled as in {@code --fault}. */
enum Place {
    SQUARE(Squares.COUNT, "a square, like e4"),
    PIECE(Squares.COUNT, "the square where the piece starts, like e2"),
    ROW(8, "a row from 1 to 8"),
    COLUMN(8, "a column from a to h"),
    EXPANDER(5, "an expander from U11 to U15"),
    LIGHT(StripLayout.MAX_LENGTH, "a light, like LED28"),
    ORDER(ColourOrder.values().length, "the strip's order, like RGB"),
    NUMBER(10_000, "a number from 0 to 9999"),
    CONTACT(2, "open or closed"),
    NOISE(BrokenNoise.Failure.values().length, "stuck, alternating, biased or disconnected");

    private final int count;
    private final String wanted;

    Place(int count, String wanted) {
        this.count = count;
        this.wanted = wanted;
    }

    String spell(int index) {
        return switch (this) {
            case SQUARE, PIECE -> Squares.name(index);
            case ROW -> Integer.toString(index + 1);
            case COLUMN -> Character.toString('a' + index);
            case EXPANDER -> "U" + (11 + index);
            case LIGHT -> "LED" + (index + 1);
            case ORDER -> ColourOrder.values()[index].name();
            case NUMBER -> Integer.toString(index);
            case CONTACT -> index == 0 ? "open" : "closed";
            case NOISE -> Words.id(BrokenNoise.Failure.values()[index]);
        };
    }

    int parse(String text) {
        return IntStream.range(0, count)
                .filter(index -> spell(index).equalsIgnoreCase(text.strip()))
                .filter(index -> this != PIECE || Squares.has(Squares.START, index))
                .findFirst()
                .orElseThrow(() ->
                        new InputException(Words.quoted(text) + " is no place for this fault", "write " + wanted));
    }
}
