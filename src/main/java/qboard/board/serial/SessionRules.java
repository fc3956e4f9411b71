package qboard.board.serial;

import static qboard.board.serial.Probe.require;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import qboard.board.serial.BoardMessage.Idle;
import qboard.board.serial.BoardMessage.Status;
import qboard.board.serial.BoardMessage.Welcome;
import qboard.board.serial.HostMessage.Hello;
import qboard.board.serial.HostMessage.Ping;

/** The rules about frames and sessions. */
final class SessionRules {
    private static final int HOST_GONE_MS = 2000;
    private static final int CLOCK_SAMPLE_MS = 400;

    /** All others lean on these. */
    static final List<Rule> BASIC = List.of(
            new Rule(
                    "welcome",
                    "Answer HELLO with a WELCOME that has its token, within 4 s of the port opening.",
                    probe -> {
                        probe.greet();
                        probe.open();
                    }),
            new Rule("status", "Answer PING with a STATUS that has its tag.", Probe::ping),
            new Rule("clock", "Count time in milliseconds.", SessionRules::clock));

    static final List<Rule> OTHERS = List.of(
            new Rule(
                    "stream",
                    "Find frames however the bytes arrive: in pieces, or several at once.",
                    SessionRules::stream),
            new Rule(
                    "drop",
                    "Drop a frame whose checksum or lengths are wrong, or that is too long, and answer nothing.",
                    SessionRules::drop),
            new Rule(
                    "short",
                    "Drop a message that lacks some of its fields, and answer nothing.",
                    SessionRules::tooShort),
            new Rule("count", "Count each frame that is dropped as one bad frame.", SessionRules::count),
            new Rule(
                    "unknown",
                    "Pass over a type that is unknown or is the board's own, without answering or counting it.",
                    SessionRules::unknown),
            new Rule("longer", "Ignore bytes after the known fields of a PING.", SessionRules::longer),
            new Rule(
                    "same-token",
                    "Answer a repeated HELLO with the same WELCOME, and change nothing.",
                    SessionRules::sameToken),
            new Rule(
                    "new-token",
                    "On a HELLO with a new token, forget the counts and the picture.",
                    SessionRules::newToken),
            new Rule(
                    "foreign",
                    "Answer a HELLO of another protocol with WELCOME, and change nothing.",
                    SessionRules::foreign),
            new Rule("bye", "Answer BYE with IDLE, and from then on everything but HELLO.", SessionRules::bye),
            new Rule(
                    "silence",
                    "After 2 s without the host, keep the session and clear the flag of the picture.",
                    SessionRules::silence));

    /** Last, since it judges all that came before. */
    static final Rule CLEAN = new Rule(
            "clean",
            "From the first WELCOME on, send nothing but whole messages.",
            probe -> require(!probe.recallRubbish(), "The board sent something else, such as debugging text."));

    private SessionRules() {}

    /** It finds the wrong unit, not a poor crystal: an emulated board on a busy computer runs slow. */
    private static void clock(Probe probe) {
        long startMs = Probe.nowMs();
        int before = probe.ping().atMs();
        probe.pause(CLOCK_SAMPLE_MS);
        int counted = probe.ping().atMs() - before;
        long passed = Probe.nowMs() - startMs;
        require(
                counted > CLOCK_SAMPLE_MS / 20 && counted < 2 * passed,
                "In " + passed + " ms the board's time went up by " + counted + ".");
    }

    private static void stream(Probe probe) {
        Ping first = new Ping(probe.newTag());
        Ping second = new Ping(probe.newTag());
        ByteArrayOutputStream both = new ByteArrayOutputStream();
        both.writeBytes(Framing.frame(first.packet()));
        both.writeBytes(Framing.frame(second.packet()));
        byte[] wire = both.toByteArray();
        probe.send("the first 3 bytes of " + first, Arrays.copyOf(wire, 3));
        probe.pause(200);
        probe.send("the rest, and " + second, Arrays.copyOfRange(wire, 3, wire.length));
        List<Integer> tags = probe.answers().stream()
                .map(answer -> answer instanceof Status status ? status.tag() : 0)
                .toList();
        require(tags.equals(List.of(first.tag(), second.tag())), "The two pings did not get one STATUS each.");
    }

    private static void drop(Probe probe) {
        sendDamaged(probe);
        require(probe.answers().isEmpty(), "A damaged frame was answered.");
    }

