package qboard.board.bought;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import qboard.board.BoardEvent;
import qboard.board.Device;
import qboard.board.DeviceException;
import qboard.board.Frame;
import qboard.board.HostNoise;
import qboard.board.KeptFile;
import qboard.board.Lamps;
import qboard.board.NoiseSource;
import qboard.board.Ticker;
import qboard.board.Transport;
import qboard.board.Wiring;
import qboard.board.serial.LinkThread;
import qboard.board.serial.PortSearch;

/** Another maker's board. It keeps looking for the board, and finds it again after any fault, until closed. */
public final class BoughtDevice implements Device {
    private static final int RETRY_MS = 500;

    /** The last picture waits its turn like any other. */
    private static final int CLOSE_PATIENCE_MS = 2_000;

    private static final Wiring ON_CORNERS = Wiring.DEFAULT.with(new Lamps(Lamps.Layout.CORNERS, true, 0));

    private final LinkThread link;
    private final Make make;
    private final boolean trusted;
    private final PortSearch search;
    private final Transport.Opener opener;
    private final Optional<KeptFile> file;
    private final Path hostNoise;
    private final Ticker ticker;
    private volatile Frame picture = Frame.DARK;

    /** With no port named, each of {@link Make#found} is listened to in turn. */
    public BoughtDevice(Make make, Optional<String> port, Optional<KeptFile> file, Path hostNoise, Ticker ticker) {
        this(make, port.isPresent(), new PortSearch(port, make::found, make.absence()), file, hostNoise, ticker);
    }

    BoughtDevice(Make make, boolean named, PortSearch search, Optional<KeptFile> file, Path hostNoise, Ticker ticker) {
        this.make = make;
        this.trusted = named || make.hasOwnId();
        this.search = search;
        this.link = new LinkThread(search, RETRY_MS);
        this.opener = make.opener();
        this.file = file;
        this.hostNoise = hostNoise;
        this.ticker = ticker;
    }

    @Override
    public void start(Consumer<BoardEvent> listener) {
        link.start("bought-link", () -> keepLinked(new Events(ticker, listener)));
    }

    @Override
    public void show(byte[] chain) {
        picture = (chain.length == 3 * Frame.CORNERS ? ON_CORNERS : Wiring.DEFAULT).decode(chain);
    }

    @Override
    public void show(Frame frame, Wiring wiring) {
        picture = frame;
    }

    /** It has none of its own: this is the host's generator, where there is one. */
    @Override
    public Optional<NoiseSource> noise() {
        return HostNoise.ifUsable(hostNoise);
    }

    @Override
    public void close() {
        link.close();
        link.awaitEnd(CLOSE_PATIENCE_MS);
    }

    private void keepLinked(Events events) {
        Session.Shared shared = new Session.Shared(make, new Memory(file), events, new Evidence(events), () -> picture);
        try {
            link.keepTrying(
                    () -> opener.beforeExit(this::close),
                    port -> tryPort(port, new Session(shared, port, trusted)),
                    events::down);
        } finally {
            file.ifPresent(KeptFile::close);
        }
    }

    /** Returns once the port is of no more use, and says whether the board was on it. */
    private boolean tryPort(String port, Session session) throws InterruptedException {
        boolean opened = false;
        try (Transport transport = opener.open(port)) {
            opened = true;
            session.run(transport, link::isClosed);
        } catch (IOException fault) {
            search.failed(port, DeviceException.of(fault));
        }
        if (session.foundBoard()) {
            search.heldBoard(port);
        } else if (opened && !trusted) {
            search.wasSilent(port);
        }
        return session.foundBoard();
    }
}
