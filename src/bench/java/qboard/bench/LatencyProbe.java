package qboard.bench;

import java.util.Random;
import qboard.chess.Squares;
import qboard.testing.Emulator;

/** Times lifts on an emulated board, on the board's own clock: from the reed's first edge to the strip's latch. */
final class LatencyProbe {
    private final Random random = new Random(1);
    private final Emulator board;

    LatencyProbe(Emulator board) {
        this.board = board;
    }

    /**
     * Lifts the piece of a move, such as {@code e2e4}, and puts it back. The host must light the second square only
     * while it is up. Gives the milliseconds until it did.
     */
    double lift(String move) {
        String from = move.substring(0, 2);
        int target = Squares.parse(move.substring(2, 4));
        board.awaitLights("the target of " + move + " to be dark", lights -> lights.square(target) == 0);

        int before = board.lights().size();
        // The pause is random so that edges fall anywhere in the scan, and in any animation.
        double liftedAtMs = board.send("wait " + (30 + 20 * random.nextDouble()), "-" + from);
        Emulator.Lights answer = board.lights()
                .await(
                        before,
                        lights -> lights.atMs() > liftedAtMs && lights.square(target) != 0,
                        "the target of " + move + " to light");
        board.send("wait 20", "+" + from);
        return answer.atMs() - liftedAtMs;
    }
}
