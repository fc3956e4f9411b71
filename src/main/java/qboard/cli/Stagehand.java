package qboard.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qboard.board.virtual.VirtualDevice;
import qboard.chess.Squares;
import qboard.referee.Show;
import qboard.table.Audience;
import qboard.table.Scene;

/** Sets up the pieces of the virtual board for a demo, which would take dozens of clicks, and again after it. */
final class Stagehand implements Audience {
    private final VirtualDevice board;
    private Show.@Nullable Phase before;

    Stagehand(VirtualDevice board) {
        this.board = board;
    }

    @Override
    public void show(Scene scene) {
        Show show = scene.view().show();
        Show.Phase phase = show == null ? null : show.sign().phase();
        if (phase == Show.Phase.SET_UP || (phase != before && (phase == null || phase == Show.Phase.CHOOSE))) {
            long wanted = scene.view()
                    .settings()
                    .oriented(scene.view().shown().state().occupied());
            for (Show.Light light :
                    show == null ? List.<Show.Light>of() : show.sign().lights()) {
                setAll(light.cue() == Show.Cue.TAKE_OFF ? light.squares() & wanted : 0, false);
            }
            // Strays go last, as no move is read while one is left.
            setAll(wanted & ~board.pieces(), true);
            setAll(board.pieces() & ~wanted, false);
        }
        before = phase;
    }

    private void setAll(long squares, boolean occupied) {
        for (int square : Squares.each(squares)) {
            board.setSquare(square, occupied);
        }
    }
}
