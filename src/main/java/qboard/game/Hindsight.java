package qboard.game;

import java.util.ArrayList;
import java.util.List;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.variant.GameState;
import qboard.variant.UncertainState;

/** What the tokens of a game were all along, by everything that is known at its end. */
public final class Hindsight {
    /**
     * One token, whether or not it is still on the board. Kinds are sets, since a game may end before it settles.
     *
     * @param home the square that it began on
     * @param born what it was at the start
     * @param last what it was in the end, or when it was captured; other than {@code born} only by promotion
     */
    public record Token(int home, Side side, int born, int last) {
        /** As in {@code a1=QR}, and after a promotion {@code e2=P>N}. */
        @Override
        public String toString() {
            return Squares.name(home) + "=" + Kind.letters(born) + (last == born ? "" : ">" + Kind.letters(last));
        }
    }

    private Hindsight() {}

    /** From a1 to h8; none in a variant whose pieces are known anyway. */
    public static List<Token> tokens(Game game) {
        if (!(game.state() instanceof UncertainState end)) {
            return List.of();
        }
        GameState start = game.upTo(0).state();
        int[] homeOf = new int[Squares.COUNT];
        int[] last = new int[Squares.COUNT];
        for (int home : Squares.each(start.occupied())) {
            homeOf[home] = home;
            last[home] = end.inHindsight(start, home);
        }
        for (Game step : game.steps()) {
            Move move = step.lastPly().orElseThrow().attempted().orElseThrow();
            homeOf[move.to()] = homeOf[move.from()];
            last[homeOf[move.to()]] = end.inHindsight(step.state(), move.to());
        }
        List<Token> tokens = new ArrayList<>();
        for (int home : Squares.each(start.occupied())) {
            Side side = Squares.has(start.pieces(Side.WHITE), home) ? Side.WHITE : Side.BLACK;
            tokens.add(new Token(home, side, end.inHindsight(start, home), last[home]));
        }
        return tokens;
    }
}
