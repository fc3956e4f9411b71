package qboard.diag;

import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import qboard.chess.Squares;
import qboard.diag.report.Finding;

/** Where on the board a fault is, for a picture. */
public final class FaultSquares {
    private static final Pattern PLACES = Pattern.compile("[-,]");

    private FaultSquares() {}

    /** Empty for a fault that has no place there. */
    public static long of(Finding fault, Subject subject) {
        Parts parts = subject.parts();
        Set<String> named = PLACES.splitAsStream(fault.where()).collect(Collectors.toSet());
        return Squares.setOf(IntStream.range(0, Squares.COUNT)
                .filter(square -> names(parts, square).anyMatch(named::contains)));
    }

    /** As {@code --fault} spells them: the square, its row, its column, its light and its expander. */
    private static Stream<String> names(Parts parts, int square) {
        Stream<String> lines = parts.isMatrix()
                ? Stream.of(Integer.toString(parts.row(square) + 1), Character.toString('a' + parts.column(square)))
                : Stream.of(
                        parts.pi().expanderPin(parts.wiring().sensorOf(square)).part());
        return Stream.concat(
                lines,
                Stream.of(Squares.name(square), Parts.light(parts.wiring().positionOf(square))));
    }
}
