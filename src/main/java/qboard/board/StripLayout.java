package qboard.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import qboard.chess.Squares;
import qboard.text.InputException;

/** Which light of a {@link Frame} sits at each position of the chain, from the data input on. */
public record StripLayout(List<Integer> lights) {
    /** A position that stays dark. */
    public static final int UNUSED = -1;

    /** What the Nano has memory for. It also fits one SPI transfer on a Pi. */
    public static final int MAX_LENGTH = 256;

    public static final StripLayout DEFAULT =
            grid(Corner.A1, Direction.RANKS, true, Skips.NONE).withFrameLights();

    /** Where the chain enters the board. */
    public enum Corner {
        A1,
        H1,
        A8,
        H8
    }

    /** What the chain runs along. */
    public enum Direction {
        RANKS,
        FILES
    }

    /** Unused lights before the first square, between two squares of a line, and between two lines. */
    public record Skips(int first, int between, int turn) {
        public static final Skips NONE = new Skips(0, 0, 0);
    }

    public StripLayout {
        lights = List.copyOf(lights);
        if (lights.size() > MAX_LENGTH) {
            throw new InputException("the chain would have " + lights.size() + " lights", "use at most " + MAX_LENGTH);
        }
        LightNames.requireEverySquareOnce(
                lights.stream().filter(light -> light != UNUSED).toList(), Frame.LIGHTS);
    }

    /** Eight lines of eight squares. In a serpentine, every other line runs backwards. */
    public static StripLayout grid(Corner corner, Direction direction, boolean serpentine, Skips skips) {
        int mirror = switch (corner) {
            case A1 -> Squares.of(0, 0);
            case H1 -> Squares.of(7, 0);
            case A8 -> Squares.of(0, 7);
            case H8 -> Squares.of(7, 7);
        };
        List<Integer> lights = new ArrayList<>();
        for (int line = 0; line < 8; line++) {
            for (int step = 0; step < 8; step++) {
                int skipped = step > 0 ? skips.between() : line > 0 ? skips.turn() : skips.first();
                lights.addAll(Collections.nCopies(skipped, UNUSED));
                int along = serpentine && line % 2 == 1 ? 7 - step : step;
                lights.add(mirror ^ (direction == Direction.RANKS ? Squares.of(along, line) : Squares.of(line, along)));
            }
        }
        return new StripLayout(lights);
    }

    /** Reads squares, {@code king} to {@code pawn}, {@code white}, {@code black}, and {@code -} for unused. */
    public static StripLayout parse(List<String> names) {
        return new StripLayout(names.stream().map(LightNames::parse).toList());
    }

    /** What {@link #parse} reads. */
    public List<String> names() {
        return lights.stream().map(LightNames::name).toList();
    }

    /** This chain, followed by the eight lights of the frame. */
    public StripLayout withFrameLights() {
        List<Integer> longer = new ArrayList<>(lights);
        IntStream.range(Squares.COUNT, Frame.LIGHTS).forEach(longer::add);
        return new StripLayout(longer);
    }

    public int length() {
        return lights.size();
    }

    int lightAt(int position) {
        return lights.get(position);
    }

    /** -1 for a frame light that is not fitted. */
    int positionOf(int light) {
        return lights.indexOf(light);
    }
}
