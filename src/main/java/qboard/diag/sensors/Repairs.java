package qboard.diag.sensors;

import java.util.List;
import qboard.board.virtual.Fault;
import qboard.board.virtual.Fault.Kind;
import qboard.chess.Squares;
import qboard.diag.Parts;
import qboard.diag.report.Finding;
import qboard.text.Words;

/** Says, for a fault of the reeds or their wiring, which part it is, what to measure and what to do. */
public record Repairs(Parts parts) {
    public Finding of(Fault fault) {
        if (!parts.ours()) {
            return PlainRepairs.of(fault);
        }
        return switch (fault.kind()) {
            case STUCK_OPEN, STUCK_CLOSED, CHATTER, CROSSTALK -> reed(fault);
            case MISSING_DIODE, REVERSED_DIODE -> diode(fault);
            case DEAD_ROW, GROUNDED_ROW, BRIDGED_ROWS -> line(fault, row(fault.place()), row(fault.other()));
            case DEAD_COLUMN, GROUNDED_COLUMN, BRIDGED_COLUMNS ->
                line(fault, column(fault.place()), column(fault.other()));
            case BRIDGED_INPUTS -> line(fault, input(fault.place()), input(fault.other()));
            default -> throw new IllegalArgumentException(fault + " is no fault of the circuit");
        };
    }

    private Finding reed(Fault fault) {
        int square = fault.place();
        String name = Squares.name(square);
        String reed = parts.reed(square);
        String part = reed + " (" + parts.pins(square) + ")";
        String across = "Power off. Across " + reed + ", ";
        return switch (fault.kind()) {
            case STUCK_OPEN ->
                Finding.of(
                                fault,
                                "The reed under " + name + " never closes.",
                                "Resolder both legs. See that it lies off centre, and replace it if the glass is cracked.")
                        .measured(part, across + "with a piece on " + name + ", a good reed reads under 1 ohm.")
                        .or(List.of(openBeyondReed(square)));
            case STUCK_CLOSED ->
                Finding.of(
                                fault,
                                "The reed under " + name + " never opens.",
                                "Remove any solder across its legs, and any steel or magnet near it. Else replace it.")
                        .measured(part, across + "with the board empty, a good reed reads open.");
            case CHATTER ->
                Finding.of(
                                fault,
                                "The reed under " + name + " drops out while nothing moves.",
                                "Resolder both legs. If the joints are sound, raise the reed towards the surface.")
                        .measured(
                                part,
                                across + "with a piece on " + name + ", the beep should hold while you tap the board.");
            default -> crosstalk(fault);
        };
    }

    private Finding openBeyondReed(int square) {
        String name = Squares.name(square);
        if (!parts.isMatrix()) {
            return Finding.of(
                            "broken-wire",
                            name,
                            "The reed closes, but a wire to it is broken.",
                            "Resolder or replace that wire.")
                    .measured(
                            parts.pins(square),
                            "If the reed is good: one leg should read under 1 ohm to " + parts.inputPin(square)
                                    + ", and the other to ground.");
        }
        String diode = parts.diode(square);
        return Finding.of(
                        "open-diode",
                        name,
                        "The reed closes, but its diode does not conduct.",
                        "Resolder " + diode + ", or replace it.")
                .measured(diode, "If the reed is good: " + diodeTest(diode));
    }

    private Finding crosstalk(Fault fault) {
        String from = Squares.name(fault.place());
        String reed = parts.reed(fault.other());
        return Finding.of(
                        fault,
                        "A piece on " + from + " also closes the reed of " + Squares.name(fault.other()) + ".",
                        "Move " + reed + " away from " + from + ", lower it, or fit a less sensitive one.")
                .measured(
                        reed + " (" + parts.pins(fault.other()) + ")",
                        "Power off. Across " + reed + ", with a piece only on " + from + ", it should read open.");
    }

    private Finding diode(Fault fault) {
        String diode = parts.diode(fault.place());
        String name = Squares.name(fault.place());
        Finding finding = fault.kind() == Kind.REVERSED_DIODE
                ? Finding.of(
                        fault,
                        "The diode of " + name + " is the wrong way round.",
                        "Turn " + diode + " so that its band faces away from the reed.")
                : Finding.of(
                        fault,
                        "Current runs backwards through " + name + ", so pieces in line with it are misread.",
                        "Fit " + diode
                                + ", band away from the reed. If it is there, clear the solder across it or replace it.");
        return finding.measured(diode + " (" + parts.pins(fault.place()) + ")", "Power off, and " + diodeTest(diode));
    }

    private static String diodeTest(String diode) {
        return "on the diode range, " + diode + " should read about 0.6 V with the red probe on the reed's side,"
                + " and open the other way.";
    }

    /** A wire from a pin to the parts that it serves. */
    private record Line(String name, String pin, String farEnd) {}

    private Line row(int row) {
        return new Line(
                "row " + (row + 1), parts.rowPin(row) + " (J1 pin " + (row + 1) + ")", "the band of D" + (8 * row + 1));
    }

    private Line column(int column) {
        return new Line(
                "column " + Character.toString('a' + column),
                parts.columnPin(column) + " (J2 pin " + (column + 1) + ")",
                "the outer leg of SW" + (column + 1));
    }

    private Line input(int square) {
        return new Line("the input of " + Squares.name(square), parts.pins(square), parts.reed(square));
    }

    private static Finding line(Fault fault, Line line, Line other) {
        String name = Words.capitalised(line.name());
        String from = "Power off, board empty. From " + line.pin() + " to ";
        return switch (fault.kind()) {
            case DEAD_ROW, DEAD_COLUMN ->
                Finding.of(
                                fault,
                                name + " is cut: none of its squares is seen.",
                                "Reseat the plug, and resolder the wire at both ends.")
                        .measured(line.pin(), from + line.farEnd() + " should read under 1 ohm.");
            case GROUNDED_ROW, GROUNDED_COLUMN ->
                Finding.of(
                                fault,
                                name + " is shorted to ground.",
                                "Find where it touches a ground wire or the light strip, and part them.")
                        .measured(line.pin(), from + "ground should read over 1000 ohms.");
            default ->
                Finding.of(
                                fault,
                                name + " and " + other.name() + " are joined.",
                                "Remove the solder or stray strand between them. Look at the plug and the pins first.")
                        .measured(
                                line.pin() + " and " + other.pin(),
                                from + other.pin() + " should read over 1000 ohms.");
        };
    }
}
