package qboard.diag.calibration;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import qboard.board.Rotation;
import qboard.board.SensorMap;
import qboard.chess.Squares;
import qboard.diag.bench.Guide;
import qboard.diag.bench.Reading;
import qboard.diag.bench.Title;

/** Learns which sensor lies under each square, by having a piece put on each in turn. */
final class SensorSurvey {
    static final List<Integer> ANY_PIECE = List.of(Squares.parse("e1"));

    private final Guide guide;
    private final Reading empty;
    /** The sensor of each square visited, in the order of the walk; none where no single sensor answered. */
    private final List<Integer> sensors = new ArrayList<>();

    SensorSurvey(Guide guide, Reading empty) {
        this.guide = guide;
        this.empty = empty;
    }

    /** False if it was not finished. */
    boolean run() {
        while (sensors.size() < Squares.COUNT) {
            int square = squareAt(sensors.size());
            String text = "Put the piece on " + Squares.name(square) + ", as White sees the board, and let go."
                    + " If nothing happens, press Enter. After a slip, b Enter goes back.";
            Optional<Guide.Done> done = guide.perform(
                    Guide.Step.arrange(
                                    new Title("Stage 2 of 3: the sensors", sensors.size(), Squares.COUNT),
                                    text,
                                    Squares.bit(square),
                                    ANY_PIECE)
                            .accepting("b"::equals)
                            .unmapped(),
                    closed -> newSensor(Reading.steady(closed)) != Squares.NONE);
            if (done.isEmpty()) {
                return false;
            } else if (done.get().word().isEmpty()) {
                sensors.add(newSensor(done.get().reading()));
            } else if (!sensors.isEmpty()) {
                sensors.remove(sensors.size() - 1);
            }
        }
        return true;
    }

    /** The square that one piece stands on, by what has been learnt. */
    int squareOf(Reading reading) {
        int step = sensor(reading) == Squares.NONE ? -1 : sensors.indexOf(sensor(reading));
        return step < 0 ? Squares.NONE : squareAt(step);
    }

    /** The squares on which no single sensor answered. */
    long silent() {
        return Squares.setOf(IntStream.range(0, Squares.COUNT)
                .filter(step -> sensors.get(step) == Squares.NONE)
                .map(step -> squareAt(step)));
    }

    /** The turn that leaves most sensors in their usual places. With under half in place, it is not a turned board. */
    Rotation rotation() {
        return Stream.of(Rotation.values())
                .filter(turn -> IntStream.range(0, Squares.COUNT)
                                .filter(step ->
                                        sensors.get(step) == turn.inverse().apply(squareAt(step)))
                                .count()
                        > Squares.COUNT / 2)
                .findFirst()
                .orElse(Rotation.NONE);
    }

    /** A sensor that never answered gets its usual square if that is free, and otherwise any that is. */
    SensorMap map(Rotation rotation) {
        List<Integer> squares = new ArrayList<>(Collections.nCopies(Squares.COUNT, Squares.NONE));
        for (int step = 0; step < Squares.COUNT; step++) {
            if (sensors.get(step) != Squares.NONE) {
                squares.set(sensors.get(step), rotation.inverse().apply(squareAt(step)));
            }
        }
        for (int sensor = 0; sensor < Squares.COUNT; sensor++) {
            if (squares.get(sensor) == Squares.NONE && !squares.contains(sensor)) {
                squares.set(sensor, sensor);
            }
        }
        for (int square = 0; square < Squares.COUNT; square++) {
            if (!squares.contains(square)) {
                squares.set(squares.indexOf(Squares.NONE), square);
            }
        }
        return new SensorMap(squares);
    }

    private int newSensor(Reading reading) {
        return sensors.contains(sensor(reading)) ? Squares.NONE : sensor(reading);
    }

    private int sensor(Reading reading) {
        long changed = (reading.ever() ^ empty.ever()) & ~empty.flickering();
        return Long.bitCount(changed) == 1 ? Squares.first(changed) : Squares.NONE;
    }

    private static int squareAt(int step) {
        return step / 8 % 2 == 0 ? step : step ^ 7;
    }
}
