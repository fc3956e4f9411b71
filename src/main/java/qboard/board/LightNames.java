package qboard.board;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import qboard.chess.Squares;
import qboard.text.InputException;
import qboard.text.Words;

/** How maps spell the lights of a {@link Frame}, of which the first 64 are the squares. */
final class LightNames {
    private static final String UNUSED = "-";
    private static final List<String> ON_FRAME =
            List.of("king", "queen", "rook", "bishop", "knight", "pawn", "white", "black");
    private static final List<String> ALL =
            IntStream.range(0, Frame.LIGHTS).mapToObj(LightNames::name).toList();

    private LightNames() {}

    static String name(int light) {
        if (light == StripLayout.UNUSED) {
            return UNUSED;
        }
        return light < Squares.COUNT ? Squares.name(light) : ON_FRAME.get(light - Squares.COUNT);
    }

    static int parse(String name) {
        if (name.equals(UNUSED)) {
            return StripLayout.UNUSED;
        }
        int light = ALL.indexOf(Words.lower(name));
        if (light < 0) {
            throw new InputException(
                    Words.quoted(name) + " is not a light",
                    "write a square, '-' for an unused light, or " + Words.list(ON_FRAME, "or"));
        }
        return light;
    }

    static void requireEverySquareOnce(List<Integer> lights, int bound) {
        BitSet seen = new BitSet();
        for (int light : lights) {
            if (seen.get(Objects.checkIndex(light, bound))) {
                throw new InputException(name(light) + " is named twice", "name each once");
            }
            seen.set(light);
        }
        int missing = seen.nextClearBit(0);
        if (missing < Squares.COUNT) {
            throw new InputException(name(missing) + " is missing", "name all 64 squares");
        }
    }
}
