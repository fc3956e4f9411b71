package qboard.diag.sensors;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import qboard.board.virtual.Fault;
import qboard.board.virtual.Fault.Kind;
import qboard.chess.Squares;
import qboard.diag.Parts;
import qboard.diag.bench.Reading;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;
import qboard.diag.report.Layout;

/** Puts the outcome of the sensor test into words, and owns up to what it could not see. */
record SensorVerdict(Parts parts, Evidence evidence, Inference inference, long unreadSquares) {
    private static final int RIVALS_LISTED = 3;

    static Finding wrongMap(long squares) {
        return Finding.of(
                "sensor-map",
                String.join(",", Squares.names(squares)),
                "A piece on " + Layout.squares(squares) + " is reported on another square.",
                "Run 'qboard diag calibrate' to learn the wiring as it is, or swap the wires back.");
    }

    List<Check> checks(List<Fault> faults, long walked, Check magnets, boolean diodesTested) {
        long swapped = swapped(walked);
        if (swapped != 0) {
            return List.of(Check.fail("squares", wrongMap(swapped)), magnets);
        }
        List<Finding> ofSquares = new ArrayList<>();
        List<Finding> ofDiodes = new ArrayList<>();
        Repairs repairs = new Repairs(parts);
        for (Fault fault : faults) {
            List<Finding> rivals = inference.rivals(faults, fault).stream()
                    .limit(RIVALS_LISTED)
                    .map(repairs::of)
                    .toList();
            boolean diode = fault.kind() == Kind.MISSING_DIODE || fault.kind() == Kind.REVERSED_DIODE;
            (diode ? ofDiodes : ofSquares).add(repairs.of(fault).or(rivals));
        }
        evidence.against(faults).stream().findFirst().ifPresent(seen -> ofSquares.add(unexplained(faults, seen)));

        List<Check> checks = new ArrayList<>();
        checks.add(
                ofSquares.isEmpty() && (walked | unreadSquares) != -1L
                        ? Check.notTested("squares", "skipped after " + Long.bitCount(walked) + " of 64")
                        : Check.of(
                                "squares",
                                Long.bitCount(walked) + (parts.ours() ? " reeds" : " sensors")
                                        + " open, close and hold",
                                ofSquares));
        checks.add(magnets);
        if (parts.isMatrix()) {
            checks.add(
                    ofDiodes.isEmpty() && !diodesTested
                            ? Check.notTested("diodes", "the ghost patterns were skipped")
                            : Check.of("diodes", "no ghosts", ofDiodes));
        }
        long hidden = (hidden(faults) & walked) | unreadSquares;
        if (hidden != 0) {
            checks.add(Check.notTested(
                    "hidden", "the faults hide " + Layout.squares(hidden) + "; repair them and test again"));
        }
        return checks;
    }

    /** The squares that work, but through another square's sensor, while their own sensor answers elsewhere. */
    private long swapped(long walked) {
        Reading empty = evidence.of(0).orElseThrow();
        Map<Long, Long> answers = new HashMap<>();
        for (int sensor : Squares.each(parts.sensors(walked))) {
            long changed = evidence.of(Squares.bit(sensor)).orElseThrow().changedFrom(empty);
            if (Long.bitCount(changed) == 1 && changed != Squares.bit(sensor)) {
                answers.put(Squares.bit(sensor), changed);
            }
        }
        return parts.squares(Squares.union(
                answers.keySet().stream().filter(answers::containsValue).mapToLong(Long::longValue)));
    }

    private long hidden(List<Fault> faults) {
        long hidden = Squares.setOf(inference.hidden(faults).stream()
                .filter(fault -> fault.kind() == Kind.STUCK_OPEN)
                .mapToInt(Fault::place));
        for (Fault fault : faults) {
            hidden &= Suspects.isOfOneSquare(fault) ? ~Squares.bit(fault.place()) : -1L;
        }
        return hidden;
    }

    private Finding unexplained(List<Fault> faults, Evidence.Observation seen) {
        long wrong =
                parts.squares(seen.reading().changedFrom(evidence.predict(evidence.circuit(faults), seen.magnets())));
        long pieces = parts.squares(seen.magnets());
        return Finding.of(
                "unexplained",
                String.join(",", Squares.names(wrong)),
                "With " + (pieces == 0 ? "no pieces" : "pieces on " + Layout.squares(pieces))
                        + ", no known fault accounts for " + Layout.squares(wrong) + ".",
                "Repair any other faults and test again. Look for a loose joint with 'qboard diag watch'.");
    }
}
