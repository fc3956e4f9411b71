package qboard.diag.sensors;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import qboard.board.virtual.Fault;
import qboard.board.virtual.Fault.Kind;
import qboard.board.virtual.Scan;
import qboard.chess.Squares;

/** The faults that a board's reeds, diodes and lines can have. Of two that fit alike, the earlier is the likelier. */
final class Suspects {
    private static final List<Kind> OF_SQUARES =
            List.of(Kind.STUCK_OPEN, Kind.STUCK_CLOSED, Kind.CHATTER, Kind.REVERSED_DIODE, Kind.MISSING_DIODE);
    private static final List<Kind> OF_LINES =
            List.of(Kind.DEAD_ROW, Kind.DEAD_COLUMN, Kind.GROUNDED_ROW, Kind.GROUNDED_COLUMN);

    private Suspects() {}

    static List<Fault> on(Scan scan) {
        List<Fault> all = new ArrayList<>();
        for (Kind kind : OF_SQUARES) {
            IntStream.range(0, Squares.COUNT).forEach(square -> all.add(new Fault(kind, square)));
        }
        for (Kind kind : OF_LINES) {
            IntStream.range(0, 8).forEach(line -> all.add(new Fault(kind, line)));
        }
        for (int line = 0; line < 8; line++) {
            for (int other = line + 1; other < 8; other++) {
                all.add(new Fault(Kind.BRIDGED_ROWS, line, other));
                all.add(new Fault(Kind.BRIDGED_COLUMNS, line, other));
            }
        }
        for (int square = 0; square < Squares.COUNT; square++) {
            for (int other : Squares.each(Fault.neighbours(square))) {
                all.add(new Fault(Kind.CROSSTALK, square, other));
            }
            for (int other = square + 1; other < Squares.COUNT; other++) {
                all.add(new Fault(Kind.BRIDGED_INPUTS, square, other));
            }
        }
        return all.stream().filter(fault -> fault.kind().fits(scan)).toList();
    }

    static boolean isOfOneSquare(Fault fault) {
        return OF_SQUARES.contains(fault.kind());
    }
}
