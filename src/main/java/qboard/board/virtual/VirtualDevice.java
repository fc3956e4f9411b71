package qboard.board.virtual;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import qboard.board.BoardEvent;
import qboard.board.CurrentBudget;
import qboard.board.Device;
import qboard.board.Frame;
import qboard.board.NoiseSource;
import qboard.board.Ticker;
import qboard.board.Wiring;
import qboard.board.virtual.Fault.Kind;
import qboard.chess.Squares;
import qboard.threads.Threads;

/** A board in software. It is thread-safe, and each change is reported before the call that made it returns. */
public final class VirtualDevice implements Device {
    private static final int CHATTER_PERIOD_MS = 90;
    private static final int DROPOUT_MS = 15;
    private static final long POLL_NS = 5_000_000;
    private static final int LAST_ADDRESS = 0x27;

    private final Wiring wiring;
    private final Ticker ticker;
    private final List<Fault> faults;
    private final Circuit circuit;
    private final Optional<NoiseSource> noise;
    private final long weakPieces;
    private final long strongPieces;

    /** A piece is known by the square where it started. */
    private final int[] pieceOn = IntStream.range(0, Squares.COUNT).toArray();

    private int inHand = Squares.NONE;
    private long pieces;
    private long magnets;
    private long reported;
    private long passedOver;
    private boolean up;
    private boolean buttonDown;
    private @Nullable Consumer<BoardEvent> listener;
    private volatile byte[] chain = {};
    private volatile boolean closed;

    /** A faultless board. */
    public VirtualDevice(Wiring wiring, Ticker ticker, long occupiedSquares) {
        this(wiring, ticker, occupiedSquares, Scan.OPEN_DRAIN_MATRIX, List.of());
    }

    public VirtualDevice(Wiring wiring, Ticker ticker, long occupiedSquares, Scan scan, List<Fault> faults) {
        this.wiring = Miswiring.of(wiring, faults);
        this.ticker = ticker;
        this.faults = List.copyOf(faults);
        circuit = new Circuit(this.wiring, scan, faults);
        noise = places(Kind.COIN)
                .<NoiseSource>mapToObj(failure -> new BrokenNoise(BrokenNoise.Failure.values()[failure]))
                .findFirst();
        weakPieces = Squares.setOf(places(Kind.WEAK_MAGNET));
        strongPieces = Squares.setOf(places(Kind.STRONG_MAGNET));
        buttonDown = places(Kind.STUCK_BUTTON).anyMatch(contact -> contact == 1);
        pieces = occupiedSquares;
        magnets = magnets();
    }

    @Override
    public synchronized void start(Consumer<BoardEvent> listener) {
        this.listener = listener;
        if (has(Kind.MISSING_EXPANDER) || has(Kind.MISADDRESSED_EXPANDER)) {
            listener.accept(BoardEvent.Link.down(ticker.nowMs(), "an expander does not answer", "run 'qboard diag'"));
        } else {
            comeUp();
        }
    }

    /** Reads these sensors of silent expanders as open from now on, so that the others can be tested. */
    public synchronized void passOver(long sensors) {
        passedOver = sensors;
        comeUp();
    }

    private void comeUp() {
        long now = ticker.nowMs();
        up = true;
        reported = reading(now);
        report(new BoardEvent.Link(now, true, "virtual board"));
        report(new BoardEvent.Snapshot(now, reported));
        if (buttonDown) {
            report(new BoardEvent.Button(now, true));
        }
    }

    /** What is put down is the piece that was lifted last. */
    public synchronized void setSquare(int square, boolean occupied) {
        if (occupied == Squares.has(pieces, square)) {
            return;
        }
        if (occupied) {
            pieceOn[square] = inHand;
        }
        inHand = occupied ? Squares.NONE : pieceOn[square];
        pieces ^= Squares.bit(square);
        magnets = magnets();
        reportChanges();
    }

    /** Puts down the piece that starts a game on {@code home}. */
    public synchronized void place(int square, int home) {
        setSquare(square, false);
        inHand = home;
        setSquare(square, true);
    }

    public synchronized void setButton(boolean down) {
        if (down != buttonDown && !has(Kind.STUCK_BUTTON)) {
            buttonDown = down;
            report(new BoardEvent.Button(ticker.nowMs(), down));
        }
    }

