package qboard.lights;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
        List<Flash> live = new ArrayList<>();
        for (Flash flash : flashes) {
            if (!flash.over(nowMs)) {
                live.add(flash);
            }
        }
        return Gamma.drive(Frame.of(light -> colour(light, nowMs, live)), brightness);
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
                .mapToObj(beat -> Gamma.drive(Frame.of(light -> onBeat(marks.at(light), beat)), brightness))
                .toList();
    }

    /** Every frame holds up the next, so what breathes keeps still, unless it could then pass for an identity. */
    private int onBeat(Marks.@Nullable Mark mark, int beat) {
        if (mark == null) {
            return 0;
        }
        Motion motion = mark.role().motion();
        return colour(mark, beat + 1, motion == Motion.BREATHE && !marks.showIdentities() ? 1 : motion.onBeat(beat));
    }

    @Nullable
    Glow glow(int light) {
        Marks.Mark mark = marks.at(light);
        return mark == null ? null : glow(mark);
    }

    Glow glow(Marks.Mark mark) {
        Role role = mark.role();
        Stream<Integer> own = mark.kinds() == 0 || role.alternates() ? Stream.of(ownColour(mark, 1)) : Stream.empty();
        Stream<Integer> kinds = Kind.each(mark.kinds()).stream().map(kind -> kindColour(mark, kind, 1));
        return new Glow(mark.kinds(), Stream.concat(own, kinds).toList(), role.motion());
    }

    int colour(Role role) {
        return palette.colour(marks.showIdentities() ? role.hueAmongIdentities() : role.hue());
    }

    private int colour(int light, long nowMs, List<Flash> live) {
        Marks.Mark mark = marks.at(light);
        int colour = mark == null
                ? 0
                : colour(mark, nowMs / IDENTITY_TURN_MS, mark.role().motion().strength(nowMs));
        if (light < Squares.COUNT && !live.isEmpty()) {
            for (Flash flash : live) {
                double cover = flash.cover(light, nowMs);
                colour = cover == 0 ? colour : Gamma.blend(colour, colour(flash.role()), cover);
            }
        }
        return colour;
    }

    private int colour(Marks.Mark mark, long turn, double motion) {
        boolean alternates = mark.role().alternates();
        if (mark.kinds() == 0 || (alternates && Motion.high(motion))) {
            return ownColour(mark, motion);
        }
        return kindOnShow(mark.kinds(), (int) (turn % TURNS))
                .map(kind -> kindColour(mark, kind, alternates ? 1 : motion))
                .orElse(0);
    }

    private int ownColour(Marks.Mark mark, double motion) {
        return Gamma.blend(0, colour(mark.role()), mark.role().strength() * mark.strength() * motion);
    }

    /** A move that settles a token has the very colour that the token would then have. */
    private int kindColour(Marks.Mark mark, Kind kind, double motion) {
        Role like = mark.role() == Role.MOVE || mark.role().alternates() ? Role.IDENTITY : mark.role();
        return Gamma.blend(0, palette.colour(kind), like.strength() * mark.strength() * motion);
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
