package qboard.variant;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;

/** A position under one variant's rules. Immutable, and safe to share between threads. */
public interface GameState {
    Side toMove();

    int moveNumber();

    long pieces(Side side);

    default long occupied() {
        return pieces(Side.WHITE) | pieces(Side.BLACK);
    }

    /** The {@link Kind}s that the piece on a square can be; none for an empty square. */
    int identities(int square);

    /** A capture that needs a toss is listed as if it succeeded. */
    List<Move> legalMoves();

    /** Those of the {@link #legalMoves} that start on these squares, in the same order. */
    default List<Move> legalMovesFrom(long squares) {
        List<Move> moves = new ArrayList<>();
        if ((squares & pieces(toMove())) != 0) {
            for (Move move : legalMoves()) {
                if (Squares.has(squares, move.from())) {
                    moves.add(move);
                }
            }
        }
        return moves;
    }

    default boolean canMove() {
        return !legalMoves().isEmpty();
    }

    boolean inCheck();

    default boolean mated() {
        return inCheck() && !canMove();
    }

    /** The square of the piece that a legal move captures, or {@link Squares#NONE}. */
    int victim(Move move);

    /** Whether this is an {@link UncertainState}, which is played with tokens that look alike. */
    default boolean uncertain() {
        return false;
    }

    /** Whether the variant tosses for captures at all. */
    default boolean hasTosses() {
        return false;
    }

    default boolean needsToss(Move move) {
        return false;
    }

    /** The pieces that have a capture which needs a toss. */
    default long tossingAttackers() {
        long attackers = 0;
        for (Move move : legalMoves()) {
            attackers |= needsToss(move) ? Squares.bit(move.from()) : 0;
        }
        return attackers;
    }

    /** Where the piece could teleport to after a failed capture. */
    default long teleports(int from) {
        return 0;
    }

    /** The ply that a toss makes of a capture; empty if it leaves a teleport owed. */
    default Optional<Ply> tossed(Move capture, boolean heads) {
        if (heads) {
            return Optional.of(new Ply.Played(capture));
        }
        return teleports(capture.from()) == 0
                ? Optional.of(new Ply.Blocked(capture.withoutPromotion()))
                : Optional.empty();
    }

    /** Whether a capture must be declared now, so that an invalid declaration can forfeit the turn. */
    default boolean declaresCaptures() {
        return false;
    }

    /** The ply must be legal: one made from {@link #legalMoves} and {@link #teleports}, or by {@link #read}. */
    GameState after(Ply ply);

    /** The legal ply that the text names; an {@link qboard.text.InputException} says why there is none. */
    Ply read(String text);

    /** The one kind that a piece is after a legal move, if it can then be no other. */
    default Optional<Kind> kindAfter(Move move) {
        return Kind.only(after(new Ply.Played(move)).identities(move.to()));
    }

    /** A legal ply as PGN has it. */
    String write(Ply ply);

    /** Plies that count toward the 50-move rule. */
    int quietPlies();

    boolean deadMaterial();

    /** Whether this repeats an earlier state of the same game. */
    boolean repeats(GameState earlier);
}