    /** Where pieces stand, whatever the sensors say. */
    public synchronized long pieces() {
        return pieces;
    }

    /** What someone who looks at the board sees. */
    public Frame shown() {
        byte[] sent = chain;
        int reached = places(Kind.CHAIN_BREAK).min().orElse(wiring.strip().length());
        byte[] lit = Arrays.copyOf(sent, Math.min(sent.length, 3 * reached));
        places(Kind.DEAD_LIGHT)
                .filter(position -> 3 * position < lit.length)
                .forEach(position -> wiring.order().write(lit, position, 0));
        Frame frame = wiring.decode(lit);
        boolean sags = places(Kind.WEAK_SUPPLY).anyMatch(milliamps -> CurrentBudget.drawMa(lit) > milliamps);
        // Blue needs the highest voltage, so it is the first colour to go.
        return sags ? Frame.of(light -> frame.rgb(light) & 0xFFFF00) : frame;
    }

    /** How the board is really wired, which faults may make differ from how it was configured. */
    public Wiring wiring() {
        return wiring;
    }

    /** Where chips answer on the bus, when they are meant to have these addresses. */
    public List<Integer> answeringExpanders(List<Integer> addresses) {
        List<Integer> answering = new ArrayList<>();
        int stray = LAST_ADDRESS;
        for (int chip = 0; chip < addresses.size(); chip++) {
            if (faults.contains(new Fault(Kind.MISADDRESSED_EXPANDER, chip))) {
                while (addresses.contains(stray) || answering.contains(stray)) {
                    stray--;
                }
                answering.add(stray);
            } else if (!faults.contains(new Fault(Kind.MISSING_EXPANDER, chip))) {
                answering.add(addresses.get(chip));
            }
        }
        return answering.stream().sorted().toList();
    }

    /** Reports what has changed with time alone. Whoever moves a virtual clock calls it. */
    public synchronized void poll() {
        if (circuit.chattering() != 0) {
            reportChanges();
        }
    }

    private void reportChanges() {
        long now = ticker.nowMs();
        long reading = reading(now);
        long changed = reading ^ reported;
        reported = reading;
        for (int sensor : Squares.each(changed)) {
            report(new BoardEvent.Edge(now, sensor, Squares.has(reading, sensor)));
        }
    }

    /** On a real clock, polls from a thread of its own until closed, if any fault needs that. */
    public VirtualDevice polling() {
        if (circuit.chattering() != 0) {
            Threads.daemon("virtual-board", this::pollUntilClosed).start();
        }
        return this;
    }

    @Override
    public void show(byte[] chain) {
        this.chain = chain;
    }

    @Override
    public Optional<NoiseSource> noise() {
        return noise;
    }

    @Override
    public void close() {
        closed = true;
        chain = new byte[0];
    }

    private void pollUntilClosed() {
        while (!closed) {
            poll();
            LockSupport.parkNanos(POLL_NS);
        }
    }

    private void report(BoardEvent event) {
        if (listener != null && up && !closed) {
            listener.accept(event);
        }
    }

    private long reading(long nowMs) {
        long droppedOut = 0;
        for (int sensor : Squares.each(circuit.chattering())) {
            droppedOut |= nowMs % (CHATTER_PERIOD_MS + sensor) < DROPOUT_MS ? 1L << sensor : 0;
        }
        return circuit.read(magnets, droppedOut) & ~passedOver;
    }

    private long magnets() {
        long reached = 0;
        for (int square : Squares.each(pieces)) {
            long piece = pieceOn[square] == Squares.NONE ? 0 : Squares.bit(pieceOn[square]);
            reached |= (piece & weakPieces) == 0 ? Squares.bit(square) : 0;
            reached |= (piece & strongPieces) == 0 ? 0 : Fault.neighbours(square);
        }
        return Squares.setOf(Arrays.stream(Squares.each(reached)).map(wiring::sensorOf));
    }

    private boolean has(Kind kind) {
        return places(kind).findAny().isPresent();
    }

    private IntStream places(Kind kind) {
        return Fault.places(faults, kind);
    }
}
