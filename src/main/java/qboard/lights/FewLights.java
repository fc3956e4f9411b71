package qboard.lights;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import qboard.board.Frame;
import qboard.board.Lamps;
import qboard.chess.Kind;
import qboard.chess.Squares;

/** Draws a focus on one-colour lights, or on corners. */
record FewLights(Focus focus, FullColour full, Lamps lamps) {
    /** The board only asks whether it is zero; the virtual one shows it. */
    private static final int ON = 0xFFA000;

    /** Long enough to check a square's four corners. */
    private static final int TURN_MS = 1_000;

    List<Frame> beats() {
        long blinking = focus.blinking();
        long steady = focus.steady() & ~blinking;
        boolean atOnce = lamps.layout() == Lamps.Layout.SQUARES
                || (Corners.fakesNothing(steady | blinking)
                        && Corners.fakesNothing(steady)
                        && Corners.fakesNothing(blinking));
        return atOnce ? List.of(frame(steady, blinking), frame(steady, 0)) : inTurn();
    }

    /** How a square looks, leaving aside that corners take turns. */
    @Nullable
    Glow glow(int square) {
        boolean blinks = Squares.has(focus.blinking(), square);
        return blinks || Squares.has(focus.steady(), square)
                ? new Glow(0, List.of(colour(square, blinks)), blinks ? Motion.BLINK : Motion.STEADY)
                : null;
    }

    /** The steady squares part by part, a dark beat, and then blinking ones by themselves. */
    private List<Frame> inTurn() {
        int beats = Beats.beatMs(lamps) < TURN_MS ? 2 : 1;
        List<Frame> steady = Corners.parts(focus.steady()).stream()
                .flatMap(part -> Collections.nCopies(beats, frame(part, 0)).stream())
                .toList();
        List<Frame> frames = new ArrayList<>();
        for (long part : Corners.parts(focus.blinking())) {
            frames.addAll(steady);
            frames.add(frame(0, 0));
            frames.addAll(Collections.nCopies(beats, frame(0, part)));
        }
        if (frames.isEmpty()) {
            return steady;
        }
        // Where one piece is to go to one square, the piece comes first.
        if (Long.bitCount(focus.steady()) <= Long.bitCount(focus.blinking() & ~focus.steady())) {
            Collections.rotate(frames, -steady.size() - 1);
        }
        return frames;
    }

    private Frame frame(long steady, long blinking) {
        Frame squares = Frame.of(light -> light >= Squares.COUNT
                ? (full.marks().at(light) == null ? 0 : colour(light, false))
                : Squares.has(steady | blinking, light) ? colour(light, Squares.has(blinking, light)) : 0);
        if (lamps.layout() == Lamps.Layout.SQUARES) {
            return Gamma.drive(squares, full.brightness());
        }
        // A corner that is shared has the blinking square's colour.
        Frame above = Frame.of(light -> light < Squares.COUNT && Squares.has(blinking, light) ? squares.rgb(light) : 0);
        return Gamma.drive(
                squares.withCorners(
                        corner -> above.corner(corner) != 0 ? above.corner(corner) : squares.corner(corner)),
                full.brightness());
    }

    private int colour(int light, boolean blinks) {
        Role role = focus.signal().colour(blinks);
        Marks.Mark mark = full.marks().at(light);
        int seen = ON;
        if (lamps.colour() && role != null) {
            seen = full.colour(role);
        } else if (lamps.colour() && mark != null) {
            seen = Kind.only(mark.kinds()).map(full.palette()::colour).orElse(full.colour(mark.role()));
        }
        return seen;
    }
}
