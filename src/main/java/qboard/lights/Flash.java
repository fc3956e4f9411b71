package qboard.lights;

import static qboard.chess.Squares.bit;

import java.util.ArrayList;
import java.util.List;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.referee.View;
import qboard.variant.GameState;
import qboard.variant.Ply;
import qboard.variant.UncertainState;

/** A colour that is laid over some squares at one moment, and fades. */
record Flash(long squares, Role role, long startMs, int lengthMs) {
    private static final int CUE_MS = 900;
    private static final int RING_MS = 350;
    private static final int RING_DELAY_MS = 60;

    /** The flashes for the latest announcement and the latest toss. */
    static List<Flash> of(View view) {
        List<Flash> flashes = new ArrayList<>();
        if (view.overlay() == null) {
            announcement(view.change(), view.shown(), flashes);
            View.Flip flip = view.flip();
            if (flip != null) {
                rings(flip, flashes);
            }
        }
        return flashes;
    }

    private static void announcement(View.Change change, Game now, List<Flash> flashes) {
        Game before = change.before();
        if (!now.continues(before)) {
            flashes.add(new Flash(lastSquares(before) | lastSquares(now), Role.CHANGED, change.atMs(), CUE_MS));
        } else if (now.length() > before.length() && now.state() instanceof UncertainState state) {
            GameState earlier = now.previous().state();
            int from = Squares.first(lastSquares(now) & ~state.occupied());
            long narrowed = 0;
            long settled = 0;
            for (int square : Squares.each(state.occupied())) {
                int kinds = state.identities(square);
                if (kinds != earlier.identities(Squares.has(lastSquares(now), square) ? from : square)) {
                    narrowed |= bit(square);
                    settled |= Integer.bitCount(kinds) == 1 ? bit(square) : 0;
                }
            }
            flashes.add(new Flash(narrowed & ~settled, Role.NARROWED, change.atMs(), CUE_MS / 2));
            flashes.add(new Flash(settled, Role.SETTLED, change.atMs(), CUE_MS));
        }
    }

    private static long lastSquares(Game game) {
        return game.lastPly().map(Ply::squares).orElse(0L);
    }

    /** One ring spreads from the target, so each square flashes once. */
    private static void rings(View.Flip flip, List<Flash> flashes) {
        int target = flip.toss().capture().to();
        long[] rings = new long[8];
        for (int square = 0; square < Squares.COUNT; square++) {
            rings[Squares.distance(square, target)] |= bit(square);
        }
        Role role = flip.toss().heads() ? Role.HEADS : Role.TAILS;
        for (int distance = 0; distance < rings.length; distance++) {
            flashes.add(new Flash(rings[distance], role, flip.atMs() + (long) distance * RING_DELAY_MS, RING_MS));
        }
    }

    /** How much of the square's colour is the flash's. */
    double cover(int square, long nowMs) {
        boolean lit = Squares.has(squares, square) && nowMs >= startMs && !over(nowMs);
        return lit ? role.strength() * (1 - (double) (nowMs - startMs) / lengthMs) : 0;
    }

    boolean over(long nowMs) {
        return squares == 0 || nowMs >= startMs + lengthMs;
    }
}
