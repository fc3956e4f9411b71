package qboard.lights;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qboard.chess.Kind;
import qboard.chess.Side;

/** A small part of the board with its lights, rank by rank from the lower left. */
public record Diagram(List<Cell> cells) {
    /** Squares along each edge. */
    public static final int SIZE = 5;

    /** One square. */
    public record Cell(
            int square, @Nullable Figure figure, @Nullable Glow glow) {}

    /** A piece, or with no kind a token. */
    public record Figure(Side side, @Nullable Kind kind, boolean lifted) {}
}
