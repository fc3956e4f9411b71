package qboard.diag;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import qboard.board.virtual.Fault;
import qboard.chess.Squares;
import qboard.diag.bench.Bench;
import qboard.diag.bench.Guide;
import qboard.diag.bench.Reading;
import qboard.diag.bench.Request;
import qboard.diag.host.Machine;
import qboard.diag.lights.LightCheck;
import qboard.diag.pi.PiCheck;
import qboard.diag.pi.PowerCheck;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;
import qboard.diag.report.Layout;
import qboard.diag.sensors.Repairs;
import qboard.diag.sensors.SensorCheck;
import qboard.diag.serial.LinkCheck;
import qboard.diag.serial.PortCheck;
import qboard.driver.Driver;
import qboard.driver.Equipment.Attachment;
import qboard.text.Words;

/** Everything in turn, from the configuration to the coin. A fault stops only the items that depend on it. */
final class Checklist {
    private static final int GLANCE_MS = 1000;
    private static final int PINGS = 20;
    private static final int COIN_WINDOWS = 16;

    private final Subject subject;
    private final Machine machine;
    private final Bench bench;
    /** Absent when nobody is there to ask. */
    private final Optional<Guide> guide;

    Checklist(Subject subject, Machine machine, Bench bench, Optional<Guide> guide) {
        this.subject = subject;
        this.machine = machine;
        this.bench = bench;
        this.guide = guide;
    }

    Report run() {
        PortCheck ports = new PortCheck(machine, subject.ports());
        Report report = new Report(subject.configCheck());
        if (subject.isOn(Attachment.PI_PINS)) {
            new PiCheck(machine, subject.config().pi())
                    .run(subject.config().fittings().hasLights())
                    .forEach(report::add);
        } else {
            report.add(ports.permissions())
                    .add(Check.notTested("buses", "only a board wired to a Pi uses them"))
                    .add(PowerCheck.run(machine));
        }
        report.add(ports(ports));
        listPluggedIn(report);
        boolean explained = report.faults().stream()
                .anyMatch(fault -> List.of("permission", "missing-device").contains(fault.kind()));
        Check link = link(explained);
        report.add(link);
        boolean dark = report.faults().stream().anyMatch(PiCheck::keepsLightsDark);
        return report.add(linked("sensors", this::sensors))
                .add(dark ? Check.notTested("lights", "repair the faults above first") : linked("lights", this::lights))
                .add(linked("button", this::button))
                .add(coin());
    }

    private Check ports(PortCheck ports) {
        if (subject.equipment().bought()) {
            // The link's fault then says what was looked for.
            return ports.ports().isEmpty() ? Check.notTested("ports", "none was found") : ports.present();
        }
        return subject.isOn(Attachment.SERIAL_PORT)
                ? ports.present()
                : Check.notTested("ports", "only a board on USB uses one");
    }

    /** Some USB ids are those of a common bridge, so one port may fit several drivers. */
    private void listPluggedIn(Report report) {
        ArrayNode found = report.figures().putArray("pluggedIn");
        Map<String, List<String>> flags = new TreeMap<>();
        for (Driver driver : Driver.all()) {
            for (String port : found(driver)) {
                found.addObject().put("board", driver.name()).put("port", port);
                flags.computeIfAbsent(port, first -> new ArrayList<>()).add("--board " + driver.name());
            }
        }
        flags.forEach((port, fitting) ->
                report.note(List.of("Plugged in: " + port + ", which may be for " + Words.list(fitting, "or"))));
    }

    private List<String> found(Driver driver) {
        try {
            return driver.found(subject.config().setup(subject.board()));
        } catch (LinkageError noSerialLibrary) {
            // That is no fault of a board which needs none.
            return List.of();
        }
    }

    private Check linked(String name, Supplier<Check> test) {
        try {
            return bench.isUp() ? test.get() : Check.notTested(name, "there is no link");
        } catch (Bench.LinkLost lost) {
            return Check.fail(name, bench.linkFault("link-lost", subject.board().toString()));
        }
    }

    /** @param explained whether a fault that is reported already would keep the link down */
    private Check link(boolean explained) {
        List<Finding> obstacles = new Obstacles(subject, machine).connect(bench);
        if (obstacles.isEmpty()) {
            return LinkCheck.run(bench, PINGS).first();
        }
        return explained && obstacles.get(0).kind().equals("no-link")
                ? Check.notTested("link", "repair the faults above first")
                : Check.of("link", "", obstacles);
    }

