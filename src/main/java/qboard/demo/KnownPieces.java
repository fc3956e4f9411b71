package qboard.demo;

import qboard.chess.Kind;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.referee.View;
import qboard.text.InputException;
import qboard.variant.GameState;

/**
 * What is believed to stand on each square since it was last touched. Sensors cannot tell a rook left on h8 from the
 * king that the next scene wants there.
 */
final class KnownPieces {
    /** A letter a square from a1: a piece as in FEN, T or t for a token, and a dot where nothing is known. */
    static final String UNKNOWN = ".".repeat(Squares.COUNT);

    private static final GameState USUAL = Game.start(Variant.CLASSIC).state();

    private final char[] letters;

    KnownPieces(String letters) {
        this.letters = letters.toCharArray();
    }

    static String parse(String text) {
        if (!text.matches("(?i)[kqrbnpt.]{64}")) {
            throw new InputException("write 64 of the letters KQRBNPT, in lower case for Black, or dots");
        }
        return text;
    }

    /** Takes a referee's word for the pieces that are down. */
    void remember(View view) {
        GameState state = view.shown().state();
        for (int square : Squares.each(
                state.occupied() & view.hands().occupied() & ~view.hands().missing())) {
            letters[square] = letter(state, square);
        }
    }

    /** The sensors have changed. Pieces in the starting pattern are taken for the usual ones, unless more is known. */
    void follow(long occupied) {
        for (int square = 0; square < Squares.COUNT; square++) {
            if (!Squares.has(occupied, square)) {
                letters[square] = '.';
            } else if (occupied == Squares.START && letters[square] == '.') {
                letters[square] = letter(USUAL, square);
            }
        }
    }

    /** The squares that hold another piece than this position wants. Any piece of its side will do for a token. */
    long wrongFor(GameState state) {
        long wrong = 0;
        for (int square : Squares.each(state.occupied())) {
            char here = letters[square];
            char wanted = letter(state, square);
            boolean fits =
                    state.uncertain() ? Character.isUpperCase(here) == Character.isUpperCase(wanted) : here == wanted;
            wrong |= here == '.' || fits ? 0 : Squares.bit(square);
        }
        return wrong;
    }

    private static char letter(GameState state, int square) {
        char letter =
                state.uncertain() ? 'T' : Kind.letters(state.identities(square)).charAt(0);
        return Squares.has(state.pieces(Side.WHITE), square) ? letter : Character.toLowerCase(letter);
    }

    @Override
    public String toString() {
        return String.valueOf(letters);
    }
}
