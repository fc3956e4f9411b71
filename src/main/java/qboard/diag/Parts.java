package qboard.diag;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import qboard.board.BoardEvent;
import qboard.board.Wiring;
import qboard.board.pi.PiSettings;
import qboard.board.serial.Line;
import qboard.board.virtual.Scan;
import qboard.chess.Squares;
import qboard.config.BoardChoice;
import qboard.config.Config;
import qboard.driver.Equipment;
import qboard.text.Json;

/**
 * What to call the parts and pins of one board.
 *
 * @param ours whether they have the names of qboard's schematics; if not, they have only the numbers of the maps
 */
public record Parts(Wiring wiring, Scan scan, PiSettings pi, boolean ours) {
    static final String BUTTON = "SW65";

    public Parts(Wiring wiring, Scan scan, PiSettings pi) {
        this(wiring, scan, pi, true);
    }

    /** As far as can be told without opening the board. */
    public static Parts of(Config config, BoardChoice board, Scan scan) {
        Equipment equipment = config.equipment(board);
        boolean usual = switch (equipment.attachment()) {
            case SIMULATED, PI_PINS -> true;
            case SERIAL_PORT -> !equipment.bought() && config.baud() == Line.USUAL_BAUD;
            case OTHER -> false;
        };
        return new Parts(
                config.wiring(board),
                scan,
                config.pi(),
                usual && config.fittings().ours());
    }

    /** Once the board has said what it has. */
    public Parts on(BoardEvent.Fitted fitted) {
        return new Parts(wiring.with(fitted.lamps()), scan, pi, fitted.ours());
    }

    /** The wiring table. */
    public ObjectNode json() {
        ObjectNode table = Json.object().put("version", 1);
        ObjectNode squares = table.putObject("squares");
        for (int square = 0; square < Squares.COUNT; square++) {
            of(square).forEach(squares.putObject(Squares.name(square))::put);
        }
        table.putObject("button").put("switch", ours ? BUTTON : "button").put("pin", buttonPin());
        table.putObject("strip").put("data", dataPin());
        return table;
    }

    /** The wiring table, a square to a line. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(line("square", of(0).keySet())));
        for (int square = 0; square < Squares.COUNT; square++) {
            lines.add(line(Squares.name(square), of(square).values()));
        }
        lines.add(
                ours
                        ? "The button " + BUTTON + " is on " + buttonPin() + ". The lights' data comes from "
                                + dataPin() + "."
                        : "This board is not built from qboard's schematics, so these are only the places in its maps.");
        return lines;
    }

    private static String line(String square, Collection<String> cells) {
        return ("%-8s".formatted(square)
                        + cells.stream().map("%-10s"::formatted).collect(Collectors.joining()))
                .stripTrailing();
    }

    private Map<String, String> of(int square) {
        Map<String, String> parts = new LinkedHashMap<>();
        parts.put("reed", reed(square));
        if (isMatrix() && ours) {
            parts.put("diode", diode(square));
        }
        if (!wiring.strip().onCorners()) {
            parts.put("light", lightAt(wiring.positionOf(square)));
        }
        if (!hasKnownPins()) {
            return parts;
        }
        if (isMatrix()) {
            parts.put("row", rowPin(row(square)));
            parts.put("column", columnPin(column(square)));
        } else {
            parts.put("input", inputPin(square));
        }
        return parts;
    }

    public boolean isMatrix() {
        return scan != Scan.EXPANDERS;
    }

    public boolean isNano() {
        return ours && scan == Scan.DECODED_MATRIX;
    }

    public String reed(int square) {
        return ours ? "SW" + (wiring.sensorOf(square) + 1) : "sensor " + wiring.sensorOf(square);
    }

    public String diode(int square) {
        return "D" + (wiring.sensorOf(square) + 1);
    }

    public static String light(int position) {
        return "LED" + (position + 1);
    }

    public String lightAt(int position) {
        return ours ? light(position) : "light " + (position + 1);
    }

    int row(int square) {
        return wiring.sensorOf(square) / 8;
    }

    int column(int square) {
        return wiring.sensorOf(square) % 8;
    }

    public String rowPin(int row) {
        return isNano() ? "U1 Y" + row : "GPIO " + pi.rows().get(row);
    }

    /** The Nano is named, since its pins are spelled like the diodes. */
    public String columnPin(int column) {
        return isNano() ? "Nano D" + (2 + column) : "GPIO " + pi.columns().get(column);
    }

    public String inputPin(int square) {
        PiSettings.ExpanderPin pin = pi.expanderPin(wiring.sensorOf(square));
        return pin.part() + " " + pin.name();
    }

    /** Every pin that a square is read through. */
    public String pins(int square) {
        return isMatrix()
                ? "row " + rowPin(row(square)) + ", column " + columnPin(column(square))
                : inputPin(square) + ", leg "
                        + pi.expanderPin(wiring.sensorOf(square)).leg();
    }

    String buttonPin() {
        return isNano() ? "Nano D11" : hasKnownPins() ? "GPIO " + pi.button() : "its input";
    }

    public String dataPin() {
        if (isNano()) {
            return "Nano D10";
        } else if (!hasKnownPins()) {
            return "the controller";
        }
        return pi.spiBus() == 0 ? "GPIO 10" : "SPI" + pi.spiBus() + " MOSI";
    }

    /** A Pi's are in the configuration. */
    private boolean hasKnownPins() {
        return ours || scan == Scan.OPEN_DRAIN_MATRIX;
    }

    /** A set of squares as the set of their sensors. */
    public long sensors(long squares) {
        return Squares.setOf(Arrays.stream(Squares.each(squares)).map(wiring::sensorOf));
    }

    /** A set of sensors as the set of their squares. */
    public long squares(long sensors) {
        return Squares.setOf(Arrays.stream(Squares.each(sensors)).map(wiring::squareOf));
    }
}
