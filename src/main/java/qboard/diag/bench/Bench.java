package qboard.diag.bench;

import java.util.Arrays;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import qboard.board.BoardEvent;
import qboard.board.ColourOrder;
import qboard.board.Device;
import qboard.board.Frame;
import qboard.board.Lamps;
import qboard.board.Ticker;
import qboard.board.Wiring;
import qboard.diag.Parts;
import qboard.diag.report.Finding;
import qboard.driver.Equipment;
import qboard.text.InputException;

/** The board under test, followed from one thread. Time passes only in {@link #tick}. */
public final class Bench implements AutoCloseable {
    public static final int TICK_MS = 5;
    /** Bright enough to see through the surface, and safe on any supply. */
    public static final int DIM = 0x28;

    /** Each silent port takes four seconds to give up on. */
    private static final int CONNECT_PATIENCE_MS = 60_000;

    private static final int RECONNECT_PATIENCE_MS = 15_000;

    private final Device device;
    private Parts parts;
    private final Equipment equipment;
    private final Ticker ticker;
    private final Runnable pause;
    private final Queue<BoardEvent> events = new ConcurrentLinkedQueue<>();
    private Consumer<BoardEvent> observer = event -> {};
    private Runnable afterTick = () -> {};
    private BoardEvent.@Nullable Link link;
    private Optional<BoardEvent.Lights> deadLights = Optional.empty();
    private BoardEvent.Fitted fitted = new BoardEvent.Fitted(0, Lamps.FULL, true, true);
    private boolean known;
    private long closed;
    private long unread;
    private Reading reading = Reading.steady(0);
    private boolean buttonDown;
    private int presses;
    private int losses;
    private int longestChain;

    /** The board went away in the middle of a test, and did not come back. */
    public static final class LinkLost extends InputException {
        private static final long serialVersionUID = 1L;

        LinkLost(BoardEvent.Link link) {
            super("the link to the board was lost: " + link.cause(), link.remedy());
        }
    }

    /** Each {@code pause} lets {@link #TICK_MS} pass on the ticker. */
    public Bench(Device device, Parts parts, Equipment equipment, Ticker ticker, Runnable pause) {
        this.device = device;
        this.parts = parts;
        this.equipment = equipment;
        this.ticker = ticker;
        this.pause = pause;
    }

    /** Starts the device, and waits for its first word. */
    public boolean connect() {
        device.start(events::add);
        long deadline = nowMs() + CONNECT_PATIENCE_MS;
        while (!isUp() && (link == null || link.up()) && nowMs() < deadline) {
            tick();
        }
        if (isUp()) {
            pass(equipment.lightsKnownMs());
        }
        return isUp();
    }

    /** Waits for a board that has been told to go on without these sensors. */
    public void goOnWithout(long sensors) {
        unread = sensors;
        long deadline = nowMs() + RECONNECT_PATIENCE_MS;
        while (!isUp() && nowMs() < deadline) {
            tick();
        }
    }

    /** The sensors of the expanders that are passed over. */
    public long unread() {
        return unread;
    }

    public void observe(Consumer<BoardEvent> listener) {
        observer = listener;
    }

    /** The job may throw, to end the test. */
    public void afterEachTick(Runnable job) {
        afterTick = job;
    }

    public void tick() {
        pause.run();
        for (BoardEvent event = events.poll(); event != null; event = events.poll()) {
            apply(event);
            observer.accept(event);
        }
        afterTick.run();
    }

    private void apply(BoardEvent event) {
        if (event instanceof BoardEvent.Edge edge) {
            closed = edge.occupied() ? closed | 1L << edge.sensor() : closed & ~(1L << edge.sensor());
        } else if (event instanceof BoardEvent.Snapshot snapshot) {
            closed = snapshot.occupied();
            known = true;
        } else if (event instanceof BoardEvent.Button button) {
            buttonDown = button.down();
            presses += buttonDown ? 1 : 0;
        } else if (event instanceof BoardEvent.Link news) {
            losses += known && !news.up() ? 1 : 0;
            known = false;
            link = news;
        } else if (event instanceof BoardEvent.Lights lights) {
            deadLights = lights.working() ? Optional.empty() : Optional.of(lights);
        } else if (event instanceof BoardEvent.Fitted told) {
            fitted = told;
            parts = parts.on(told);
        }
        reading = reading.and(closed);
    }

    /** Rides out a short loss of the link, so that a nudged cable does not cost the whole test. */
    void awaitLink() {
        long deadline = nowMs() + RECONNECT_PATIENCE_MS;
        while (!isUp()) {
            if (nowMs() > deadline) {
                throw new LinkLost(link());
            }
            tick();
        }
    }

    public void pass(int ms) {
        long end = nowMs() + ms;
        while (nowMs() < end) {
            tick();
        }
    }

    public Reading read(int ms) {
        int lossesBefore;
        do {
            awaitLink();
            lossesBefore = losses;
            beginReading();
            pass(ms);
        } while (losses != lossesBefore);
        return reading;
    }

    void beginReading() {
        reading = Reading.steady(closed);
    }

    /** Since {@link #beginReading}. */
    Reading reading() {
        return reading;
    }

    /** Lights these squares. */
    public void light(long squares, int rgb) {
        show(wiring().encode(Frame.lighting(squares, rgb)));
    }

    /** Sends three raw bytes to each of the first positions of the chain, whatever the layout and colour order. */
    public void lightChain(int length, IntUnaryOperator bytesAt) {
        byte[] chain = new byte[3 * length];
        for (int position = 0; position < length; position++) {
            ColourOrder.RGB.write(chain, position, bytesAt.applyAsInt(position));
        }
        show(wiring().budget().limit(chain));
    }

    /** A light keeps its colour until it is sent another, so the chain never gets shorter. */
    public void show(byte[] chain) {
        longestChain = Math.max(longestChain, chain.length);
        device.show(Arrays.copyOf(chain, longestChain));
    }

    public void darken() {
        show(new byte[0]);
    }

    public Device device() {
        return device;
    }

    public Parts parts() {
        return parts;
    }

    public Equipment equipment() {
        return equipment;
    }

    /** What the board has said that it has. */
    public BoardEvent.Fitted fitted() {
        return fitted;
    }

    public Wiring wiring() {
        return parts.wiring();
    }

    public long nowMs() {
        return ticker.nowMs();
    }

    public boolean isUp() {
        return known;
    }

    /** The board's last word on its link. */
    public BoardEvent.Link link() {
        return link == null ? BoardEvent.Link.down(nowMs(), "the board says nothing", "check its cable") : link;
    }

    /** Why the link is down. */
    public Finding linkFault(String kind, String where) {
        return Finding.ofClauses(kind, where, link().cause(), link().remedy());
    }

    /** Why the lights do not work, if the board has said so. */
    public Optional<Finding> lightsFault() {
        return deadLights.map(dead -> Finding.ofClauses("dead-lights", "the board", dead.cause(), dead.remedy()));
    }

    public int losses() {
        return losses;
    }

    long closed() {
        return closed;
    }

    public long occupied() {
        return wiring().occupiedSquares(closed) & ~parts.squares(unread);
    }

    public boolean buttonDown() {
        return buttonDown;
    }

    public int presses() {
        return presses;
    }

    @Override
    public void close() {
        device.close();
    }
}
