package qboard.chess;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.text.Words;

/** Standard Algebraic Notation, without the marks for check. Reading takes coordinates and long notation too. */
public final class San {
    private static final String AFTER_PIECE = "([a-h])?([1-8])?[-x:]?([a-h][1-8])=?([QRBNqrbn])?";
    private static final Pattern EXACT = Pattern.compile("([KQRBNP])?" + AFTER_PIECE);
    private static final List<Pattern> ANY_CASE = List.of(
            Pattern.compile("([KQRNP])?" + AFTER_PIECE, Pattern.CASE_INSENSITIVE),
            Pattern.compile("(B)" + AFTER_PIECE, Pattern.CASE_INSENSITIVE));
    private static final Pattern CASTLING = Pattern.compile("[O0o]-?[O0o](-?[O0o])?");

    private San() {}

    public static String format(Position position, Move move) {
        if (position.isCastling(move)) {
            return move.to() > move.from() ? "O-O" : "O-O-O";
        }
        Kind kind = Objects.requireNonNull(position.kindAt(move.from()));
        boolean captures = position.victim(move) != Squares.NONE;
        String target = (captures ? "x" : "") + Squares.name(move.to());
        if (kind != Kind.PAWN) {
            return kind.letter() + disambiguation(position, move) + target;
        }
        Kind promotion = move.promotion();
        return (captures ? Squares.name(move.from()).substring(0, 1) : "")
                + target
                + (promotion == null ? "" : "=" + promotion.letter());
    }

    private static String disambiguation(Position position, Move move) {
        long rivals = 0;
        for (Move other : position.legalMoves()) {
            if (other.to() == move.to()
                    && other.from() != move.from()
                    && position.kindAt(other.from()) == position.kindAt(move.from())) {
                rivals |= Squares.bit(other.from());
            }
        }
        String from = Squares.name(move.from());
        if (rivals == 0) {
            return "";
        }
        if ((rivals & Squares.FILE_A << Squares.file(move.from())) == 0) {
            return from.substring(0, 1);
        }
        return (rivals & Squares.wholeRank(Squares.rank(move.from()))) == 0 ? from.substring(1) : from;
    }

    /** The one move among {@code candidates} that the text names. */
    public static Move parse(Position position, List<Move> candidates, String text) {
        List<Move> named = named(position, candidates, withLetters(text));
        if (named.size() == 1) {
            return named.get(0);
        }
        if (named.isEmpty()) {
            throw InputException.of("move.illegal", position.toMove().label());
        }
        throw InputException.of(
                "move.ambiguous",
                Message.or(named.stream().map(move -> format(position, move)).toList()));
    }

    /** Unicode has the figurines in the order of {@link Kind}, White's and then Black's. */
    private static String withLetters(String text) {
        int figurine = text.isEmpty() ? -1 : "♔♕♖♗♘♙♚♛♜♝♞♟".indexOf(text.charAt(0));
        return figurine < 0 ? text : Kind.ALL.get(figurine % Kind.ALL.size()).letter() + text.substring(1);
    }

    private static List<Move> named(Position position, List<Move> candidates, String text) {
        Matcher castling = CASTLING.matcher(text);
        if (castling.matches()) {
            boolean kingside = castling.group(1) == null;
            return candidates.stream()
                    .filter(move -> position.isCastling(move) && (move.to() > move.from()) == kingside)
                    .toList();
        }
        // Letter case is all that tells a bishop from the b-file, so it is given up only when nothing fits as written.
        Matcher exact = EXACT.matcher(text);
        List<Move> asWritten = exact.matches() ? fitting(position, candidates, exact) : List.of();
        if (!asWritten.isEmpty()) {
            return asWritten;
        }
        List<Matcher> readings = ANY_CASE.stream()
                .map(pattern -> pattern.matcher(text))
                .filter(Matcher::matches)
                .toList();
        if (readings.isEmpty()) {
            throw InputException.of("move.unreadable");
        }
        // In mixed case, a capital B can only be meant as a bishop.
        boolean caseIsMeant = exact.matches() && !text.equals(Words.lower(text));
        return caseIsMeant
                ? List.of()
                : readings.stream()
                        .flatMap(parts -> fitting(position, candidates, parts).stream())
                        .distinct()
                        .toList();
    }

    private static List<Move> fitting(Position position, List<Move> candidates, Matcher parts) {
        String file = parts.group(2);
        String rank = parts.group(3);
        int to = Squares.parse(parts.group(4));
        Kind written = kind(parts.group(1));
        Kind piece = written != null || (file != null && rank != null) ? written : Kind.PAWN;
        Kind promotion = kind(parts.group(5));
        int onlyFile = file != null
                ? Character.toLowerCase(file.charAt(0)) - 'a'
                : piece == Kind.PAWN ? Squares.file(to) : Squares.NONE;
        return candidates.stream()
                .filter(move -> move.to() == to
                        && (piece == null || position.kindAt(move.from()) == piece)
                        && (onlyFile == Squares.NONE || Squares.file(move.from()) == onlyFile)
                        && (rank == null || Squares.rank(move.from()) == rank.charAt(0) - '1')
                        && (promotion == null || move.promotion() == promotion))
                .toList();
    }

    private static @Nullable Kind kind(@Nullable String letter) {
        return letter == null ? null : Kind.ofLetter(letter.charAt(0)).orElseThrow();
    }
}
