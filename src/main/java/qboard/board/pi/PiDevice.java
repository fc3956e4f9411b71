package qboard.board.pi;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.board.BoardEvent;
import qboard.board.Device;
import qboard.board.Fittings;
import qboard.board.NoiseSource;
import qboard.board.Ticker;
import qboard.text.InputException;
import qboard.threads.Threads;

/** A board wired straight to a Raspberry Pi. One thread reads the switches and another writes the lights. */
public final class PiDevice implements Device {
    private static final Logger LOG = LoggerFactory.getLogger(PiDevice.class);

    /** A strip that was powered late, or misread a frame, is right again after this long. */
    private static final int REFRESH_MS = 1_000;

    private static final int CLOSE_MS = 3_000;

    private final PiSettings settings;
    private final Fittings fittings;
    private final NoiseSource noise;
    private final Ticker ticker;
    private final Buses buses;
    private final Strip strip;
    private final List<Thread> threads = new CopyOnWriteArrayList<>();
    private final CountDownLatch closing = new CountDownLatch(1);
    private final Semaphore wakeLights = new Semaphore(0);
    private final Set<Integer> passedOver = ConcurrentHashMap.newKeySet();
    private volatile byte[] chain = {};
    private volatile boolean pushExpected;
    private volatile int scanGapMs;

    /** The noise is that of the Pi's own generator, a {@link qboard.board.HostNoise}. */
    public PiDevice(PiSettings settings, NoiseSource noise, Ticker ticker) {
        this(settings, Fittings.DEFAULT, noise, ticker);
    }

    /** A board with no button or no lights leaves their pins alone. */
    public PiDevice(PiSettings settings, Fittings fittings, NoiseSource noise, Ticker ticker) {
        this(settings, fittings, noise, ticker, new LinuxBuses());
    }

    PiDevice(PiSettings settings, Fittings fittings, NoiseSource noise, Ticker ticker, Buses buses) {
        this.fittings = fittings;
        this.settings = settings;
        this.noise = noise;
        this.ticker = ticker;
        this.buses = buses;
        strip = new Strip(buses, settings);
    }

    @Override
    public void start(Consumer<BoardEvent> listener) {
        if (!threads.isEmpty()) {
            throw new IllegalStateException("already started");
        }
        settings.warning().ifPresent(warning -> LOG.warn("{}", warning));
        spawn("pi-sensors", () -> readSwitches(listener));
        if (fittings.hasLights()) {
            spawn("pi-lights", this::writeLights);
        }
    }

    @Override
    public void show(byte[] chain) {
        this.chain = fittings.forStrip(chain);
        wakeLights.release();
    }

    @Override
    public void expectPush(boolean expected) {
        pushExpected = expected;
    }

    /** The wait after the latest scan. */
    int scanGapMs() {
        return scanGapMs;
    }

    @Override
    public Optional<NoiseSource> noise() {
        return Optional.of(noise);
    }

    /** Why the last frame did not go out, with the remedy. The link speaks only for the switches. */
    public Optional<String> lightsFault() {
        return strip.fault().map(InputException::advice);
    }

    /** Sends the latest frame now, and says why it did not go out. */
    public Optional<InputException> tryLights() {
        return fittings.hasLights() ? strip.write(chain) : Optional.empty();
    }

    /**
     * The addresses from 0x20 to 0x27 at which a chip answers. It writes no register, and works started or not.
     *
     * @throws InputException if the bus is out of reach or held low, or a driver holds one of the expanders
     */
    public List<Integer> answeringExpanders() {
        try {
            return Expanders.answering(buses, settings, fittings.ours());
        } catch (RuntimeException | LinkageError e) {
            throw Faults.describe(e, "I2C bus " + settings.i2cBus() + " cannot be opened");
        }
    }

    /** Reads the expanders at these addresses as all open from now on, so that the others can be tested. */
    public void passOver(List<Integer> addresses) {
        passedOver.addAll(addresses);
    }

    @Override
    public void close() {
        closing.countDown();
        wakeLights.release();
        threads.forEach(thread -> Threads.awaitEnd(thread, CLOSE_MS));
    }

    private void readSwitches(Consumer<BoardEvent> listener) {
        Consumer<BoardEvent> withFittings = event -> {
            listener.accept(event);
            if (event instanceof BoardEvent.Link link && link.up() && !fittings.equals(Fittings.DEFAULT)) {
                listener.accept(fittings.event(link.atMs()));
            }
        };
        try (Poller poller =
                new Poller(() -> PiInputs.open(buses, settings, fittings, passedOver), ticker, withFittings)) {
            while (!closing.await(scanGapMs, TimeUnit.MILLISECONDS)) {
                scanGapMs = poller.poll(pushExpected);
                poller.lights(strip.fault());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void writeLights() {
        try (strip) {
            while (closing.getCount() > 0) {
                if (tryLights().isPresent()) {
                    // Trying again for every frame of an animation would only burn the processor.
                    var unused = closing.await(REFRESH_MS, TimeUnit.MILLISECONDS);
                } else {
                    var unused = wakeLights.tryAcquire(REFRESH_MS, TimeUnit.MILLISECONDS);
                }
                wakeLights.drainPermits();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void spawn(String name, Runnable job) {
        Thread thread = Threads.daemon(name, job);
        threads.add(thread);
        thread.start();
    }
}
