package qboard.chess;

import static qboard.chess.Squares.bit;

import java.util.List;
import qboard.text.InputException;
import qboard.text.Words;

/** Forsyth-Edwards Notation. Reading refuses any set-up that is not a legal position. */
public final class Fen {
    private static final String RIGHTS = "KQkq";
    private static final int[] RIGHT_ROOKS = {7, 0, 63, 56};

    private final long[] sides = new long[2];
    private final long[] kinds = new long[Kind.ALL.size()];

    private Fen() {}

    /** The two move counters may be left out, as in EPD. */
    public static Position parse(String text) {
        List<String> fields = Words.split(text);
        if (fields.size() < 4 || fields.size() > 6) {
            throw InputException.of("fen.fields", fields.size());
        }
        return new Fen().read(fields);
    }

    private Position read(List<String> fields) {
        place(fields.get(0));
        Side toMove = switch (Words.lower(fields.get(1))) {
            case "w" -> Side.WHITE;
            case "b" -> Side.BLACK;
            default -> throw InputException.of("fen.side", Words.quoted(fields.get(1)));
        };
        Position position = new Position(
                of(toMove),
                of(toMove.other()),
                of(Kind.PAWN),
                of(Kind.KNIGHT),
                of(Kind.BISHOP) | of(Kind.QUEEN),
                of(Kind.ROOK) | of(Kind.QUEEN),
                toMove,
                castlingRooks(fields.get(2)),
                skipped(fields.get(3), toMove),
                counter(fields, 4),
                Math.max(1, counter(fields, 5)));
        if (position.attackers(position.king(toMove.other()), toMove, position.occupied()) != 0) {
            throw InputException.of("fen.check", toMove.other().label());
        }
        return position;
    }

    private void place(String placement) {
        String[] ranks = placement.split("/", -1);
        if (ranks.length != 8) {
            throw InputException.of("fen.ranks", ranks.length);
        }
        for (int rank = 0; rank < 8; rank++) {
            placeRank(rank, ranks[7 - rank]);
        }
        for (Side side : Side.values()) {
            int kings = Long.bitCount(of(side) & of(Kind.KING));
            if (kings != 1) {
                throw InputException.of("fen.kings", side.label(), kings);
            }
        }
        if ((of(Kind.PAWN) & Squares.BACK_RANKS) != 0) {
            throw InputException.of("fen.pawns");
        }
    }

    private void placeRank(int rank, String text) {
        int file = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= '1' && c <= '8') {
                file += c - '0';
                continue;
            }
            Kind kind = Kind.ofLetter(c).orElseThrow(() -> InputException.of("fen.letter", Words.quoted("" + c)));
            long square = bit(Squares.of(file++, rank));
            kinds[kind.ordinal()] |= square;
            sides[Character.isUpperCase(c) ? 0 : 1] |= square;
        }
        if (file != 8) {
            throw InputException.of("fen.squares", rank + 1, file);
        }
    }

    private long castlingRooks(String field) {
        long rooks = 0;
        for (int i = 0; i < field.length() && !field.equals("-"); i++) {
            int right = RIGHTS.indexOf(field.charAt(i));
            if (right < 0) {
                throw InputException.of("fen.castling", Words.quoted(field));
            }
            Side side = right < 2 ? Side.WHITE : Side.BLACK;
            long home = of(side) & side.rank(0);
            if (!Squares.has(home & of(Kind.ROOK), RIGHT_ROOKS[right])
                    || (home & of(Kind.KING) & Squares.FILE_A << 4) == 0) {
                throw InputException.of("fen.castling-right", field.charAt(i));
            }
            rooks |= bit(RIGHT_ROOKS[right]);
        }
        return rooks;
    }

    private int skipped(String field, Side toMove) {
        if (field.equals("-")) {
            return Squares.NONE;
        }
        int square = Words.lower(field).matches("[a-h][36]") ? Squares.parse(field) : 0;
        if (!Squares.has(toMove.rank(5), square)
                || !Squares.has(of(toMove.other()) & of(Kind.PAWN), square - toMove.forward())
                || ((sides[0] | sides[1]) & (bit(square) | bit(square + toMove.forward()))) != 0) {
            throw InputException.of("fen.en-passant", Words.quoted(field));
        }
        return square;
    }

    private static int counter(List<String> fields, int index) {
        String field = index < fields.size() ? fields.get(index) : "0";
        if (!field.matches("[0-9]{1,6}")) {
            throw InputException.of("fen.counter", Words.quoted(field));
        }
        return Integer.parseInt(field);
    }

    private long of(Side side) {
        return sides[side.ordinal()];
    }

    private long of(Kind kind) {
        return kinds[kind.ordinal()];
    }

    /** Names the en passant square only when the capture is legal. */
    static String format(Position position) {
        StringBuilder rights = new StringBuilder();
        for (int right = 0; right < RIGHTS.length(); right++) {
            if (Squares.has(position.castlingRooks(), RIGHT_ROOKS[right])) {
                rights.append(RIGHTS.charAt(right));
            }
        }
        int enPassant = position.enPassant();
        return String.join(
                " ",
                placement(position),
                position.toMove() == Side.WHITE ? "w" : "b",
                rights.isEmpty() ? "-" : rights,
                enPassant == Squares.NONE ? "-" : Squares.name(enPassant),
                String.valueOf(position.quietPlies()),
                String.valueOf(position.moveNumber()));
    }

    private static String placement(Position position) {
        StringBuilder text = new StringBuilder();
        for (int rank = 7; rank >= 0; rank--) {
            int gap = 0;
            for (int file = 0; file < 8; file++) {
                int square = Squares.of(file, rank);
                Kind kind = position.kindAt(square);
                if (kind == null) {
                    gap++;
                    continue;
                }
                boolean white = Squares.has(position.pieces(Side.WHITE), square);
                text.append(gap > 0 ? gap : "").append(white ? kind.letter() : Character.toLowerCase(kind.letter()));
                gap = 0;
            }
            text.append(gap > 0 ? gap : "").append(rank > 0 ? "/" : "");
        }
        return text.toString();
    }
}
