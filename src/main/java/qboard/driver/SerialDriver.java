package qboard.driver;

import java.util.List;
import java.util.Optional;
import qboard.board.Device;
import qboard.board.Ticker;
import qboard.board.serial.Line;
import qboard.board.serial.SerialDevice;
import qboard.board.serial.SerialPorts;
import qboard.board.virtual.Scan;
import qboard.driver.Equipment.Attachment;
import qboard.driver.Equipment.Noise;

/** A board that speaks the serial protocol on a port, as the Nano does. */
public final class SerialDriver implements Driver {
    @Override
    public String name() {
        return "serial";
    }

    @Override
    public Optional<String> examplePort() {
        return Optional.of("/dev/ttyUSB0");
    }

    @Override
    public Equipment equipment(Setup setup) {
        return setup.equipment(Attachment.SERIAL_PORT, Scan.DECODED_MATRIX, Noise.ON_BOARD);
    }

    @Override
    public Device open(Setup setup, Ticker ticker) {
        return new SerialDevice(Line.serial(setup.baud()), setup.port(), setup.fittings(), setup.hostNoise(), ticker);
    }

    @Override
    public List<String> ports(Setup setup) {
        return setup.port()
                .map(port -> List.of(port.contains("/") ? port : "/dev/" + port))
                .orElseGet(SerialPorts::searched);
    }
}
