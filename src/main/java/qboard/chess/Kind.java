package qboard.chess;

import java.util.List;
import java.util.Optional;
import qboard.text.Message;
import qboard.text.Words;

/** What a piece is. A set of kinds is an int with their {@link #bit}s. */
public enum Kind {
    KING('K'),
    QUEEN('Q'),
    ROOK('R'),
    BISHOP('B'),
    KNIGHT('N'),
    PAWN('P');

    public static final List<Kind> ALL = List.of(values());
    public static final List<Kind> PROMOTIONS = List.of(QUEEN, ROOK, BISHOP, KNIGHT);
    public static final int ANY = 0b111111;

    private final char letter;

    Kind(char letter) {
        this.letter = letter;
    }

    public char letter() {
        return letter;
    }

    public String word() {
        return Words.id(this);
    }

    public Message noun() {
        return Message.naming("kind", this);
    }

    public Message plural() {
        return Message.naming("kinds", this);
    }

    public int bit() {
        return 1 << ordinal();
    }

    public boolean in(int kinds) {
        return (kinds & bit()) != 0;
    }

    static Optional<Kind> ofLetter(char letter) {
        int index = "KQRBNP".indexOf(Character.toUpperCase(letter));
        return index < 0 ? Optional.empty() : Optional.of(ALL.get(index));
    }

    public static List<Kind> each(int kinds) {
        return ALL.stream().filter(kind -> kind.in(kinds)).toList();
    }

    /** The kind, if the set holds just one. */
    public static Optional<Kind> only(int kinds) {
        return Integer.bitCount(kinds) == 1
                ? Optional.of(ALL.get(Integer.numberOfTrailingZeros(kinds)))
                : Optional.empty();
    }

    public static String letters(int kinds) {
        StringBuilder letters = new StringBuilder();
        each(kinds).forEach(kind -> letters.append(kind.letter));
        return letters.toString();
    }
}
