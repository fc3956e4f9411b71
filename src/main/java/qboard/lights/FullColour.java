package qboard.lights;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import qboard.board.Frame;
import qboard.chess.Kind;
import qboard.chess.Squares;

/** Every role at once, in its colour and with its motion. */
record FullColour(Marks marks, List<Flash> flashes, Palette palette, int brightness) implements Animation {
    /** Each identity has its turn for this long, after a pause of the same length. */
    private static final int IDENTITY_TURN_MS = 700;

    private static final int TURNS = Kind.ALL.size() + 1;

    @Override
    public Frame frame(long nowMs) {
        return Frame.of(light -> Gamma.drive(colour(light, nowMs), brightness));
    }

    @Override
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

    /**
     * For slow lights, a frame a beat: what would pulse or blink dips on every other, and the identities have one each.
     * Flashes are left out, since the roles beneath them say the same.
     */
    List<Frame> beats() {
        return IntStream.range(0, 2 * TURNS)
                .mapToObj(beat -> Frame.of(light -> {
                    Marks.Mark mark = marks.at(light);
                    return mark == null
                            ? 0
                            : Gamma.drive(
                                    colour(mark, beat + 1, mark.role().motion().onBeat(beat)), brightness);
                }))
                .toList();
    }

    private int colour(int light, long nowMs) {
        Marks.Mark mark = marks.at(light);
        int colour = mark == null
                ? 0
                : colour(mark, nowMs / IDENTITY_TURN_MS, mark.role().motion().strength(nowMs));
        if (light < Squares.COUNT) {
            for (Flash flash : flashes) {
                double cover = flash.cover(light, nowMs);
                colour = cover == 0 ? colour : Gamma.blend(colour, palette.colour(flash.role()), cover);
            }
        }
        return colour;
    }

    private int colour(Marks.Mark mark, long turn, double motion) {
        Role role = mark.role();
        int full = mark.kinds() == 0
                ? palette.colour(role)
                : kindOnShow(mark.kinds(), (int) (turn % TURNS))
                        .map(palette::colour)
                        .orElse(0);
        return Gamma.blend(0, full, role.strength() * mark.strength() * motion);
    }

    private static Optional<Kind> kindOnShow(int kinds, int turn) {
        if (Integer.bitCount(kinds) == 1) {
            return Kind.only(kinds);
        }
        return turn == 0
                ? Optional.empty()
                : Optional.of(Kind.ALL.get(turn - 1)).filter(kind -> kind.in(kinds));
    }
}
