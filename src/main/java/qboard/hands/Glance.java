package qboard.hands;

import java.util.List;
import java.util.stream.Stream;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.variant.GameState;
import qboard.variant.Ply;

/**
 * What the hands are doing, seen from the announced game.
 *
 * @param occupied what the sensors read
 * @param lifted the pieces in the air
 * @param held the lifted piece to give hints for, or {@link Squares#NONE}
 * @param landed the squares of a move that is made but not yet announced
 * @param stray pieces that should not be there, once it is time to say so
 * @param missing squares that want a piece, once it is time to say so
 * @param dead sensors that are played around
 * @param rivals the squares that tell apart the lines which a press switches between
 * @param promotionOpen whether a press would change what the last move promoted to
 */
public record Glance(
        long occupied,
        long lifted,
        int held,
        long landed,
        long stray,
        long missing,
        long dead,
        long rivals,
        boolean promotionOpen,
        Gesture gesture,
        Question question) {
    /** With nothing asked. */
    public Glance(
            long occupied,
            long lifted,
            int held,
            long landed,
            long stray,
            long missing,
            long dead,
            long rivals,
            boolean promotionOpen,
            Gesture gesture) {
        this(occupied, lifted, held, landed, stray, missing, dead, rivals, promotionOpen, gesture, Question.NONE);
    }

    /** Castling and en passant fit nothing until their second piece has moved. These are the ones that have begun. */
    public Stream<Move> halfMade(GameState state) {
        // Tokens do neither, and playing each of their moves to find that out would hold up the lights.
        List<Move> moves = state.uncertain() || stray == 0 || missing == 0 ? List.of() : state.legalMoves();
        return moves.stream().filter(move -> {
            long second = (state.after(new Ply.Played(move)).occupied() ^ state.occupied()) & ~move.squares();
            boolean firstMoved = Squares.has(missing, move.from()) && Squares.has(stray, move.to());
            boolean secondMoved = (second & missing) != 0 && (second & stray) != 0;
            return second != 0 && !state.needsToss(move) && (firstMoved || secondMoved);
        });
    }

    public Glance asking(Question other) {
        return new Glance(occupied, lifted, held, landed, stray, missing, dead, 0, promotionOpen, gesture, other);
    }
}
