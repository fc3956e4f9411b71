package qboard.lights;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import qboard.chess.Kind;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.referee.Input;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.text.Words;
import qboard.variant.GameState;

/** A moment of play that a real referee is led to, so that a picture of it shows what the board would. */
final class Example {
    private static final int STEP_MS = 600;

    private final Referee referee;
    private long nowMs;
    private long suggested;
    private boolean inTurn;

    Example(Game game, Settings settings) {
        referee = new Referee(Referee.fresh(game, settings), settings);
        give(new Input.Snapshot(game.state().occupied()));
    }

    /** Pieces that go up and down, as in {@code -e2 +e4}. */
    Example hands(String events) {
        for (String event : Words.split(events)) {
            give(new Input.Edge(Squares.parse(event.substring(1)), event.startsWith("+")));
        }
        return this;
    }

    Example press() {
        return give(new Input.Button(true)).give(new Input.Button(false));
    }

    Example command(String line) {
        return give(Input.Command.parse(line));
    }

    Example give(Input input) {
        nowMs += STEP_MS;
        referee.accept(nowMs, input);
        return this;
    }

    Example pass(int ms) {
        nowMs += ms;
        referee.advanceTo(nowMs);
        return this;
    }

    Example suggest(String squares) {
        suggested = Squares.parseAll(Words.split(squares));
        return this;
    }

    /** Otherwise it is caught in the pause between identities, which leaves the eye free for the rest. */
    Example withIdentitiesInTurn() {
        inTurn = true;
        return this;
    }

    /** What the board shows, upwards and to the right of {@code corner}. */
    Diagram from(String corner) {
        View view = referee.view();
        Marks marks = RoleMap.of(view);
        Cues.mark(List.of(new Show.Light(Show.Cue.SUGGESTED, suggested)), marks);
        Settings settings = view.settings();
        FullColour full = new FullColour(marks, List.of(), new Palette(settings), 100);
        FewLights few = settings.lamps().few() ? new FewLights(Focus.of(view, marks), full, settings.lamps()) : null;
        return new Diagram(IntStream.range(0, Diagram.SIZE * Diagram.SIZE)
                .map(cell -> Squares.parse(corner) + Squares.of(cell % Diagram.SIZE, cell / Diagram.SIZE))
                .mapToObj(square -> new Diagram.Cell(
                        square, figure(view, square), few == null ? shown(full.glow(square)) : few.glow(square)))
                .toList());
    }

    private @Nullable Glow shown(@Nullable Glow glow) {
        return glow != null && (inTurn || Integer.bitCount(glow.kinds()) <= 1) ? glow : null;
    }

    /** A piece that the sensors miss is in the air, unless it has strayed to another square. */
    private static Diagram.@Nullable Figure figure(View view, int square) {
        GameState state = view.shown().state();
        long away = state.occupied() & ~view.hands().occupied();
        long stray = view.hands().stray();
        int home = Squares.has(stray, square) ? Squares.first(away) : square;
        boolean lifted = Squares.has(away, square);
        if (!Squares.has(state.occupied(), home) || (lifted && stray != 0)) {
            return null;
        }
        return new Diagram.Figure(
                Squares.has(state.pieces(Side.WHITE), home) ? Side.WHITE : Side.BLACK,
                state.uncertain() ? null : Kind.only(state.identities(home)).orElseThrow(),
                lifted);
    }
}
