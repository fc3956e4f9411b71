package qboard.diag;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import qboard.board.Wiring;
import qboard.board.pi.PiSettings;
import qboard.board.virtual.Scan;
import qboard.chess.Squares;
import qboard.text.Json;

/** What the schematics call the parts and pins of one board. */
public record Parts(Wiring wiring, Scan scan, PiSettings pi) {
    static final String BUTTON = "SW65";

    /** The wiring table. */
    public ObjectNode json() {
        ObjectNode table = Json.object().put("version", 1);
        ObjectNode squares = table.putObject("squares");
        for (int square = 0; square < Squares.COUNT; square++) {
            of(square).forEach(squares.putObject(Squares.name(square))::put);
        }
        table.putObject("button").put("switch", BUTTON).put("pin", buttonPin());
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
                "The button " + BUTTON + " is on " + buttonPin() + ". The lights' data comes from " + dataPin() + ".");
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
        if (isMatrix()) {
            parts.put("diode", diode(square));
        }
        parts.put("light", light(wiring.positionOf(square)));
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
        return scan == Scan.DECODED_MATRIX;
    }

    public String reed(int square) {
        return "SW" + (wiring.sensorOf(square) + 1);
    }

    public String diode(int square) {
        return "D" + (wiring.sensorOf(square) + 1);
    }

    public static String light(int position) {
        return "LED" + (position + 1);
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
        return isNano() ? "Nano D11" : "GPIO " + pi.button();
    }

    public String dataPin() {
        if (isNano()) {
            return "Nano D10";
        }
        return pi.spiBus() == 0 ? "GPIO 10" : "SPI" + pi.spiBus() + " MOSI";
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
