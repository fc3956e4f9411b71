package qboard.hands;

import java.util.Objects;
import qboard.chess.Move;
import qboard.chess.Position;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.variant.OpenState;
import qboard.variant.Ply;

/** Which of a piece's captures a player would likelier make. It only decides what a question offers first. */
final class Temptation {
    /** In pawns, in the order of the kinds. A king takes nothing that is guarded. */
    private static final int[] WORTH = {0, 9, 5, 3, 3, 1};

    private Temptation() {}

    static boolean greatest(Game game, Move capture) {
        int own = of(game, capture);
        for (Move other : game.state().legalMovesFrom(Squares.bit(capture.from()))) {
            if (Squares.has(game.state().occupied(), other.to()) && of(game, other) > own) {
                return false;
            }
        }
        return true;
    }

    /** The material won, then whether it takes the piece that has just moved, then nearness to the enemy's king. */
    private static int of(Game game, Move capture) {
        int to = capture.to();
        int reply = Squares.has(game.lastPly().map(Ply::squares).orElse(0L), to) ? 10 : 0;
        if (!(game.state() instanceof OpenState open)) {
            return reply;
        }
        Position position = open.position();
        long others = position.occupied() ^ Squares.bit(capture.from());
        boolean guarded = position.attackers(to, open.toMove().other(), others) != 0;
        int gain = worth(position, to) - (guarded ? worth(position, capture.from()) : 0);
        return 100 * gain
                + reply
                - Squares.distance(to, position.king(open.toMove().other()));
    }

    private static int worth(Position position, int square) {
        return WORTH[Objects.requireNonNull(position.kindAt(square)).ordinal()];
    }
}
