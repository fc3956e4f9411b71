package qboard.board.serial;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import qboard.board.DeviceException;
import qboard.board.Transport;
import qboard.board.serial.BoardMessage.Edges;
import qboard.board.serial.BoardMessage.Status;
import qboard.board.serial.BoardMessage.Welcome;
import qboard.threads.Threads;

/** A host that says only what it is told to, right or wrong, and keeps the latest lines of the conversation. */
final class Probe implements AutoCloseable {
    private static final int ANSWER_MS = 500;
    private static final int HELLO_EVERY_MS = 100;
    private static final int TRIES = 3;
    private static final int LINES_KEPT = 8;
    private static final int BYTES_SHOWN = 40;

    private final Transport transport;
    private final int patienceMs;
    private final FrameParser parser = new FrameParser(this::receive, this::refuse);
    private final ByteArrayOutputStream frame = new ByteArrayOutputStream();
    private final Deque<BoardMessage> heard = new ArrayDeque<>();
    private final Deque<String> lines = new ArrayDeque<>();
    private final List<String> rubbish = new ArrayList<>();

    /** A board that does not read would block a write for ever. */
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Threads.named("probe-writer"));

    private int tag;

    /** The board did not do as the rule says. The message is a sentence. */
    static final class Breach extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Breach(String what) {
            super(what);
        }
    }

    Probe(Transport transport, Line line) {
        this.transport = transport;
        patienceMs = ANSWER_MS + line.allowanceMs();
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new Breach(otherwise);
        }
    }

    static long nowMs() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime());
    }

    int newTag() {
        return ++tag;
    }

    /** Opens the first session, with a board that may still be starting. What it says meanwhile is not held against it. */
    Welcome greet() {
        HostMessage.Hello hello = newHello();
        for (long end = nowMs() + Session.GREETING_PATIENCE_MS; nowMs() < end; ) {
            send(hello);
            Optional<BoardMessage> answer = await(
                    BoardMessage.class,
                    message -> message instanceof BoardMessage.Foreign
                            || (message instanceof Welcome welcome && welcome.token() == hello.token()),
                    HELLO_EVERY_MS);
            if (answer.orElse(null) instanceof Welcome welcome) {
                rubbish.clear();
                return welcome;
            }
            require(answer.isEmpty(), "The board speaks another version of the protocol.");
        }
        if (frame.size() > 0) {
            refuse();
        }
        throw new Breach("No WELCOME with the token came. On a serial port, check [serial] baud too.");
    }

    /** Opens a new session. */
    Welcome open() {
        HostMessage.Hello hello = newHello();
        return ask(hello, Welcome.class, welcome -> welcome.token() == hello.token(), "WELCOME with the token");
    }

    private static HostMessage.Hello newHello() {
        return new HostMessage.Hello(
                HostMessage.PROTOCOL, ThreadLocalRandom.current().nextInt());
    }

    Status ping() {
        int asked = newTag();
        return ask(new HostMessage.Ping(asked), Status.class, status -> status.tag() == asked, "STATUS with the tag");
    }

    /** Any message may be lost, so it asks again before it calls that a breach. */
    <A extends BoardMessage> A ask(HostMessage question, Class<A> kind, Predicate<A> wanted, String what) {
        for (int attempt = 0; attempt < TRIES; attempt++) {
            send(question);
            Optional<A> answer = await(kind, wanted);
            if (answer.isPresent()) {
                return answer.get();
            }
        }
        throw new Breach("No " + what + " came.");
    }

    /** What has come in answer to all that was sent since the last wait. A ping marks the end, so nothing is timed. */
    List<BoardMessage> answers() {
        int asked = newTag();
        List<BoardMessage> answers = new ArrayList<>();
        ask(
                new HostMessage.Ping(asked),
                BoardMessage.class,
                message -> {
                    boolean end = message instanceof Status status && status.tag() == asked;
                    if (!end && !(message instanceof Edges) && !(message instanceof BoardMessage.Unknown)) {
                        answers.add(message);
                    }
                    return end;
                },
                "STATUS for the PING that followed");
        return answers;
    }

    void send(HostMessage message) {
        send(message.toString(), Framing.frame(message.packet()));
    }

    void send(String what, byte[] wire) {
        note("> " + what);
        writer.execute(() -> transport.write(wire));
    }

    <A extends BoardMessage> Optional<A> await(Class<A> kind, Predicate<A> wanted) {
        return await(kind, wanted, patienceMs);
    }

    /** Passes over whatever comes before it. */
    <A extends BoardMessage> Optional<A> await(Class<A> kind, Predicate<A> wanted, int ms) {
        long end = nowMs() + ms;
        while (!heard.isEmpty() || nowMs() < end) {
            BoardMessage message = heard.poll();
            if (message == null) {
                read();
            } else if (kind.isInstance(message) && wanted.test(kind.cast(message))) {
                return Optional.of(kind.cast(message));
            }
        }
        return Optional.empty();
    }

    void pause(int ms) {
        var unused = await(BoardMessage.class, message -> false, ms);
    }

    private void read() {
        byte[] buffer = new byte[1024];
        try {
            int count = transport.read(buffer);
            for (int i = 0; i < count; i++) {
                if (buffer[i] != 0 && frame.size() < BYTES_SHOWN) {
                    frame.write(buffer[i]);
                }
                parser.feed(new byte[] {buffer[i]}, 1);
            }
        } catch (IOException lost) {
            throw new UncheckedIOException(DeviceException.of(lost).problem(), lost);
        }
    }

    private void receive(byte[] packet) {
        frame.reset();
        BoardPackets.read(packet)
                .ifPresentOrElse(
                        message -> {
                            note("< " + message);
                            heard.add(message);
                        },
                        () -> refuse("a packet that is cut short or impossible: "
                                + HexFormat.of().formatHex(packet)));
    }

    private void refuse() {
        refuse("bytes that make no frame: " + HexFormat.of().formatHex(frame.toByteArray()));
        frame.reset();
    }

    private void refuse(String what) {
        note("< " + what);
        if (rubbish.size() < LINES_KEPT) {
            rubbish.add("< " + what);
        }
    }

    /** A line that is there already moves to the end, so that repeats do not crowd out the rest. */
    private void note(String line) {
        String brief = line.replaceAll("0{24,}", "00...");
        lines.remove(brief);
        lines.add(brief);
        if (lines.size() > LINES_KEPT) {
            lines.remove();
        }
    }

    /** The latest lines since the last call: "> " for what was sent, and "< " for what came back. */
    List<String> takeLines() {
        List<String> taken = List.copyOf(lines);
        lines.clear();
        return taken;
    }

    /** Makes the lines tell of whatever has come since the greeting that was no message. */
    boolean recallRubbish() {
        lines.addAll(rubbish);
        return !rubbish.isEmpty();
    }

    /** Ends the session, so that the board does not take the host for lost. */
    void leave() {
        send(new HostMessage.Bye());
        try {
            var unused = await(BoardMessage.Idle.class, any -> true);
        } catch (UncheckedIOException gone) {
            // Then it has ended already.
        }
    }

    @Override
    public void close() {
        writer.shutdownNow();
        transport.close();
    }
}
