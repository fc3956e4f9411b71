package qboard.referee;

import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** Putting a piece back on its starting square may well be a legal move or a take-back, but it is how tidying looks. */
final class Tidying {
    private Tidying() {}

    /** Whether one game becomes the other just by pieces going home. */
    static boolean between(Game before, Game after) {
        GameState now = after.state();
        long arrivals = 0;
        for (Side side : Side.values()) {
            long own = now.pieces(side) & ~before.state().pieces(side);
            if ((own & ~(side.rank(0) | side.rank(1))) != 0) {
                return false;
            }
            arrivals |= own;
        }
        GameState home = Game.start(after.variant()).state();
        for (int square : Squares.each(arrivals)) {
            if ((home.identities(square) & now.identities(square)) == 0) {
                return false;
            }
        }
        return arrivals != 0;
    }

    /** A game without the last plies that only took pieces home. A tossed ply is never that. */
    static Game without(Game game) {
        Game rest = game;
        while (rest.lastPly().orElse(null) instanceof Ply.Played played
                && !rest.previous().state().needsToss(played.move())
                && between(rest.previous(), rest)) {
            rest = rest.previous();
        }
        return rest;
    }
}
