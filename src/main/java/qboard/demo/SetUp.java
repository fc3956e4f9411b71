package qboard.demo;

import java.util.Arrays;
import java.util.List;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.referee.Show;
import qboard.text.Message;
import qboard.variant.GameState;

/** Leads the pieces to a scene's position: first off with the wrong ones, then on with one kind at a time. */
final class SetUp implements Screen {
    /** Time to let go of the last piece. */
    private static final int READY_MS = 700;

    private final SceneContext context;
    private final Script script;
    private final Game start;
    private long dueMs = Long.MAX_VALUE;

    SetUp(SceneContext context, Script script, long nowMs) {
        this.context = context;
        this.script = script;
        this.start = context.start(script);
        context.chosen(script);
        follow(nowMs);
    }

    @Override
    public Screen pressed(boolean held, long nowMs) {
        return held ? context.chooser() : this;
    }

    @Override
    public long suspects() {
        GameState state = start.state();
        return ((context.shared().occupied() ^ state.occupied())
                        | context.knownPieces().wrongFor(state))
                & ~context.blind();
    }

    @Override
    public boolean setsUp() {
        return true;
    }

    private void follow(long nowMs) {
        dueMs = suspects() != 0 || !context.shared().heard() ? Long.MAX_VALUE : Math.min(dueMs, nowMs + READY_MS);
    }

    @Override
    public Screen advanceTo(long nowMs) {
        follow(nowMs);
        return nowMs >= dueMs ? new Visit(context, script, nowMs) : this;
    }

    @Override
    public long nextDeadlineMs() {
        return dueMs;
    }

    @Override
    public Look look() {
        GameState state = start.state();
        long wrong = suspects() & context.shared().occupied();
        long wanted = suspects() & state.occupied();
        long unseen = state.occupied() & context.blind();
        long asked = wanted == 0 || wrong != 0 ? 0 : group(state, wanted);
        Message instruction = wrong != 0
                ? Phrases.clear(context, wrong)
                : asked != 0
                        ? Message.of("coach.put", Phrases.group(context, state, asked))
                        : Message.of("scene.ready");
        Message detail = unseen != 0
                ? Message.of("scene.unseen", Phrases.group(context, state, Long.lowestOneBit(unseen)))
                : suspects() == 0 ? script.invitation() : Message.of("scene.choose-again");
        long placed = state.occupied() & ~wanted & ~unseen;
        List<Show.Light> lights = List.of(
                new Show.Light(Show.Cue.TAKE_OFF, wrong),
                new Show.Light(Show.Cue.PUT_ON, asked),
                new Show.Light(Show.Cue.BYPASSED, unseen),
                new Show.Light(Show.Cue.WELL_DONE, placed));
        return new Look(
                Views.still(start, context.settings()),
                new Show.Sign(Show.Phase.SET_UP, script.heading(), instruction, detail, lights));
    }

    /** The wanted pieces that are like the first of them: White's before Black's, and kings first. */
    private static long group(GameState state, long wanted) {
        long white = wanted & state.pieces(Side.WHITE);
        long side = white != 0 ? white : wanted;
        if (state.uncertain()) {
            return side;
        }
        int[] squares = Squares.each(side);
        int kind = Arrays.stream(squares).map(state::identities).min().orElseThrow();
        return Squares.setOf(Arrays.stream(squares).filter(square -> state.identities(square) == kind));
    }
}
