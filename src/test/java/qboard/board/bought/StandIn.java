package qboard.board.bought;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import qboard.board.bought.Model.Man;
import qboard.chess.Squares;
import qboard.testing.Await;
import qboard.testing.Needs;
import qboard.text.Words;
import qboard.threads.Threads;

/**
 * A {@link Model} behind a pseudo-terminal, or a socket of qemu's. The Millennium is as other programs leave it, and
 * speaks only when asked; the Chessnut waits for its start command, and its reports of 64 bytes stay whole, as hidraw's
 * would.
 */
public final class StandIn implements AutoCloseable {
    /** The lit squares of each picture so far, as the players name them. */
    final List<Long> pictures = new CopyOnWriteArrayList<>();

    final List<RuntimeException> faults = new CopyOnWriteArrayList<>();
    private final Model model;
    private final String address;
    private final Path port;
    private final boolean turned;
    private final Random junk = new Random(3);
    private volatile Man[] men = new Man[64];
    private volatile Process cable;
    private volatile boolean streaming;
    private boolean speaksFirst;

    StandIn(Model model, Path folder, boolean turned) {
        this(model, "PTY,raw,echo=0,link=", folder.resolve("port"), turned);
    }

    private StandIn(Model model, String socket, Path port, boolean turned) {
        this.model = model;
        this.address = socket + port;
        this.port = port;
        this.turned = turned;
        speaksFirst = model.make == Make.CERTABO;
    }

    /** One that is set up and not yet plugged in. A Millennium has its factory's settings, and reports every scan. */
    public static StandIn behind(Path socket, String model) {
        StandIn board = new StandIn(Model.valueOf(model), "UNIX-CONNECT:", socket, false);
        board.speaksFirst = board.model != Model.CHESSNUT;
        board.arrange(Model.set(Pieces.START, 3));
        return board;
    }

    /** One that is plugged in, with its pieces set up. */
    public static StandIn ready(String model, Path folder) throws IOException {
        StandIn board = new StandIn(Model.valueOf(model), folder, false);
        board.arrange(Model.set(Pieces.START, 3));
        board.plug();
        return board;
    }

    /** As {@code --board} takes it. */
    public String choice() {
        return Words.id(model.make) + ":" + port;
    }

    public void plug() throws IOException {
        Process socat = new ProcessBuilder(Needs.program("socat").toString(), address, "STDIO").start();
        cable = socat;
        streaming = speaksFirst;
        Threads.daemon("scans", () -> {
                    while (socat.isAlive()) {
                        send(socat, streaming ? scan() : new byte[0]);
                        LockSupport.parkNanos(1_000_000L * model.scanMs);
                    }
                })
                .start();
        Threads.daemon("commands", () -> obey(socat)).start();
        Await.until("the port", () -> Files.exists(port));
    }

    private void obey(Process socat) {
        try (DataInputStream in = new DataInputStream(socat.getInputStream())) {
            while (true) {
                try {
                    obey(socat, model.command(in));
                } catch (RuntimeException unknown) {
                    // It reads on, since Linux echoes a board's own bytes until the port has been set up.
                    faults.add(unknown);
                }
            }
        } catch (IOException unplugged) {
            // The next cable has a thread of its own.
        }
    }

    private void obey(Process socat, Model.Command command) {
        send(socat, command.answer().getBytes(ISO_8859_1));
        if (command.lit() != null) {
            long squares = Long.reverseBytes(command.lit());
            pictures.add(turned ? Long.reverse(squares) : squares);
        } else if (model == Model.CHESSLINK) {
            send(socat, scan());
        } else {
            streaming = true;
        }
    }

    private byte[] scan() {
        return model.scan(men, junk);
    }

    private static void send(Process socat, byte[] bytes) {
        try {
            socat.getOutputStream().write(bytes);
            socat.getOutputStream().flush();
        } catch (IOException unplugged) {
            // A real board would not notice either.
        }
    }

    void pressButton() {
        send(cable, Arrays.copyOf(new byte[] {0x0F, 1, 2}, 64));
    }

    /** Puts a set up, given from a8 on, all in one scan. */
    void arrange(Man[] set) {
        Man[] next = new Man[64];
        Arrays.setAll(next, place -> set[turned ? 63 - place : place]);
        men = next;
    }

    /** Puts a piece, or null, on a square, and gives what stood there. */
    Man put(String square, Man man) {
        int place = Squares.parse(square) ^ (turned ? 7 : 56);
        Man[] next = men.clone();
        Man old = next[place];
        next[place] = man;
        men = next;
        return old;
    }

    /** Lifts the piece that stands there, and gives the means to put it down. */
    public Consumer<String> lift(String square) {
        Man man = put(square, null);
        return landing -> put(landing, man);
    }

    public long lit() {
        return pictures.isEmpty() ? -1 : pictures.get(pictures.size() - 1);
    }

    @Override
    public void close() {
        if (cable != null) {
            // Unlike Process.destroy, this does not wait for a write that nobody reads.
            cable.toHandle().destroy();
            cable.onExit().join();
        }
    }
}
