package qboard.driver;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import qboard.board.Fittings;
import qboard.board.Wiring;
import qboard.board.pi.PiSettings;
import qboard.board.serial.Line;
import qboard.board.virtual.Fault;
import qboard.board.virtual.Scan;

/**
 * What the configuration and the command line tell a driver.
 *
 * @param port what followed the driver's name and a colon
 * @param hostNoise the device file of the host's hardware generator
 * @param baud the rate of a board that speaks the serial protocol
 */
public record Setup(
        Optional<String> port,
        Wiring wiring,
        PiSettings pi,
        Path hostNoise,
        Simulation simulation,
        Fittings fittings,
        int baud) {
    public Setup(Optional<String> port, Wiring wiring, PiSettings pi, Path hostNoise, Simulation simulation) {
        this(port, wiring, pi, hostNoise, simulation, Fittings.DEFAULT, Line.USUAL_BAUD);
    }

    /** How a board in software is built, and where its pieces stand. */
    public record Simulation(Scan scan, List<Fault> faults, long pieces) {
        public static final Simulation EMPTY = new Simulation(Scan.OPEN_DRAIN_MATRIX, List.of(), 0);
    }

    public Setup with(Simulation other) {
        return new Setup(port, wiring, pi, hostNoise, other, fittings, baud);
    }

    /** That of a home-made board, as far as the configuration says. */
    Equipment equipment(Equipment.Attachment attachment, Scan scan, Equipment.Noise noise) {
        Equipment.Lights lights = !fittings.hasLights()
                ? Equipment.Lights.NONE
                : fittings.lamps().colour() ? Equipment.Lights.RGB : Equipment.Lights.ONE_COLOUR;
        return new Equipment(attachment, scan, lights, fittings.button(), noise);
    }
}
