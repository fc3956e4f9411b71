package qboard.diag.sensors;

import qboard.board.virtual.Fault;
import qboard.chess.Squares;
import qboard.diag.report.Finding;

/** As {@link Repairs}, for a board of which nothing is known but what it reads. It may not even have reeds. */
final class PlainRepairs {
    private PlainRepairs() {}

    static Finding of(Fault fault) {
        String square = Squares.name(fault.place());
        String sensor = "The sensor under " + square;
        return switch (fault.kind()) {
            case STUCK_OPEN ->
                Finding.of(
                        fault,
                        sensor + " never sees a piece.",
                        "Check its joints and how near it is to the surface. A Hall switch may want the magnet's other pole.");
            case STUCK_CLOSED ->
                Finding.of(
                        fault,
                        sensor + " always sees a piece.",
                        "Look for a short across it, and for metal or a magnet near it.");
            case CHATTER ->
                Finding.of(
                        fault,
                        sensor + " drops out while nothing moves.",
                        "Check its joints, and bring it nearer to the surface.");
            case CROSSTALK ->
                Finding.of(
                        fault,
                        "A piece on " + square + " is also seen on " + Squares.name(fault.other()) + ".",
                        "Use weaker magnets, or make that sensor less sensitive.");
            case MISSING_DIODE, REVERSED_DIODE ->
                Finding.of(
                        fault,
                        "Pieces in line with " + square + " are misread.",
                        "In a matrix of switches, each needs a diode, and all must point the same way.");
            case DEAD_ROW, DEAD_COLUMN ->
                Finding.of(
                        fault,
                        "No piece is seen in " + line(fault, fault.place()) + ".",
                        "Check the wire that its sensors share.");
            case GROUNDED_ROW, GROUNDED_COLUMN ->
                Finding.of(
                        fault,
                        "The sensors of " + line(fault, fault.place()) + " are read out of turn.",
                        "Look for a short on the wire that they share.");
            case BRIDGED_ROWS, BRIDGED_COLUMNS -> joined(fault, line(fault, fault.place()), line(fault, fault.other()));
            case BRIDGED_INPUTS -> joined(fault, square, Squares.name(fault.other()));
            default -> throw new IllegalArgumentException(fault + " is no fault of the circuit");
        };
    }

    private static Finding joined(Fault fault, String one, String other) {
        return Finding.of(
                fault,
                "The board cannot tell " + one + " from " + other + ".",
                "Look for a short between their wires, and give each time to settle before it is read.");
    }

    private static String line(Fault fault, int number) {
        return switch (fault.kind()) {
            case DEAD_ROW, GROUNDED_ROW, BRIDGED_ROWS -> "row " + (number + 1);
            default -> "column " + Character.toString('a' + number);
        };
    }
}
