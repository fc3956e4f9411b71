package qboard.board;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import qboard.chess.Squares;

/**
 * How hard to drive each light, as 0xRRGGBB after gamma. Lights 0 to 63 are the squares; the eight on the frame follow:
 * king, queen, rook, bishop, knight, pawn, White to move, Black to move.
 */
public final class Frame {
    public static final int FRAME_LIGHTS = 8;
    public static final int LIGHTS = Squares.COUNT + FRAME_LIGHTS;
    public static final Frame DARK = of(light -> 0);

    private final int[] colours;

    private Frame(int[] colours) {
        this.colours = colours;
    }

    public static Frame of(IntUnaryOperator colourOfLight) {
        int[] colours = new int[LIGHTS];
        Arrays.setAll(colours, colourOfLight);
        return new Frame(colours);
    }

    public int rgb(int light) {
        return colours[light];
    }

    /** For a board that is played from its far side. */
    public Frame turned() {
        return of(light -> colours[light < Squares.COUNT ? Squares.COUNT - 1 - light : light]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Frame frame && Arrays.equals(colours, frame.colours);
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
