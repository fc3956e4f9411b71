package qboard.diag.serial;

import java.nio.file.Path;
import java.util.List;
import qboard.board.serial.SerialPorts;
import qboard.diag.host.Machine;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;
import qboard.text.Words;

/** Whether the ports that a board will be looked for on are there, and open to this user. None is opened. */
public record PortCheck(Machine machine, List<String> ports) {
    /** With no port at all, the advice is for the serial protocol. */
    public Check present() {
        if (ports.isEmpty()) {
            return Check.fail(
                    "ports",
                    Finding.of(
                            "missing-device",
                            "USB",
                            "No USB serial port looks like the board's.",
                            "Plug the board in, with a cable that carries data, or name its port with --board serial:PORT. If a port comes and goes, remove the package brltty."));
        }
        return Check.of(
                "ports",
                Words.list(ports, "and"),
                ports.stream()
                        .filter(port -> !mayBeThere(port))
                        .map(port -> Finding.of(
                                "missing-device",
                                port,
                                "There is no such port.",
                                "Plug the board in, or leave the port out to search for it."))
                        .toList());
    }

    public Check permissions() {
        List<String> present = ports.stream().filter(this::mayBeThere).toList();
        if (present.isEmpty()) {
            return Check.notTested("permissions", "there is no device file to open");
        }
        return Check.of(
                "permissions",
                machine.user() + " may use " + Words.list(present, "and"),
                present.stream()
                        .flatMap(port -> SerialPorts.refusal(machine.file(port))
                                .map(why -> Finding.ofClauses("permission", port, why.problem(), why.remedy()))
                                .stream())
                        .toList());
    }

    /** One that is denied must not be called absent. */
    private boolean mayBeThere(String port) {
        Path file = machine.file(port);
        return file.toFile().exists() || SerialPorts.refusal(file).isPresent();
    }
}
