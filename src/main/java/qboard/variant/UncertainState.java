package qboard.variant;

import java.util.List;
import qboard.chess.Kind;
import qboard.text.Message;

/** A state in which a piece may still be one of several kinds. */
public interface UncertainState extends GameState {
    /** How many ways the pieces could be. */
    long worlds();

    /** The part of the worlds in which the piece on a square is of this kind. */
    double share(int square, Kind kind);

    /** The pieces worth showing as linked to the one on a square. */
    long links(int square);

    /** What follows for those pieces if the one on a square is of this kind, in sentences. */
    default List<Message> linksInWords(int square, Kind kind) {
        return List.of();
    }

    /** What would be known if the piece on a square turned out to be of this kind. */
    UncertainState supposing(int square, Kind kind);

    /** Why the piece on a square cannot be of this kind, which must not be among its identities. */
    Message whyNot(int square, Kind kind);

    /**
     * What the piece on a square of an earlier state of this game was then, by all that is known now. A state that
     * remembers nothing knows no better than that one did.
     */
    default int inHindsight(GameState earlier, int square) {
        return earlier.identities(square);
    }

    @Override
    default boolean uncertain() {
        return true;
    }
}
