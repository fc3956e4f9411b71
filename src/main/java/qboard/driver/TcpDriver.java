package qboard.driver;

import java.util.Optional;
import qboard.board.Device;
import qboard.board.Ticker;
import qboard.board.serial.Line;
import qboard.board.serial.SerialDevice;
import qboard.board.virtual.Scan;
import qboard.driver.Equipment.Attachment;
import qboard.driver.Equipment.Noise;

/** A board that speaks the serial protocol on the network. */
public final class TcpDriver implements Driver {
    public static final String NAME = "tcp";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Optional<String> examplePort() {
        return Optional.of("board.local:8065");
    }

    @Override
    public String usage() {
        return NAME + ":HOST:PORT";
    }

    @Override
    public Equipment equipment(Setup setup) {
        return setup.equipment(Attachment.OTHER, Scan.DECODED_MATRIX, Noise.ON_BOARD);
    }

    @Override
    public Device open(Setup setup, Ticker ticker) {
        return new SerialDevice(Line.tcp(), setup.port(), setup.fittings(), setup.hostNoise(), ticker);
    }
}
