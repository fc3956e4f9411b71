package qboard.diag.calibration;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import qboard.board.Frame;
import qboard.board.StripLayout;
import qboard.chess.Squares;

/** A chain that runs regularly over the board, in the terms of the configuration file. */
record StripGrid(
        StripLayout.Corner corner, StripLayout.Direction direction, boolean serpentine, StripLayout.Skips skips) {
    /** Enough to show the corner, the direction, every kind of gap and the first turn. */
    static final int SQUARES_NEEDED = 10;

    private static final int MOST_SKIPPED = 64;

    /** The grid that a chain beginning with these lights would be, if any. */
    static Optional<StripGrid> beginning(List<Integer> lights) {
        int[] used = IntStream.range(0, lights.size())
                .filter(position -> lights.get(position) != StripLayout.UNUSED)
                .toArray();
        if (used.length < SQUARES_NEEDED) {
            return Optional.empty();
        }
        StripLayout.Skips skips = new StripLayout.Skips(used[0], used[1] - used[0] - 1, used[8] - used[7] - 1);
        if (skips.first() > MOST_SKIPPED
                || Squares.COUNT + skips.first() + 56 * skips.between() + 7 * skips.turn() + Frame.FRAME_LIGHTS
                        > StripLayout.MAX_LENGTH) {
            return Optional.empty();
        }
        return Stream.of(StripLayout.Corner.values())
                .flatMap(corner -> Stream.of(StripLayout.Direction.values())
                        .flatMap(direction -> Stream.of(true, false)
                                .map(serpentine -> new StripGrid(corner, direction, serpentine, skips))))
                .filter(grid -> Collections.indexOfSubList(
                                grid.layout().withFrameLights().lights(), lights)
                        == 0)
                .findFirst();
    }

    StripLayout layout() {
        return StripLayout.grid(corner, direction, serpentine, skips);
    }
}
