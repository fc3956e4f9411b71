package qboard.diag.pi;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import qboard.board.pi.PiDevice;
import qboard.board.pi.PiSettings;
import qboard.diag.bench.Bench;
import qboard.diag.host.Machine;
import qboard.diag.host.Machine.Need;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;

/** What a board on a Pi's own pins asks of the Pi. */
public record PiCheck(Machine machine, PiSettings pi) {
    /** The items of the checklist that come before the board is opened. */
    public List<Check> run() {
        List<Need> needs = needs(pi);
        return List.of(machine.permissions(needs), machine.present("buses", needs), PowerCheck.run(machine));
    }

    /** The device files that a qboard which is playing keeps open. */
    public List<String> heldInPlay() {
        return List.of("/dev/spidev" + pi.spiBus() + ".0");
    }

    /** Why the lights cannot even be driven, on a board that can tell. */
    public static Optional<Finding> lightsFault(Bench bench) {
        if (!(bench.device() instanceof PiDevice pi)) {
            return Optional.empty();
        }
        bench.light(0, 0);
        bench.pass(500);
        return pi.lightsFault().map(message -> Finding.ofClauses("light-bus", "SPI", message, ""));
    }

    static List<Need> needs(PiSettings pi) {
        List<Need> needs = new ArrayList<>(List.of(
                new Need(
                        "/dev/gpiochip0",
                        "gpio",
                        "This computer has no GPIO pins.",
                        "Run qboard on a Raspberry Pi, or use --board serial."),
                new Need(
                        "/dev/spidev" + pi.spiBus() + ".0",
                        "spi",
                        "SPI, which drives the lights, is off.",
                        "Run 'sudo raspi-config nonint do_spi 0' and reboot.")));
        if (pi.reeds() == PiSettings.Reeds.MCP23017) {
            needs.add(new Need(
                    "/dev/i2c-" + pi.i2cBus(),
                    "i2c",
                    "I2C, which reads the expanders, is off.",
                    "Run 'sudo raspi-config nonint do_i2c 0' and reboot."));
        }
        return needs;
    }
}
