package qboard.variant;

import java.util.Set;
import qboard.chess.Position;
import qboard.chess.San;
import qboard.text.InputException;
import qboard.text.Words;

/** Standard chess. */
public record ClassicState(Position position) implements OpenState {
    private static final Set<String> NULL_MOVES = Set.of("--", "z0", "@@@@", "null");

    @Override
    public ClassicState after(Ply ply) {
        return new ClassicState(position.play(((Ply.Played) ply).move()));
    }

    @Override
    public Ply read(String text) {
        if (NULL_MOVES.contains(Words.lower(text))) {
            throw InputException.of("move.no-null");
        }
        if (text.contains("~")) {
            throw InputException.of("move.no-teleport");
        }
        return new Ply.Played(San.parse(position, legalMoves(), text));
    }

    @Override
    public String write(Ply ply) {
        return San.format(position, ((Ply.Played) ply).move()) + after(ply).checkMark();
    }

    @Override
    public boolean deadMaterial() {
        return position.deadMaterial();
    }
}
