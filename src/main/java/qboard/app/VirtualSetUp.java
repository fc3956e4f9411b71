package qboard.app;

import org.jspecify.annotations.Nullable;
import qboard.board.virtual.VirtualDevice;
import qboard.referee.ModeView;
import qboard.referee.Show;
import qboard.table.Arrangement;
import qboard.table.Audience;
import qboard.table.Scene;

/** Sets up a virtual board's pieces. A scene would take dozens of clicks, and so would the players' game after it. */
final class VirtualSetUp implements Audience {
    private final VirtualDevice board;
    private Show.@Nullable Phase lastPhase;

    VirtualSetUp(VirtualDevice board) {
        this.board = board;
    }

    @Override
    public void show(Scene scene) {
        ModeView mode = scene.view().mode();
        Show.Phase phase = mode == null ? null : mode.phase();
        boolean between = phase != lastPhase && (phase == null || phase == Show.Phase.CHOOSE);
        lastPhase = phase;
        if (between || (mode != null && mode.setsUp())) {
            Arrangement.of(scene.view(), board.pieces())
                    .forEach(edge -> board.setSquare(edge.square(), edge.occupied()));
        }
    }
}
