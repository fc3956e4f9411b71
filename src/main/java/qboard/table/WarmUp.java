package qboard.table;

import java.util.List;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.lights.Picture;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.threads.Threads;

/**
 * Plays a few moves that nobody sees. A Java runtime loads and compiles code on first use, which would otherwise hold
 * up the lights under the first piece that is lifted. The package's class archive spares only the parsing.
 */
public final class WarmUp {
    /** A thousand edges, which is how often the service runs a method before it compiles it. */
    private static final int ROUNDS = 80;

    private static final int STEP_MS = 400;

    /** Two moves and a capture, which are legal in every variant. */
    private static final List<String> SQUARES = List.of("e2", "e4", "d7", "d5", "e4", "d5", "d5");

    private final Referee referee;
    private long nowMs;

    private WarmUp(Variant variant) {
        referee = new Referee(GameRecord.of(Game.start(variant)), Settings.DEFAULT);
    }

    /** Returns at once, and plays on a thread of its own. */
    public static void start() {
        Threads.daemon("warm-up", () -> {
                    for (int round = 0; round < ROUNDS; round++) {
                        of(Variant.ENTANGLEMENT);
                        of(Variant.CAT);
                    }
                })
                .start();
    }

    /** Gives the game that was played. */
    static Game of(Variant variant) {
        return new WarmUp(variant).play();
    }

    private Game play() {
        long occupied = Squares.START;
        for (String name : SQUARES) {
            int square = Squares.parse(name);
            occupied ^= Squares.bit(square);
            give(new Input.Edge(square, Squares.has(occupied, square)));
        }
        if (referee.view().declared() != null) {
            give(new Input.Button(true));
            give(new Input.Button(false));
            give(new Input.Tossed(true, "warm-up"));
        }
        return referee.view().record().game();
    }

    private void give(Input input) {
        nowMs += STEP_MS;
        referee.accept(nowMs, input);
        new Picture(referee.view()).frame(nowMs);
    }
}
