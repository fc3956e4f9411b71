package qboard.review;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.store.GameOutline;

final class Samples {
    /** In entanglement: a2 walks to a8, and then leaps, which only a promoted pawn could. */
    static final String PROMOTION = "a2a4 h7h6 a4a5 h6h5 a5a6 h5h4 a6b7 h4h3 b7a8 g7g6 a8c7";

    private Samples() {}

    static GameOutline outline(Game game) {
        return new GameOutline(1, game.variant(), game.fen().orElse(null), List.copyOf(game.moves()), false);
    }

    static GameOutline outline(Variant variant, @Nullable String fen, String moves) {
        return outline(Game.start(variant, fen).play(moves));
    }
}
