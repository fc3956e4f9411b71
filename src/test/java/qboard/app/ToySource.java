package qboard.app;

import java.util.Collections;
import java.util.Comparator;
import qboard.chess.Move;
import qboard.game.MoveSource;
import qboard.variant.Ply;

/** Plays the first legal move in alphabetical order. */
public final class ToySource implements MoveSource {
    @Override
    public String name() {
        return "alphabet";
    }

    @Override
    public Ply choose(Turn turn) {
        return new Ply.Played(Collections.min(turn.game().state().legalMoves(), Comparator.comparing(Move::toString)));
    }
}
