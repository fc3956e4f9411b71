package qboard.board;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import qboard.chess.Squares;

/**
 * How hard to drive each light, as 0xRRGGBB after gamma. Lights 0 to 63 are the squares; the eight on the frame follow:
 * king, queen, rook, bishop, knight, pawn, White to move, Black to move.
 */
public final class Frame {
    public static final int FRAME_LIGHTS = 8;
    public static final int LIGHTS = Squares.COUNT + FRAME_LIGHTS;
    /** Corner {@code 9 * rank + file} is the one of that square that is nearest to a1's outer corner. */
    public static final int CORNERS = 81;

    public static final Frame DARK = of(light -> 0);

    private final int[] colours;
    private final int @Nullable [] corners;
    private final @Nullable Frame meant;

    private Frame(int[] colours, int @Nullable [] corners) {
        this(colours, corners, null);
    }

    private Frame(int[] colours, int @Nullable [] corners, @Nullable Frame meant) {
        this.colours = colours;
        this.corners = corners;
        this.meant = meant;
    }

    public static Frame of(IntUnaryOperator colourOfLight) {
        int[] colours = new int[LIGHTS];
        Arrays.setAll(colours, colourOfLight);
        return new Frame(colours, null);
    }

    /** These squares in one colour, and nothing else. */
    public static Frame lighting(long squares, int rgb) {
        return of(light -> light < Squares.COUNT && Squares.has(squares, light) ? rgb : 0);
    }

    /** For a board with lights on its corners, where the picture is drawn on those. */
    public Frame withCorners(IntUnaryOperator colourOfCorner) {
        return new Frame(
                colours, IntStream.range(0, CORNERS).map(colourOfCorner).toArray());
    }

    /** The levels for these colours, with the colours kept as what is {@link #meant}. */
    public Frame driven(IntUnaryOperator levels) {
        return new Frame(mapped(colours, levels), corners == null ? null : mapped(corners, levels), this);
    }

    private static int[] mapped(int[] colours, IntUnaryOperator change) {
        int[] changed = new int[colours.length];
        for (int light = 0; light < colours.length; light++) {
            changed[light] = change.applyAsInt(colours[light]);
        }
        return changed;
    }

    /** The colours for a screen. Dim levels are too coarse to give them back. They have no part in equality. */
    public Frame meant() {
        return meant == null ? this : meant;
    }

    /** Unless they were drawn, a square lights all four of its corners. */
    public int corner(int corner) {
        if (corners != null) {
            return corners[corner];
        }
        int rgb = 0;
        for (int rank = Math.max(0, corner / 9 - 1); rank <= Math.min(7, corner / 9); rank++) {
            for (int file = Math.max(0, corner % 9 - 1); file <= Math.min(7, corner % 9); file++) {
                rgb = Math.max(rgb, colours[Squares.of(file, rank)]);
            }
        }
        return rgb;
    }

    public int rgb(int light) {
        return colours[light];
    }

    /** For a board that is played from its far side. */
    public Frame turned() {
        Frame turned = of(light -> colours[light < Squares.COUNT ? Squares.COUNT - 1 - light : light]);
        return corners == null ? turned : turned.withCorners(corner -> corner(CORNERS - 1 - corner));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Frame frame
                && Arrays.equals(colours, frame.colours)
                && Arrays.equals(corners, frame.corners);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(colours);
    }

    /** Six hex digits a light. */
    @Override
    public String toString() {
        StringBuilder hex = new StringBuilder(6 * LIGHTS);
        for (int colour : colours) {
            hex.append(Integer.toHexString(0x1000000 | colour), 1, 7);
        }
        return hex.toString();
    }
}
