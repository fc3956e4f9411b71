package qboard.diag.bench;

import java.util.stream.IntStream;
import qboard.board.Frame;
import qboard.chess.Squares;

/** What the questions about the lights mean, for eyes that are simulated. */
public final class Sights {
    private Sights() {}

    public static long litSquares(Frame frame) {
        return Squares.setOf(IntStream.range(0, Squares.COUNT).filter(square -> frame.rgb(square) != 0));
    }

    public static IntStream colours(Frame frame) {
        return IntStream.range(0, Frame.LIGHTS).map(frame::rgb).filter(rgb -> rgb != 0);
    }

    public static String colourName(Frame frame) {
        int rgb = colours(frame).findFirst().orElse(0);
        return rgb == 0 ? "none" : rgb > 0xFFFF ? "red" : rgb > 0xFF ? "green" : "blue";
    }

    public static boolean allWhite(Frame frame) {
        return colours(frame).allMatch(rgb -> rgb == (rgb & 0xFF) * 0x010101);
    }
}
