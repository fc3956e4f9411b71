package qboard.board.pi;

import java.security.SecureRandom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import qboard.board.Fittings;
import qboard.board.Frame;
import qboard.board.NoiseSource;
import qboard.board.Ticker;
import qboard.board.Wiring;
import qboard.chess.Kind;
import qboard.chess.Squares;
import qboard.config.Config;
import qboard.testing.Await;
import qboard.testing.Players;

/**
 * A board made of chip models, under the real {@link PiDevice} and the real Pi4J API. The pieces start set up. Each
 * gesture returns once the started device has scanned it, so a busy machine loses none.
 */
public final class PiRig implements Players.Hands {
    /** How long the Pi's 50 kΩ pull-up takes to raise a column with 100 pF of wire. */
    private static final long RISE_NS = 5_000;

    /** How long a row on a long, thin wire is allowed to pull a column down. */
    private static final long FALL_NS = 8_000;

    private final PiSettings settings;
    private final Wiring wiring;
    private final Fittings fittings;
    private final StripModel strip;
    private final Map<Integer, ExpanderModel> expanders = new HashMap<>();
    private final AtomicLong scans = new AtomicLong();
    private volatile long closed;
    private volatile long occupiedAtNs;
    private volatile @Nullable ObjLongConsumer<Frame> watcher;
    private volatile boolean buttonDown;
    private volatile boolean spiWorks = true;
    private volatile boolean rowsFought;
    private volatile CoreClock coreClock = CoreClock.NOT_SHARED;
    private final AtomicLong transfers = new AtomicLong();
    private long selectedAtNs;
    private int lowRows;
    private int risingRow;
    private long releasedAtNs;

    public PiRig(Config config) {
        this(config.pi(), config.wiring(), config.fittings());
    }

    public PiRig(PiSettings settings, Wiring wiring) {
        this(settings, wiring, Fittings.DEFAULT);
    }

    private PiRig(PiSettings settings, Wiring wiring, Fittings fittings) {
        this.fittings = fittings;
        this.settings = settings;
        this.wiring = wiring;
        strip = new StripModel(settings.chip(), wiring.strip().length());
        closed = wiring.closedSensors(Squares.START);
        List<Integer> addresses = settings.reeds() == PiSettings.Reeds.MCP23017 ? settings.addresses() : List.of();
        for (int address : addresses) {
            expanders.put(address, new ExpanderModel(() -> groundedPins(addresses.indexOf(address))));
        }
    }

    /** A device on this board, not yet started, whose generator is the operating system's. */
    public PiDevice device(Ticker ticker) {
        return device(ticker, new SystemNoise());
    }

    public PiDevice device(Ticker ticker, NoiseSource noise) {
        return new PiDevice(settings, fittings, noise, ticker, new ModelBuses(this));
    }

    @Override
    public void act(String event) {
        switch (event) {
            case "press" -> press();
            case "release" -> release();
            default -> occupy(Players.after(wiring.occupiedSquares(closed), event));
        }
    }

    public void lift(String square) {
        occupy(wiring.occupiedSquares(closed) & ~Squares.bit(Squares.parse(square)));
    }

    public void place(String square) {
        occupy(wiring.occupiedSquares(closed) | Squares.bit(Squares.parse(square)));
    }

    public void occupy(long squares) {
        closed = wiring.closedSensors(squares);
        occupiedAtNs = System.nanoTime();
        awaitScan();
    }

    /** When the pieces last changed. */
    public long occupiedAtNs() {
        return occupiedAtNs;
    }

    /** Hears of each frame, with the time at which a real bus would have sent its last bit. */
    public void watchLights(ObjLongConsumer<Frame> watcher) {
        this.watcher = watcher;
    }

    public void press() {
        buttonDown = true;
        awaitScan();
    }

    public void release() {
        buttonDown = false;
        awaitScan();
    }

    /** What the strip shows, decoded from the SPI signal. */
    public Frame lights() {
        return wiring.decode(strip.shown());
    }

    byte[] chain() {
        return strip.shown();
    }

    /** Null where no chip is fitted. */
    public ExpanderModel expander(int address) {
        return expanders.get(address);
    }

    public void spiWorks(boolean works) {
        spiWorks = works;
    }

    /** Makes it a Pi 4 whose firmware has these settings. Otherwise SPI has a clock of its own. */
    public void pi4(String firmware) {
        coreClock = CoreClock.of("brcm,bcm2711", firmware);
    }

    CoreClock coreClock() {
        return coreClock;
    }

    long transfers() {
        return transfers.get();
    }

    /** Whether two rows were ever selected at once. */
    public boolean rowsFought() {
        return rowsFought;
    }

    boolean hasScanned() {
        return scans.get() > 0;
    }

    /** Waits for a whole scan that starts after now. Returns at once if the device has never scanned. */
    public void awaitScan() {
        long before = scans.get();
        Await.until("a scan", () -> before == 0 || scans.get() >= before + 2);
    }

    void drive(int gpio, boolean low) {
        int row = 1 << settings.rows().indexOf(gpio);
        if (!low && (lowRows & row) != 0) {
            risingRow = row;
            releasedAtNs = System.nanoTime();
        }
        if (low) {
            selectedAtNs = System.nanoTime();
        }
        lowRows = low ? lowRows | row : lowRows & ~row;
        if (Integer.bitCount(lowRows) > 1) {
            rowsFought = true;
        }
    }

    boolean grounded(int gpio) {
        if (gpio == settings.button()) {
            scans.incrementAndGet();
            return buttonDown;
        }
        int column = settings.columns().indexOf(gpio);
        long nowNs = System.nanoTime();
        int pulling = (nowNs - selectedAtNs < FALL_NS ? 0 : lowRows) | (nowNs - releasedAtNs < RISE_NS ? risingRow : 0);
        boolean grounded = false;
        for (int row = 0; row < 8 && column >= 0; row++) {
            grounded |= (pulling >> row & 1) != 0 && Squares.has(closed, 8 * row + column);
        }
        return grounded;
    }

    boolean transmit(byte[] signal, int hertz) {
        long sentAtNs = System.nanoTime() + 8_000_000_000L * signal.length / hertz;
        transfers.incrementAndGet();
        boolean works = spiWorks;
        if (works) {
            strip.receive(signal, hertz);
            Optional.ofNullable(watcher).ifPresent(each -> each.accept(lights(), sentAtNs));
        }
        return works;
    }

    private int groundedPins(int chip) {
        if (expanders.size() == 4) {
            return (int) (closed >>> (16 * chip)) & 0xFFFF;
        }
        int reeds = (int) (closed >>> (14 * chip));
        return (reeds & 0x7F) | (reeds >> 7 & 0x7F) << 8;
    }

    private static final class SystemNoise implements NoiseSource {
        private final SecureRandom random = new SecureRandom();

        @Override
        public Kind kind() {
            return Kind.FULL_ENTROPY;
        }

        @Override
        public String name() {
            return "model";
        }

        @Override
        public byte[] draw(int byteCount) {
            byte[] bytes = new byte[byteCount];
            random.nextBytes(bytes);
            return bytes;
        }
    }
}
