package qboard.app;

import java.util.Optional;
import qboard.board.Device;
import qboard.board.Ticker;
import qboard.board.WiredBoard;
import qboard.board.Wiring;
import qboard.board.virtual.VirtualDevice;
import qboard.coin.Coin;
import qboard.referee.Host;
import qboard.table.Archive;
import qboard.table.Recorder;
import qboard.table.Table;

/** A board that is not yet started, with its coin and its clock. */
public record Hardware(Device device, Wiring wiring, Coin coin, Ticker ticker) {
    public Table table(Host host, Archive archive, Recorder recorder) {
        return new Table(host, new Table.Ports(new WiredBoard(device, wiring), coin, archive, recorder, ticker));
    }

    /** Present if a program may move the pieces. */
    public Optional<VirtualDevice> virtual() {
        return device instanceof VirtualDevice virtual ? Optional.of(virtual) : Optional.empty();
    }
}
