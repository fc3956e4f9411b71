package qboard.app;

import java.util.Optional;
import java.util.function.Consumer;
import qboard.board.BoardEvent;
import qboard.board.Device;
import qboard.board.NoiseSource;
import qboard.board.Ticker;
import qboard.board.WiredBoard;
import qboard.board.Wiring;
import qboard.board.virtual.VirtualDevice;
import qboard.coin.Coin;
import qboard.coin.CoinFailure;
import qboard.referee.Host;
import qboard.table.Archive;
import qboard.table.Recorder;
import qboard.table.Table;

/** A board that is not yet started, with its coin and its clock. */
public record Hardware(Device device, Wiring wiring, Coin coin, Ticker ticker) {
    public Table table(Host host, Archive archive, Recorder recorder) {
        return new Table(host, new Table.Ports(new WiredBoard(device, wiring), coin, archive, recorder, ticker));
    }

    /** No board at all: its link is down for this reason, and its coin never tosses. */
    public static Hardware absent(Ticker ticker, String cause, String remedy) {
        return new Hardware(
                new Absent(BoardEvent.Link.down(0, cause, remedy)), Wiring.DEFAULT, new NoCoin(cause), ticker);
    }

    private record Absent(BoardEvent.Link why) implements Device {
        @Override
        public void start(Consumer<BoardEvent> listener) {
            listener.accept(why);
        }

        @Override
        public void show(byte[] chain) {}

        @Override
        public Optional<NoiseSource> noise() {
            return Optional.empty();
        }

        @Override
        public void close() {}
    }

    private record NoCoin(String why) implements Coin {
        @Override
        public String source() {
            return "none";
        }

        @Override
        public boolean toss() throws CoinFailure {
            throw new CoinFailure(why);
        }
    }

    /** Present if a program may move the pieces. */
    public Optional<VirtualDevice> virtual() {
        return device instanceof VirtualDevice virtual ? Optional.of(virtual) : Optional.empty();
    }
}
