package qboard.app;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import qboard.board.BoardEvent;
import qboard.board.Device;
import qboard.board.NoiseSource;
import qboard.board.Ticker;
import qboard.board.virtual.Scan;
import qboard.chess.Squares;
import qboard.driver.Driver;
import qboard.driver.Equipment;
import qboard.driver.Equipment.Attachment;
import qboard.driver.Equipment.Lights;
import qboard.driver.Equipment.Noise;
import qboard.driver.Setup;
import qboard.threads.Threads;

/** A board with nothing but sensors, on which the move that is given as its port plays itself. */
public final class ToyDriver implements Driver {
    @Override
    public String name() {
        return "toy";
    }

    @Override
    public Optional<String> examplePort() {
        return Optional.of("e2e4");
    }

    @Override
    public Equipment equipment(Setup setup) {
        return new Equipment(Attachment.OTHER, Scan.EXPANDERS, Lights.NONE, false, Noise.NONE);
    }

    @Override
    public List<String> found(Setup setup) {
        return List.of("/dev/toy0");
    }

    @Override
    public Device open(Setup setup, Ticker ticker) {
        return new Device() {
            @Override
            public void start(Consumer<BoardEvent> listener) {
                listener.accept(new BoardEvent.Link(ticker.nowMs(), true, "a toy"));
                listener.accept(new BoardEvent.Snapshot(ticker.nowMs(), Squares.START));
                setup.port()
                        .ifPresent(move -> Threads.daemon("toy", () -> play(move, listener))
                                .start());
            }

            private void play(String move, Consumer<BoardEvent> listener) {
                for (int end = 2; end <= 4; end += 2) {
                    LockSupport.parkNanos(1_000_000_000);
                    listener.accept(
                            new BoardEvent.Edge(ticker.nowMs(), Squares.parse(move.substring(end - 2, end)), end == 4));
                }
            }

            @Override
            public void show(byte[] chain) {}

            @Override
            public Optional<NoiseSource> noise() {
                return Optional.empty();
            }

            @Override
            public void close() {}
        };
    }
}
