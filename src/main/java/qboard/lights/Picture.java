package qboard.lights;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.board.Frame;
import qboard.board.Lamps;
import qboard.referee.Setting;
import qboard.referee.View;

/** What the lights show for one view: a role for each, and from those the board's frame for any moment. Immutable. */
public final class Picture implements Animation {
    private final FullColour full;
    private final @Nullable Focus focus;
    private final Animation onBoard;

    public Picture(View view) {
        this(view, null, 0);
    }

    /**
     * For a view that came about at {@code atMs}. Lesser lights begin a new pattern with its first beat, and keep time
     * in one that goes on from the picture before.
     */
    public Picture(View view, @Nullable Picture before, long atMs) {
        Lamps lamps = view.settings().lamps();
        full = new FullColour(
                RoleMap.of(view),
                Flash.of(view),
                new Palette(view.settings()),
                view.settings().get(Setting.BRIGHTNESS));
        focus = lamps.few() ? Focus.of(view, full.marks()) : null;
        if (focus != null) {
            onBoard = beats(new FewLights(focus, full, lamps).beats(), lamps, before, atMs);
        } else if (lamps.layout() == Lamps.Layout.NONE) {
            onBoard = beats(List.of(Frame.DARK), lamps, before, atMs);
        } else {
            onBoard = slow(lamps) ? beats(full.beats(), lamps, before, atMs) : full;
        }
    }

    /** Whether these lights are too slow for smooth motion. */
    public static boolean slow(Lamps lamps) {
        return lamps.frameMs() > Motion.SMOOTH_STEP_MS;
    }

    private static Beats beats(List<Frame> frames, Lamps lamps, @Nullable Picture before, long atMs) {
        long startMs = before != null
                        && before.onBoard instanceof Beats earlier
                        && earlier.frames().equals(frames)
                ? earlier.startMs()
                : atMs;
        return new Beats(frames, Beats.beatMs(lamps), startMs);
    }

    /** The role of a light of the {@link Frame}, unless it is unlit. */
    public Optional<Role> role(int light) {
        return Optional.ofNullable(full.marks().at(light)).map(Marks.Mark::role);
    }

    /** How a light looks in full colour, unless it is unlit. */
    public Optional<Glow> glow(int light) {
        return Optional.ofNullable(full.glow(light));
    }

    /** The one thing that a board with few lights shows. */
    public Optional<Signal> signal() {
        return Optional.ofNullable(focus).map(Focus::signal);
    }

    /** As a board of qboard's own design would show it. */
    public Animation inFull() {
        return full;
    }

    @Override
    public Frame frame(long nowMs) {
        return onBoard.frame(nowMs);
    }

    @Override
    public long nextChangeMs(long nowMs) {
        return onBoard.nextChangeMs(nowMs);
    }
}
