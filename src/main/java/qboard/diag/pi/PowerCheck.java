package qboard.diag.pi;

import java.util.Optional;
import qboard.diag.host.Machine;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;

/** Whether a Pi has had too little voltage, whichever board it runs. */
public final class PowerCheck {
    private static final int UNDER_VOLTAGE_NOW = 1;
    private static final int UNDER_VOLTAGE_SINCE_BOOT = 1 << 16;

    private PowerCheck() {}

    /** Older kernels pass on the firmware's flags. Newer ones have only an alarm, which says nothing of the past. */
    public static Check run(Machine machine) {
        String flags = machine.read("/sys/devices/platform/soc/soc:firmware/get_throttled")
                .strip();
        Optional<String> alarm = machine.list("/sys/class/hwmon")
                .filter(monitor -> machine.read(monitor + "/name").strip().equals("rpi_volt"))
                .map(monitor -> machine.read(monitor + "/in0_lcrit_alarm").strip())
                .findFirst();
        boolean hasFlags = flags.matches("\\p{XDigit}{1,7}");
        if (!hasFlags && alarm.isEmpty()) {
            return Check.notTested("power", "only a Raspberry Pi reports under-voltage");
        }
        int bits = hasFlags ? Integer.parseInt(flags, 16) : 0;
        boolean now = (bits & UNDER_VOLTAGE_NOW) != 0 || alarm.equals(Optional.of("1"));
        if (!now && (bits & UNDER_VOLTAGE_SINCE_BOOT) == 0) {
            return Check.pass("power", "no under-voltage " + (hasFlags ? "since the Pi started" : "just now"));
        }
        return Check.fail(
                "power",
                Finding.of(
                                "under-voltage",
                                "the Pi",
                                now
                                        ? "The Pi's supply is too low now."
                                        : "The Pi's supply has been too low since it started.",
                                "Use the Pi's own adapter and a short cable, and feed the lights from another adapter. Then reboot.")
                        .measured(
                                "The Pi's header, pins 2 and 6",
                                "Power on. Between them should read at least 4.75 V."));
    }
}
