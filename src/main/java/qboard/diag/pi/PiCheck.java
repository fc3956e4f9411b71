package qboard.diag.pi;

import java.util.List;
import java.util.Optional;
import qboard.board.pi.CoreClock;
import qboard.board.pi.PiDevice;
import qboard.board.pi.PiSettings;
import qboard.diag.bench.Bench;
import qboard.diag.host.Machine;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;

/** What a board on a Pi's own pins asks of the Pi. */
public record PiCheck(Machine machine, PiSettings pi) {
    private static final String CORE_CLOCK = "core-clock";

    /** The items of the checklist that come before the board is opened. */
    public List<Check> run(boolean hasLights) {
        DeviceCheck devices = new DeviceCheck(machine, pi, hasLights);
        return List.of(
                devices.permissions(),
                devices.buses(),
                PowerCheck.run(machine),
                hasLights ? coreClock() : Check.notTested(CORE_CLOCK, "this board has no lights"));
    }

    /** The device files that a qboard which is playing keeps open. */
    public List<String> heldInPlay() {
        return List.of(DeviceCheck.spidev(pi));
    }

    /** Whether this finding of {@link #run} says all that there is to say about the lights. */
    public static boolean keepsLightsDark(Finding fault) {
        return fault.kind().equals(CORE_CLOCK) || fault.where().startsWith(DeviceCheck.SPIDEV);
    }

    /** Why the lights cannot even be driven, on a board that can tell. */
    public static Optional<Finding> lightsFault(Bench bench) {
        if (!(bench.device() instanceof PiDevice pi)) {
            return Optional.empty();
        }
        bench.light(0, 0);
        return pi.tryLights().map(fault -> Finding.ofClauses("light-bus", "SPI", fault.problem(), fault.remedy()));
    }

    private Check coreClock() {
        if (pi.chip() != PiSettings.StripChip.WS2812B) {
            return Check.pass(CORE_CLOCK, "these lights have a clock wire, and take any rate");
        }
        if (!pi.checkCoreClock()) {
            return Check.notTested(CORE_CLOCK, "[pi] check-core-clock is false");
        }
        CoreClock clock = CoreClock.of(machine.root());
        return Check.of(
                CORE_CLOCK,
                clock.detail(),
                clock.fault().stream()
                        .map(fault -> Finding.ofClauses(CORE_CLOCK, "config.txt", fault.problem(), fault.remedy()))
                        .toList());
    }
}
