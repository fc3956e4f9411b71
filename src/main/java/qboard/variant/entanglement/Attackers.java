package qboard.variant.entanglement;

import static qboard.variant.entanglement.Histories.PIECES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import qboard.chess.Side;

/** Every attack that a turn has ended with, to find the tokens to blame where check rules something out. */
final class Attackers {
    /** One of the 32 tokens, wherever it stands. */
    record Token(Side side, int piece) {}

    /** By side and by which piece is its king: the enemy histories that it was ever left attacked by. */
    private final Histories[][] attacks = new Histories[2][PIECES];

    Attackers(EntangledState now) {
        Arrays.stream(attacks).forEach(byKing -> Arrays.fill(byKing, Histories.NONE));
        for (EntangledState state = now; state != null; state = state.origin == null ? null : state.origin.before()) {
            Side waiting = state.toMove().other();
            IntFunction<Histories> threats = EntangledState.threats(state.placement, waiting);
            Histories[] byKing = attacks[waiting.ordinal()];
            Arrays.setAll(byKing, king -> byKing[king].or(threats.apply(king)));
        }
    }

    /**
     * Tokens whose attacks alone end all of these worlds, with none to spare. The plainest story is preferred: the
     * attacks of the token in question, and then those of its enemies.
     */
    List<Token> ending(Worlds worlds, Token inQuestion) {
        List<Token> needed = new ArrayList<>();
        for (Side side : List.of(inQuestion.side(), inQuestion.side().other())) {
            for (int piece = 0; piece < PIECES; piece++) {
                needed.add(new Token(side, piece));
            }
        }
        needed.sort(Comparator.comparing(inQuestion::equals));
        for (Token token : List.copyOf(needed)) {
            needed.remove(token);
            if (worlds.without(Side.WHITE, Histories.NONE, by(needed, Side.BLACK))
                    .anyWithout(Side.BLACK, Histories.NONE, by(needed, Side.WHITE))) {
                needed.add(token);
            }
        }
        return needed;
    }

    /** The attacks of just these tokens of a side, by the enemy's king. */
    private IntFunction<Histories> by(List<Token> tokens, Side side) {
        int pieces = tokens.stream()
                .filter(token -> token.side() == side)
                .mapToInt(token -> 1 << token.piece())
                .sum();
        Histories others = Histories.of(Histories.EVERY_PIECE & ~pieces);
        return king -> attacks[side.other().ordinal()][king].without(others);
    }
}
