package qboard.board;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import qboard.chess.Squares;
import qboard.text.InputException;
import qboard.text.Words;

/** How maps spell the lights of a {@link StripLayout}: the squares, those on the frame, and then the corners. */
final class LightNames {
    private static final String UNUSED = "-";
    private static final List<String> ON_FRAME =
            List.of("king", "queen", "rook", "bishop", "knight", "pawn", "white", "black");
    private static final int END = StripLayout.FIRST_CORNER + Frame.CORNERS;

    private LightNames() {}

    static String name(int light) {
        if (light == StripLayout.UNUSED) {
            return UNUSED;
        }
        int corner = light - StripLayout.FIRST_CORNER;
        if (corner >= 0) {
            return Character.toString('a' + corner % 9) + (corner / 9 + 1);
        }
        return light < Squares.COUNT ? Squares.name(light) : ON_FRAME.get(light - Squares.COUNT);
    }

    static int parse(String name) {
        return parse(name, 0, Frame.LIGHTS, "a square");
    }

    static int parseCorner(String name) {
        return parse(name, Squares.COUNT, END, "a corner from a1 to i9");
    }

    private static int parse(String name, int first, int end, String wanted) {
        if (name.equals(UNUSED)) {
            return StripLayout.UNUSED;
        }
        return IntStream.range(first, end)
                .filter(light -> name(light).equals(Words.lower(name)))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        Words.quoted(name) + " is not a light",
                        "write " + wanted + ", '-' for an unused light, or " + Words.list(ON_FRAME, "or")));
    }

    static void requireEverySquareOnce(List<Integer> lights, int bound) {
        requireOnce(lights, bound, 0, Squares.COUNT, "squares");
    }

    static void requireEveryCornerOnce(List<Integer> lights) {
        requireOnce(lights, END, StripLayout.FIRST_CORNER, Frame.CORNERS, "corners");
    }

    private static void requireOnce(List<Integer> lights, int bound, int first, int count, String what) {
        BitSet seen = new BitSet();
        for (int light : lights) {
            if (seen.get(Objects.checkIndex(light, bound))) {
                throw new InputException(name(light) + " is named twice", "name each once");
            }
            seen.set(light);
        }
        int missing = seen.nextClearBit(first);
        if (missing < first + count) {
            throw new InputException(name(missing) + " is missing", "name all " + count + " " + what);
        }
    }
}
