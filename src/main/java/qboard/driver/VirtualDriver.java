package qboard.driver;

import qboard.board.Device;
import qboard.board.Ticker;
import qboard.board.virtual.VirtualDevice;
import qboard.driver.Equipment.Attachment;
import qboard.driver.Equipment.Lights;
import qboard.driver.Equipment.Noise;

/** A board in software, built like a Pi's. */
public final class VirtualDriver implements Driver {
    @Override
    public String name() {
        return "virtual";
    }

    @Override
    public Equipment equipment(Setup setup) {
        return new Equipment(Attachment.SIMULATED, PiDriver.scan(setup.pi()), Lights.RGB, true, Noise.ON_HOST);
    }

    @Override
    public Device open(Setup setup, Ticker ticker) {
        Setup.Simulation board = setup.simulation();
        return new VirtualDevice(setup.wiring(), ticker, board.pieces(), board.scan(), board.faults());
    }
}