    private Check sensors() {
        Reading reading = bench.read(GLANCE_MS);
        if (offered((isOurs() ? "the reeds, magnets and diodes" : "the sensors") + "? It takes about five minutes.")) {
            return Check.summary(
                    "sensors",
                    "every square, piece and pattern reads right",
                    new SensorCheck(bench, guide.orElseThrow()).run());
        }
        long occupied = bench.occupied();
        long restless = bench.parts()
                .squares(reading.flickering() & bench.read(GLANCE_MS).flickering());
        Repairs repairs = new Repairs(bench.parts());
        List<Finding> faults = new ArrayList<>();
        Arrays.stream(Squares.each(restless))
                .forEach(square -> faults.add(repairs.of(new Fault(Fault.Kind.CHATTER, square))));
        long steady = (occupied | restless) & ~subject.config().ignored();
        if (Long.bitCount(steady) > Long.bitCount(Squares.START)) {
            faults.add(Finding.of(
                    "phantom-pieces",
                    String.join(",", Squares.names(steady & ~Squares.START)),
                    Long.bitCount(steady) + " squares read as full, and a set has 32 pieces.",
                    "Take off any spare pieces, or run 'qboard diag sensors' to find the cause."));
        }
        if (!faults.isEmpty() || occupied == Squares.START) {
            return Check.of(
                    "sensors", "the starting position reads right; 'qboard diag sensors' tries every square", faults);
        }
        String seen = occupied == 0
                ? "the board reads as empty"
                : "it differs from the starting position on " + Layout.squares(occupied ^ Squares.START);
        return Check.notTested("sensors", seen + "; run 'qboard diag sensors'");
    }

    private Check lights() {
        Optional<Check> hindrance = LightCheck.hindrance(bench, "lights");
        if (hindrance.isPresent()) {
            return hindrance.get();
        }
        return offered("the lights? It takes about a minute.")
                ? Check.summary(
                        "lights",
                        "colours, layout, chain and supply are right",
                        new LightCheck(bench, guide.orElseThrow()).run())
                : Check.notTested("lights", "they need eyes; run 'qboard diag lights'");
    }

    private boolean offered(String test) {
        return guide.flatMap(asker -> asker.confirm("Test " + test, frame -> true))
                .orElse(false);
    }

    private Check button() {
        // A bought board tells of its button only when that is pressed.
        if (!bench.equipment().button()
                || !(bench.fitted().button() || bench.equipment().bought())) {
            return Check.notTested("button", "this board has none");
        }
        int presses = bench.presses();
        if (bench.buttonDown()) {
            bench.pass(GLANCE_MS);
            if (bench.buttonDown() && bench.presses() == presses) {
                return stuckButton(true);
            }
        }
        BooleanSupplier worked = () -> bench.presses() > presses && !bench.buttonDown();
        Optional<String> reply = guide.flatMap(asker -> asker.await(
                "Press the board's button and let go. If nothing happens, press Enter; s Enter skips.",
                new Request.PressButton(),
                worked));
        if (reply.isEmpty()) {
            return Check.notTested("button", "it is up, and nobody pressed it");
        }
        return worked.getAsBoolean() ? Check.pass("button", "it closes and opens") : stuckButton(bench.buttonDown());
    }

    private boolean isOurs() {
        return bench.fitted().ours();
    }

    private Check stuckButton(boolean closed) {
        Fault fault = new Fault(Fault.Kind.STUCK_BUTTON, closed ? 1 : 0);
        String cause = closed ? "The button reads as held down." : "A press of the button is not seen.";
        if (bench.equipment().bought()) {
            return Check.notTested("button", "the board reported no press; use the button on the page");
        } else if (!isOurs()) {
            return Check.fail("button", Finding.of(fault, cause, "Check the button and its wires."));
        }
        return Check.fail(
                "button",
                Finding.of(
                                fault,
                                cause,
                                closed
                                        ? "Use its normally open contacts, and clear any short in its wires."
                                        : "Reseat P4 in J4, and resolder both wires.")
                        .measured(
                                Parts.BUTTON + " (" + bench.parts().buttonPin() + ")",
                                "Power off. Across J4 should read under 1 ohm only while the button is pressed."));
    }

    private Check coin() {
        return subject.coinNeedsLink() && !bench.isUp()
                ? Check.notTested("coin", "there is no link")
                : subject.coinCheck(bench.device(), COIN_WINDOWS).first();
    }
}