    /** Each would pass for a ping, but for one flaw. */
    private static int sendDamaged(Probe probe) {
        byte[] packet = new Ping(0x0707).packet();
        byte[] garbled = Framing.frame(packet);
        garbled[3] ^= 1;
        sendWire(probe, "a PING with the wrong checksum", garbled);
        byte[] overrun = Framing.frame(packet);
        overrun[1]++;
        sendWire(probe, "a PING whose length byte is one too high", overrun);
        probe.send("a PING padded to 65 bytes", Framing.frame(Arrays.copyOf(packet, Framing.MAX_PACKET + 1)));
        return 3;
    }

    private static void tooShort(Probe probe) {
        sendShort(probe);
        require(probe.answers().isEmpty(), "A message that was cut short was answered.");
    }

    private static void sendShort(Probe probe) {
        sendPacket(probe, "a PING with half a tag", Arrays.copyOf(new Ping(7).packet(), 2));
    }

    private static void count(Probe probe) {
        int before = probe.ping().badFrames();
        int sent = sendDamaged(probe) + 1;
        sendShort(probe);
        int counted = probe.ping().badFrames() - before;
        require(counted == sent, sent + " bad frames were sent, and " + counted + " counted.");
    }

    private static void unknown(Probe probe) {
        int before = probe.ping().badFrames();
        sendPacket(probe, "a type that no message has", new byte[] {0x7F, 1, 2});
        sendPacket(probe, "an IDLE, as if the line echoed", new byte[] {(byte) 0x86, 1});
        require(probe.answers().isEmpty(), "It was answered.");
        require(probe.ping().badFrames() == before, "It was counted as a bad frame.");
    }

    private static void longer(Probe probe) {
        int tag = probe.newTag();
        sendPacket(probe, "a PING with three more bytes", Arrays.copyOf(new Ping(tag).packet(), 6));
        require(probe.await(Status.class, status -> status.tag() == tag).isPresent(), "No STATUS with the tag came.");
    }

    private static void sameToken(Probe probe) {
        Welcome first = probe.open();
        Status before = leaveMarks(probe);
        probe.pause(50);
        Welcome again =
                probe.ask(new Hello(HostMessage.PROTOCOL, first.token()), Welcome.class, any -> true, "WELCOME");
        require(again.equals(first), "The second WELCOME differs from the first, which was " + first + ".");
        requireMarks(probe, before);
    }

    private static void newToken(Probe probe) {
        leaveMarks(probe);
        probe.open();
        Status status = probe.ping();
        require(status.badFrames() == 0, "The bad frames of the last session are still counted.");
        require(!status.lit(), "The flag says that a picture is shown.");
    }

    private static void foreign(Probe probe) {
        Status before = leaveMarks(probe);
        probe.ask(new Hello(HostMessage.PROTOCOL + 1, 0), Welcome.class, any -> true, "WELCOME");
        requireMarks(probe, before);
    }

    /** Gives the session something to forget. */
    private static Status leaveMarks(Probe probe) {
        sendDamaged(probe);
        OutputRules.showPicture(probe);
        return probe.ping();
    }

    private static void requireMarks(Probe probe, Status before) {
        Status after = probe.ping();
        require(
                after.badFrames() == before.badFrames() && after.lit() == before.lit(),
                "The session began afresh: its count or its picture is gone.");
    }

    private static void bye(Probe probe) {
        probe.ask(new HostMessage.Bye(), Idle.class, any -> true, "IDLE");
        probe.ask(new Ping(probe.newTag()), Idle.class, any -> true, "IDLE");
    }

    private static void silence(Probe probe) {
        OutputRules.showPicture(probe);
        require(!keepSilent(probe).status().lit(), "The flag says that the picture is still shown.");
    }

    /** How a silence ended: whether edges were still coming, and the answer to the ping that broke it. */
    record Silence(boolean edges, Status status) {}

    /** Says nothing for well over 2 s by the board's own clock. */
    static Silence keepSilent(Probe probe) {
        int listenMs = 200;
        for (int ms = HOST_GONE_MS + 300; ms < 10 * HOST_GONE_MS; ms *= 2) {
            int before = probe.ping().atMs();
            probe.send("nothing for " + (ms + listenMs) + " ms", new byte[0]);
            probe.pause(ms);
            boolean edges =
                    probe.await(BoardMessage.Edges.class, any -> true, listenMs).isPresent();
            Status after = probe.ping();
            if (after.atMs() - before > HOST_GONE_MS + listenMs + 50) {
                return new Silence(edges, after);
            }
        }
        throw new Rule.Untried("the board's clock is too slow");
    }

    private static void sendPacket(Probe probe, String what, byte[] packet) {
        sendWire(probe, what, Framing.frame(packet));
    }

    private static void sendWire(Probe probe, String what, byte[] wire) {
        probe.send(what + " (" + HexFormat.of().formatHex(wire) + " on the wire)", wire);
    }
}
