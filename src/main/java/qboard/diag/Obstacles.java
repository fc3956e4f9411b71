package qboard.diag;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import qboard.diag.bench.Bench;
import qboard.diag.host.Machine;
import qboard.diag.pi.ExpanderCheck;
import qboard.diag.pi.PiCheck;
import qboard.diag.report.Finding;
import qboard.driver.Equipment.Attachment;

/** Connects to a board, or says why it cannot be had. */
record Obstacles(Subject subject, Machine machine) {
    /** A board that lacks some of its expanders comes up without them, so there can be both faults and a link. */
    List<Finding> connect(Bench bench) {
        List<Finding> held = holders();
        if (!held.isEmpty() || bench.connect()) {
            return held;
        }
        List<Finding> found = new ArrayList<>();
        machine.installedService()
                .filter(pid -> bench.link().held())
                .ifPresent(pid -> found.add(busy(pid, "the board")));
        boolean hasI2c = subject.isOn(Attachment.PI_PINS) || subject.isOn(Attachment.SIMULATED);
        if (found.isEmpty() && hasI2c && !bench.parts().isMatrix()) {
            found.addAll(ExpanderCheck.run(bench));
        }
        return found.isEmpty()
                ? List.of(bench.linkFault("no-link", subject.board().toString()))
                : found;
    }

    /** Looked for before anything is opened, since even a refused attempt on a port can reset a Nano in mid-game. */
    private List<Finding> holders() {
        List<String> files = subject.isOn(Attachment.PI_PINS)
                ? new PiCheck(machine, subject.config().pi()).heldInPlay()
                : subject.ports();
        Map<String, List<Long>> holders = new LinkedHashMap<>();
        files.forEach(file -> holders.put(file, machine.holders(file)));
        // While some port is free, the board may be on that one, unless it is qboard that has the other.
        boolean allHeld = holders.values().stream().noneMatch(List::isEmpty);
        return files.stream()
                .flatMap(file -> holders.getOrDefault(file, List.of()).stream()
                        .filter(pid -> allHeld || machine.program(pid).equals("qboard"))
                        .map(pid -> busy(pid, file)))
                .toList();
    }

    private Finding busy(long pid, String what) {
        boolean installed = machine.isInstalledService(pid);
        String who = installed ? "the qboard service" : machine.program(pid);
        return Finding.of(
                "busy",
                what,
                "It is held by " + who + " (process " + pid + ").",
                installed
                        ? "Add --data /var/lib/qboard, and the test goes through the service."
                        : "Stop it with Ctrl-C in its terminal, or with 'kill " + pid + "'.");
    }
}
