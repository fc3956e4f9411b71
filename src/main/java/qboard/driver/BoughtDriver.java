package qboard.driver;

import java.util.List;
import java.util.Optional;
import qboard.board.Device;
import qboard.board.KeptFile;
import qboard.board.Ticker;
import qboard.board.Wiring;
import qboard.board.bought.BoughtDevice;
import qboard.board.bought.Make;
import qboard.board.virtual.Scan;
import qboard.driver.Equipment.Attachment;
import qboard.driver.Equipment.Lights;
import qboard.driver.Equipment.Noise;
import qboard.text.Words;

/** Another maker's board, over USB. */
public abstract class BoughtDriver implements Driver {
    private final Make make;

    private BoughtDriver(Make make) {
        this.make = make;
    }

    /** Certabo's and Tabutronic's. */
    public static final class Certabo extends BoughtDriver {
        public Certabo() {
            super(Make.CERTABO);
        }
    }

    /** Millennium's. */
    public static final class ChessLink extends BoughtDriver {
        public ChessLink() {
            super(Make.CHESSLINK);
        }
    }

    /** Chessnut's. */
    public static final class Chessnut extends BoughtDriver {
        public Chessnut() {
            super(Make.CHESSNUT);
        }

        @Override
        public String usage() {
            return name() + "[:DEVICE]";
        }
    }

    @Override
    public String name() {
        return Words.id(make);
    }

    @Override
    public Optional<String> examplePort() {
        return Optional.of(make == Make.CHESSNUT ? "/dev/hidraw0" : "/dev/ttyUSB0");
    }

    /** Each square is read on its own. A Certabo says later whether its lights are RGB. */
    @Override
    public Equipment equipment(Setup setup) {
        boolean chessnut = make == Make.CHESSNUT;
        Attachment attachment = chessnut ? Attachment.OTHER : Attachment.SERIAL_PORT;
        Lights lights = make == Make.CERTABO ? Lights.RGB : Lights.ONE_COLOUR;
        return new Equipment(attachment, Scan.EXPANDERS, lights, chessnut, Noise.ON_HOST, true, make.lightsKnownMs());
    }

    @Override
    public Wiring wiring(Setup setup) {
        return Wiring.DEFAULT;
    }

    @Override
    public List<String> ports(Setup setup) {
        return setup.port().map(port -> List.of(path(port))).orElseGet(make::found);
    }

    @Override
    public Device open(Setup setup, Ticker ticker) {
        return open(setup, ticker, Optional.empty());
    }

    @Override
    public Device open(Setup setup, Ticker ticker, KeptFile memory) {
        return open(setup, ticker, Optional.of(memory));
    }

    private Device open(Setup setup, Ticker ticker, Optional<KeptFile> memory) {
        // The serial library finds a port by its bare name, on any system.
        Optional<String> port = make == Make.CHESSNUT ? setup.port().map(BoughtDriver::path) : setup.port();
        return new BoughtDevice(make, port, memory, setup.hostNoise(), ticker);
    }

    private static String path(String port) {
        return port.contains("/") ? port : "/dev/" + port;
    }
}
