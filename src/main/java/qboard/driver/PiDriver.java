package qboard.driver;

import qboard.board.Device;
import qboard.board.HostNoise;
import qboard.board.Ticker;
import qboard.board.pi.PiDevice;
import qboard.board.pi.PiSettings;
import qboard.board.virtual.Scan;
import qboard.driver.Equipment.Attachment;
import qboard.driver.Equipment.Noise;

/** A board on a Raspberry Pi's own pins. */
public final class PiDriver implements Driver {
    @Override
    public String name() {
        return "pi";
    }

    @Override
    public Equipment equipment(Setup setup) {
        return setup.equipment(Attachment.PI_PINS, scan(setup.pi()), Noise.ON_HOST);
    }

    @Override
    public Device open(Setup setup, Ticker ticker) {
        return new PiDevice(setup.pi(), setup.fittings(), new HostNoise(setup.hostNoise()), ticker);
    }

    static Scan scan(PiSettings pi) {
        return pi.reeds() == PiSettings.Reeds.MCP23017 ? Scan.EXPANDERS : Scan.OPEN_DRAIN_MATRIX;
    }
}
