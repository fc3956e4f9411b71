package qboard.lights;

import java.util.Arrays;
import qboard.chess.Kind;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.referee.Setting;
import qboard.referee.View;
import qboard.variant.UncertainState;

/** Lights what the tokens of an entangled game can be. */
final class IdentityHints {
    /** The waiting side is dimmer, which shows whose turn it is on a board with no frame lights. */
    private static final double WAITING = 0.8;

    private static final double FAINTEST_SHARE = 0.5;

    private IdentityHints() {}

    static void mark(View view, UncertainState state, Marks marks) {
        Kind spotlight = view.spotlight();
        if (spotlight != null) {
            spotlight(state, spotlight, marks);
            return;
        }
        if (view.hands().held() != Squares.NONE) {
            marks.put(state.links(view.hands().held()), Role.LINKED);
        }
        boolean still = view.settings().get(Setting.IDENTITIES) == Setting.Identities.STILL;
        for (int square : Squares.each(state.occupied() & ~view.hands().landed())) {
            int kinds = state.identities(square);
            boolean moves = Squares.has(state.pieces(state.toMove()), square);
            double strength = moves ? 1 : WAITING;
            if (Integer.bitCount(kinds) == 1 || (!still && kinds != Kind.ANY)) {
                marks.putLight(square, new Marks.Mark(Role.IDENTITY, kinds, strength));
            } else if (!still || moves) {
                marks.putLight(square, new Marks.Mark(Role.OPEN, 0, strength));
            }
        }
    }

    /** Strength is relative to the side's likeliest piece, since a share of one in sixteen would hardly show. */
    private static void spotlight(UncertainState state, Kind kind, Marks marks) {
        for (Side side : Side.values()) {
            int[] squares = Squares.each(state.pieces(side));
            double largest = Arrays.stream(squares)
                    .mapToDouble(square -> state.share(square, kind))
                    .max()
                    .orElse(0);
            for (int square : squares) {
                if (kind.in(state.identities(square))) {
                    double strength = FAINTEST_SHARE + (1 - FAINTEST_SHARE) * state.share(square, kind) / largest;
                    marks.putLight(square, new Marks.Mark(Role.SPOTLIGHT, kind.bit(), strength));
                }
            }
        }
    }
}
