package qboard.table;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import qboard.chess.Squares;
import qboard.referee.Input;
import qboard.referee.Show;
import qboard.referee.View;

/** How to put the pieces of a virtual board where a view wants them. */
public final class Arrangement {
    private Arrangement() {}

    /** The edges to make, in order, on a board whose pieces stand on these squares. */
    public static List<Input.Edge> of(View view, long pieces) {
        Show show = view.show();
        // These want no pieces, and would take any edge for a visitor's touch.
        if (show != null && (show.unattended() || show.sign().phase() == Show.Phase.SELF_TEST)) {
            return List.of();
        }
        long wanted = view.settings().oriented(view.record().game().state().occupied());
        // A square that is taken, and still asks for a piece or to be cleared, holds the wrong one.
        long doubted = view.settings().oriented(view.hands().missing())
                | Squares.union(view.cues().stream()
                        .filter(light -> light.cue() == Show.Cue.TAKE_OFF)
                        .mapToLong(Show.Light::squares));
        long wrong = doubted & wanted & pieces;
        // Strays go last, as no move is read while one is left.
        return Stream.of(edges(wrong, false), edges(wrong | (wanted & ~pieces), true), edges(pieces & ~wanted, false))
                .flatMap(edges -> edges)
                .toList();
    }

    private static Stream<Input.Edge> edges(long squares, boolean occupied) {
        return Arrays.stream(Squares.each(squares)).mapToObj(square -> new Input.Edge(square, occupied));
    }
}
