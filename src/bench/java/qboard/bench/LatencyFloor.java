package qboard.bench;

import java.util.Arrays;
import java.util.Optional;
import qboard.board.BoardEvent;
import qboard.board.Device;
import qboard.board.Frame;
import qboard.board.Ticker;
import qboard.board.serial.SerialDevice;
import qboard.testing.Log;

/**
 * The fastest host that an adapter can have: it answers a lift with a fixed frame, on the thread that heard of it. The
 * argument is a Nano's port.
 */
public final class LatencyFloor {
    static final String READY = "ready";

    private LatencyFloor() {}

    public static void main(String[] args) throws InterruptedException {
        serve(new SerialDevice(Optional.of(args[0]), Ticker.system()));
        System.out.println(READY);
        Thread.currentThread().join();
    }

    /** Returns once the link is up. */
    static void serve(Device device) {
        byte[] dark = new byte[3 * Frame.LIGHTS];
        byte[] lit = dark.clone();
        Arrays.fill(lit, (byte) 16);
        Log<BoardEvent> snapshots = new Log<>();
        device.start(event -> {
            if (event instanceof BoardEvent.Edge edge) {
                device.show(edge.occupied() ? dark : lit);
            } else if (event instanceof BoardEvent.Snapshot) {
                snapshots.add(event);
            }
        });
        snapshots.await(0, snapshot -> true, "the link");
    }
}
