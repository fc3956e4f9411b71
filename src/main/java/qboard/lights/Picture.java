package qboard.lights;

import java.util.List;
import java.util.Optional;
import qboard.board.Frame;
import qboard.chess.Kind;
import qboard.chess.Squares;
import qboard.referee.Setting;
import qboard.referee.View;

/** What the lights show for one view: a role for each, and from those a frame for any moment. Immutable. */
public final class Picture {
    /** Each identity has its turn for this long, after a pause of the same length. */
    private static final int IDENTITY_TURN_MS = 700;

    private final Marks marks;
    private final List<Flash> flashes;
    private final Palette palette;
    private final int brightness;

    public Picture(View view) {
        marks = RoleMap.of(view);
        flashes = Flash.of(view);
        palette = new Palette(view.settings());
        brightness = view.settings().get(Setting.BRIGHTNESS);
    }

    /** The role of a light of the {@link Frame}, unless it is unlit. */
    public Optional<Role> role(int light) {
        return Optional.ofNullable(marks.at(light)).map(Marks.Mark::role);
    }

    public Frame frame(long nowMs) {
        return Frame.of(light -> Gamma.drive(colour(light, nowMs), brightness));
    }

    /** When {@link #frame} will next differ; {@link Long#MAX_VALUE} for a still picture. */
    public long nextChangeMs(long nowMs) {
        long next =
                flashes.stream().allMatch(flash -> flash.over(nowMs)) ? Long.MAX_VALUE : Motion.nextSmoothStep(nowMs);
        for (int light = 0; light < Frame.LIGHTS; light++) {
            Marks.Mark mark = marks.at(light);
            if (mark != null) {
                next = Math.min(
                        next,
                        Integer.bitCount(mark.kinds()) > 1
                                ? Motion.nextMultiple(nowMs, IDENTITY_TURN_MS)
                                : mark.role().motion().nextChangeMs(nowMs));
            }
        }
        return next;
    }

    private int colour(int light, long nowMs) {
        Marks.Mark mark = marks.at(light);
        int colour = mark == null ? 0 : colour(mark, nowMs);
        if (light < Squares.COUNT) {
            for (Flash flash : flashes) {
                double cover = flash.cover(light, nowMs);
                colour = cover == 0 ? colour : Gamma.blend(colour, palette.colour(flash.role()), cover);
            }
        }
        return colour;
    }

    private int colour(Marks.Mark mark, long nowMs) {
        Role role = mark.role();
        int full = mark.kinds() == 0
                ? palette.colour(role)
                : kindOnShow(mark.kinds(), nowMs).map(palette::colour).orElse(0);
        return Gamma.blend(
                0, full, role.strength() * mark.strength() * role.motion().strength(nowMs));
    }

    private static Optional<Kind> kindOnShow(int kinds, long nowMs) {
        if (Integer.bitCount(kinds) == 1) {
            return Kind.only(kinds);
        }
        int turn = (int) (nowMs / IDENTITY_TURN_MS % (Kind.ALL.size() + 1));
        return turn == 0
                ? Optional.empty()
                : Optional.of(Kind.ALL.get(turn - 1)).filter(kind -> kind.in(kinds));
    }
}
