package qboard.board;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import qboard.chess.Squares;
import qboard.text.InputException;

/**
 * How one board is wired, and the mappings both ways between that and the game's squares and frames. The sensor map
 * and the strip layout name squares as the board was built; the rotation then turns both.
 */
public record Wiring(
        SensorMap sensors,
        Polarity polarity,
        Rotation rotation,
        StripLayout strip,
        ColourOrder order,
        CurrentBudget budget) {
    public static final Wiring DEFAULT = new Wiring(
            SensorMap.STRAIGHT,
            Polarity.NORMAL,
            Rotation.NONE,
            StripLayout.DEFAULT,
            ColourOrder.GRB,
            CurrentBudget.DEFAULT);

    public Wiring {
        int darkMa = CurrentBudget.darkMa(strip.length());
        if (budget.milliamps() <= darkMa) {
            throw new InputException(
                    strip.length() + " lights draw " + darkMa + " mA when dark", "allow them more than that");
        }
    }

    /** This wiring, unless the board says that its lights are on the corners: then those snake from a1. */
    public Wiring with(Lamps lamps) {
        if (lamps.layout() != Lamps.Layout.CORNERS || strip.onCorners()) {
            return this;
        }
        StripLayout corners = StripLayout.cornerGrid(
                StripLayout.Corner.A1, StripLayout.Direction.RANKS, true, StripLayout.Skips.NONE);
        int milliamps = Math.max(budget.milliamps(), CurrentBudget.darkMa(corners.length()) + 1);
        return new Wiring(sensors, polarity, rotation, corners, order, new CurrentBudget(milliamps));
    }

    public int squareOf(int sensor) {
        return rotation.apply(sensors.squareOf(sensor));
    }

    public int sensorOf(int square) {
        return sensors.sensorOf(rotation.inverse().apply(square));
    }

    /** Whether a sensor that is closed, or not, has a piece on it. It is its own inverse. */
    public boolean occupied(boolean closed) {
        return closed == (polarity == Polarity.NORMAL);
    }

    /** The squares that hold a piece when these sensors are closed. */
    public long occupiedSquares(long closedSensors) {
        return Squares.setOf(IntStream.range(0, Squares.COUNT)
                .filter(sensor -> occupied(Squares.has(closedSensors, sensor)))
                .map(this::squareOf));
    }

    /** The sensors that are closed when these squares hold a piece. */
    public long closedSensors(long occupiedSquares) {
        return Squares.setOf(IntStream.range(0, Squares.COUNT)
                .filter(sensor -> occupied(Squares.has(occupiedSquares, squareOf(sensor)))));
    }

    /** Where a light of a {@link Frame} is on the chain, from 0; -1 for a light that is not fitted. */
    public int positionOf(int light) {
        return strip.positionOf(turned(rotation.inverse(), light));
    }

    /** The light at a position of the chain, as {@link StripLayout} numbers them. */
    public int lightAt(int position) {
        return turned(rotation, strip.lightAt(position));
    }

    /** The bytes for {@link Device#show}, within the budget. */
    public byte[] encode(Frame frame) {
        byte[] chain = new byte[3 * strip.length()];
        for (int position = 0; position < strip.length(); position++) {
            int light = lightAt(position);
            if (light != StripLayout.UNUSED) {
                order.write(
                        chain,
                        position,
                        light < StripLayout.FIRST_CORNER
                                ? frame.rgb(light)
                                : frame.corner(light - StripLayout.FIRST_CORNER));
            }
        }
        return budget.limit(chain);
    }

    /** What these bytes look like on the board. Lights that they do not reach are dark, as is a square that lacks a corner. */
    public Frame decode(byte[] chain) {
        IntUnaryOperator colour = light -> {
            int position = positionOf(light);
            return position < 0 || position >= chain.length / 3 ? 0 : order.read(chain, position);
        };
        if (!strip.onCorners()) {
            return Frame.of(colour);
        }
        IntUnaryOperator corner = number -> colour.applyAsInt(StripLayout.FIRST_CORNER + number);
        return Frame.of(light -> light >= Squares.COUNT
                        ? colour.applyAsInt(light)
                        : IntStream.of(0, 1, 9, 10)
                                .map(step -> corner.applyAsInt(light + Squares.rank(light) + step))
                                .min()
                                .orElseThrow())
                .withCorners(corner);
    }

    private static int turned(Rotation rotation, int light) {
        if (light < StripLayout.FIRST_CORNER) {
            return light >= 0 && light < Squares.COUNT ? rotation.apply(light) : light;
        }
        int corner = light - StripLayout.FIRST_CORNER;
        for (int degrees = 0; degrees < rotation.degrees(); degrees += 90) {
            corner = 9 * (8 - corner % 9) + corner / 9;
        }
        return StripLayout.FIRST_CORNER + corner;
    }
}
