package qboard.board.bought;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import qboard.chess.Squares;

/** Placements for tests, and a listener that keeps what a protocol says. */
final class Pieces implements Protocol.Listener {
    static final String START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

    final List<Placement> scans = new ArrayList<>();
    int strangers;
    int presses;

    static Placement of(String fen) {
        String letters = letters(fen);
        return Placement.of(square -> Piece.lettered(letters.charAt(square ^ 56)));
    }

    /** From a8 to h1, with a dot for an empty square. */
    static String letters(String fen) {
        StringBuilder letters = new StringBuilder();
        fen.replace("/", "")
                .chars()
                .forEach(c -> letters.append(Character.isDigit(c) ? ".".repeat(c - '0') : Character.toString(c)));
        return letters.toString();
    }

    /** Changes such as {@code e2} (now empty) or {@code e4P}, with spaces between them. */
    static Placement with(Placement before, String changes) {
        Map<Integer, Piece> pieces = new HashMap<>(before.pieces());
        for (String change : changes.split(" ", -1)) {
            pieces.compute(
                    Squares.parse(change.substring(0, 2)),
                    (square, old) -> change.length() == 2 ? null : Piece.lettered(change.charAt(2)));
        }
        return new Placement(pieces);
    }

    Pieces read(Protocol protocol, byte[] bytes) {
        protocol.read(bytes, bytes.length, this);
        return this;
    }

    Placement last() {
        return scans.get(scans.size() - 1);
    }

    @Override
    public void saw(Placement placement) {
        scans.add(placement);
    }

    @Override
    public void sawStrangers(long lacking) {
        strangers++;
    }

    @Override
    public void pressed() {
        presses++;
    }
}
