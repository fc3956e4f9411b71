package qboard.board.bought;

import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import qboard.board.BoardEvent;
import qboard.board.DeviceException;
import qboard.board.Frame;
import qboard.board.Transport;
import qboard.text.Message;

/** One connection to a board, read and written from one thread. */
final class Session implements Protocol.Listener {
    /** A Certabo restarts when its port is opened, and then needs three scans. */
    private static final int PATIENCE_MS = 5_000;

    /** Closing a port throws away what has not gone out. */
    private static final int DRAIN_MS = 100;

    /** The longest HID report. */
    private static final int READ_BYTES = 64;

    private static final long NEVER = Integer.MIN_VALUE;

    // How far the colours must speak against the way the board is read (see Placement.atHome) for it to be turned.
    private static final int TURN_AT_FIRST_SIGHT = 1;
    private static final int TURN_AFTER_A_BREAK = 10;
    private static final int TURN_IN_PLAY = 24;

    /** What outlasts a connection. */
    record Shared(Make make, Memory memory, Events events, Evidence evidence, Supplier<Frame> picture) {}

    private final Shared shared;
    private final Events events;
    private final Protocol protocol;
    private final String port;
    private final boolean trusted;

    private @Nullable Placement lastScan;
    private BoardEvent.@Nullable Fitted fitted;
    private boolean heard;
    private boolean streams;
    private boolean up;
    private boolean hasButton;
    private long lacking;
    private long heardMs;
    private long understoodMs;
    private long remindedMs = NEVER;
    private long writtenMs = NEVER;
    private byte[] shown = {};

    /** Unless the port is {@code trusted} to be the board's, nothing is written to it before the board has spoken. */
    Session(Shared shared, String port, boolean trusted) {
        this.shared = shared;
        this.events = shared.events();
        this.protocol = shared.make().protocol(shared.memory());
        this.port = port;
        this.trusted = trusted;
        this.heardMs = events.nowMs();
    }

    boolean foundBoard() {
        return heard;
    }

    /** Returns when told to {@code leave}, with the lights off. Fails if the board has gone, or this is none. */
    void run(Transport transport, BooleanSupplier leave) throws IOException, InterruptedException {
        byte[] buffer = new byte[READ_BYTES];
        while (!leave.getAsBoolean()) {
            protocol.read(buffer, transport.read(buffer), this);
            watch();
            if ((heard || trusted) && waitMs() <= 0) {
                nextCommand().ifPresent(command -> write(transport, command));
            }
        }
        byte[] dark = protocol.lights(Frame.DARK);
        if (shown.length > 0 && !Arrays.equals(shown, dark)) {
            TimeUnit.MILLISECONDS.sleep(waitMs());
            write(transport, dark);
        }
        TimeUnit.MILLISECONDS.sleep(writtenMs + DRAIN_MS - events.nowMs());
    }

    @Override
    public void saw(Placement scan) {
        // Only from a board that repeats itself is silence a fault.
        streams |= scan.equals(lastScan);
        lastScan = scan;
        hear(0);
        understoodMs = heardMs;
        boolean turns = face(scan);
        Placement faced = isTurned() ? scan.turned() : scan;
        if (!up) {
            events.up(protocol.model() + " on " + port + (isTurned() ? ", turned round" : ""));
            fitted = null;
            describe();
        }
        if (!up || turns) {
            shared.evidence().resume(faced);
        } else {
            shared.evidence().take(faced, protocol.flickerMs());
        }
        up = true;
    }

    @Override
    public void sawStrangers(long squares) {
        hear(squares);
    }

    @Override
    public void pressed() {
        hasButton = true;
        if (up) {
            events.press();
        }
    }

    private void hear(long squaresLacking) {
        lacking = squaresLacking;
        heardMs = events.nowMs();
        understoodMs = heard ? understoodMs : heardMs;
        heard = true;
    }

    /** Puts White on the near side, and says whether that has turned the board. */
    private boolean face(Placement scan) {
        int doubt = isTurned() ? scan.atHome() : -scan.atHome();
        boolean turns = doubt
                >= (shared.memory().turned().isEmpty() ? TURN_AT_FIRST_SIGHT : up ? TURN_IN_PLAY : TURN_AFTER_A_BREAK);
        shared.memory().turn(isTurned() != turns);
        return turns;
    }

    private boolean isTurned() {
        return shared.memory().turned().orElse(false);
    }

    private void watch() throws DeviceException {
        if (events.nowMs() - heardMs > PATIENCE_MS && (streams || !up)) {
            DeviceException silence = shared.make().silence(heard || trusted);
            if (!heard && !trusted) {
                throw silence;
            }
            down(new DeviceException(port + ": " + silence.problem(), silence.remedy()));
        } else if (heard && heardMs - understoodMs > PATIENCE_MS / 2) {
            down(new DeviceException(
                    Message.of("bought.unknown-pieces").text(),
                    Message.of("bought.set-up").text()));
        } else if (up) {
            shared.evidence().pass(protocol.flickerMs());
            describe();
        }
    }

    private void down(DeviceException why) {
        up = false;
        events.down(why);
    }

    private void describe() {
        BoardEvent.Fitted now = new BoardEvent.Fitted(0, protocol.lamps(), hasButton, false);
        if (!now.equals(fitted)) {
            fitted = now;
            events.tell(atMs -> new BoardEvent.Fitted(atMs, now.lamps(), now.button(), false));
        }
    }

    private long waitMs() {
        // The ticker rounds down.
        return writtenMs + protocol.lamps().frameMs() + 1 - events.nowMs();
    }

    private Optional<byte[]> nextCommand() {
        long nowMs = events.nowMs();
        Optional<byte[]> reminder = protocol.reminder()
                .filter(due -> remindedMs == NEVER || nowMs - Math.max(remindedMs, heardMs) >= due.afterMs())
                .map(Protocol.Reminder::command);
        if (reminder.isPresent()) {
            remindedMs = nowMs;
            return reminder;
        }
        return heard ? protocol.nextPreparation().or(this::nextPicture) : Optional.empty();
    }

    /** Until the pieces are known, the lights ask for them. */
    private Optional<byte[]> nextPicture() {
        Frame frame = up ? shared.picture().get() : Frame.lighting(lacking, 0x202020);
        byte[] command = protocol.lights(up && isTurned() ? frame.turned() : frame);
        if (Arrays.equals(command, shown)) {
            return Optional.empty();
        }
        shown = command;
        return Optional.of(command);
    }

    private void write(Transport transport, byte[] command) {
        transport.write(command);
        writtenMs = events.nowMs();
    }
}
