package qboard.board;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import qboard.chess.Squares;
import qboard.text.InputException;

/**
 * Which light of a {@link Frame} sits at each position of the chain, from the data input on. It has a light for every
 * square, or else for every corner.
 */
public record StripLayout(List<Integer> lights) {
    /** A position that stays dark. */
    public static final int UNUSED = -1;

    /** What the Nano has memory for. It also fits one SPI transfer on a Pi. */
    public static final int MAX_LENGTH = 256;

    /** The corners of a {@link Frame} are numbered on from its other lights. */
    static final int FIRST_CORNER = Frame.LIGHTS;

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
        List<Integer> used = lights.stream().filter(light -> light != UNUSED).toList();
        if (onCorners(used)) {
            LightNames.requireEveryCornerOnce(used);
        } else {
            LightNames.requireEverySquareOnce(used, Frame.LIGHTS);
        }
    }

    /** Eight lines of eight squares. In a serpentine, every other line runs backwards. */
    public static StripLayout grid(Corner corner, Direction direction, boolean serpentine, Skips skips) {
        return grid(8, 0, corner, direction, serpentine, skips);
    }

    /** Likewise nine lines of nine corners. */
    public static StripLayout cornerGrid(Corner corner, Direction direction, boolean serpentine, Skips skips) {
        return grid(9, FIRST_CORNER, corner, direction, serpentine, skips);
    }

    private static StripLayout grid(
            int side, int firstLight, Corner corner, Direction direction, boolean serpentine, Skips skips) {
        int last = side - 1;
        List<Integer> lights = new ArrayList<>();
        for (int line = 0; line < side; line++) {
            for (int step = 0; step < side; step++) {
                int skipped = step > 0 ? skips.between() : line > 0 ? skips.turn() : skips.first();
                lights.addAll(Collections.nCopies(skipped, UNUSED));
                int along = serpentine && line % 2 == 1 ? last - step : step;
                int file = direction == Direction.RANKS ? along : line;
                int rank = direction == Direction.RANKS ? line : along;
                lights.add(firstLight
                        + side * (corner == Corner.A8 || corner == Corner.H8 ? last - rank : rank)
                        + (corner == Corner.H1 || corner == Corner.H8 ? last - file : file));
            }
        }
        return new StripLayout(lights);
    }

    /** Reads squares, {@code king} to {@code pawn}, {@code white}, {@code black}, and {@code -} for unused. */
    public static StripLayout parse(List<String> names) {
        return new StripLayout(names.stream().map(LightNames::parse).toList());
    }

    /** As {@link #parse}, with the corners a1 to i9 in place of squares. */
    public static StripLayout parseCorners(List<String> names) {
        return new StripLayout(names.stream().map(LightNames::parseCorner).toList());
    }

    /** What {@link #parse} or {@link #parseCorners} reads. */
    public List<String> names() {
        return lights.stream().map(LightNames::name).toList();
    }

    /** This chain, followed by the eight lights of the frame. */
    public StripLayout withFrameLights() {
        List<Integer> longer = new ArrayList<>(lights);
        IntStream.range(Squares.COUNT, Frame.LIGHTS).forEach(longer::add);
        return new StripLayout(longer);
    }

    public boolean onCorners() {
        return onCorners(lights);
    }

    private static boolean onCorners(List<Integer> lights) {
        return lights.stream().anyMatch(light -> light >= FIRST_CORNER);
    }

    public int length() {
        return lights.size();
    }

    int lightAt(int position) {
        return lights.get(position);
    }

    /** -1 for a light that is not fitted. */
    int positionOf(int light) {
        return lights.indexOf(light);
    }
}
