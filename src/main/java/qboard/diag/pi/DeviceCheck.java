package qboard.diag.pi;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import qboard.board.DeviceFile;
import qboard.board.pi.PiSettings;
import qboard.diag.host.Machine;
import qboard.diag.host.Machine.Need;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;
import qboard.text.InputException;
import qboard.text.Words;

/** Whether the device files of a Pi's buses are there, and open for this user. Opening one changes no pin. */
record DeviceCheck(Machine machine, PiSettings pi, boolean hasLights) {
    static final String SPIDEV = "/dev/spidev";

    static String spidev(PiSettings pi) {
        return SPIDEV + pi.spiBus() + ".0";
    }

    Check buses() {
        return Check.of(
                "buses",
                paths(needs()),
                needs().stream()
                        .filter(need -> !isThere(need))
                        .map(need -> Finding.of("missing-device", need.path(), need.cause(), need.remedy()))
                        .toList());
    }

    Check permissions() {
        List<Need> present = needs().stream().filter(this::isThere).toList();
        if (present.isEmpty()) {
            return Check.notTested("permissions", "there is no device file to open");
        }
        return Check.of(
                "permissions",
                machine.user() + " may use " + paths(present),
                present.stream().flatMap(need -> refusal(need).stream()).toList());
    }

    /** Asked directly, the kernel would call a device that a policy denies absent. */
    private boolean isThere(Need need) {
        return machine.list("/dev").anyMatch(need.path()::equals);
    }

    private Optional<Finding> refusal(Need need) {
        try {
            DeviceFile.open(machine.root().resolve(need.path().substring(1)), need.group(), need.remedy())
                    .close();
            return Optional.empty();
        } catch (InputException e) {
            return Optional.of(Finding.ofClauses("permission", need.path(), e.problem(), e.remedy()));
        }
    }

    private List<Need> needs() {
        List<Need> needs = new ArrayList<>(List.of(
                new Need(
                        "/dev/gpiochip0",
                        "gpio",
                        "This computer has no GPIO pins.",
                        "Run qboard on a Raspberry Pi, or use --board serial."),
                new Need(
                        spidev(pi),
                        "spi",
                        "SPI, which drives the lights, is off.",
                        enable("spi", pi.spiBus(), PiSettings.DEFAULT.spiBus()))));
        needs.removeIf(need -> !hasLights && need.path().startsWith(SPIDEV));
        if (pi.reeds() == PiSettings.Reeds.MCP23017) {
            needs.add(new Need(
                    "/dev/i2c-" + pi.i2cBus(),
                    "i2c",
                    "I2C, which reads the expanders, is off.",
                    enable("i2c", pi.i2cBus(), PiSettings.DEFAULT.i2cBus())));
        }
        return needs;
    }

    /** raspi-config knows only the usual bus. */
    private static String enable(String kind, int bus, int usual) {
        return bus == usual
                ? "Run 'sudo raspi-config nonint do_" + kind + " 0' and reboot."
                : "Check [pi] " + kind + "-bus. Bus " + bus + " needs an overlay in /boot/firmware/config.txt; see"
                        + " 'dtoverlay -a'.";
    }

    private static String paths(List<Need> needs) {
        return Words.list(needs.stream().map(Need::path).toList(), "and");
    }
}
