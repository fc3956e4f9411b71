package qboard.testing;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;
import qboard.chess.Squares;
import qboard.threads.Threads;

/** A board on loopback that shares no code with the host or the firmware, and can be made to break one rule. */
public final class ToyBoard implements AutoCloseable {
    public final Log<String> pictures = new Log<>();

    private final ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    private final Queue<Integer> moves = new ConcurrentLinkedQueue<>();
    private final ByteArrayOutputStream frame = new ByteArrayOutputStream();
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final List<byte[]> edges = new ArrayList<>();
    private final byte[] chain = new byte[768];
    private final Random random = new Random(1);
    private final long startMs = nowMs() - 100_000;
    private final String breach;
    private final byte[] declaration;
    private long squares = Squares.START;
    private byte[] welcome = {};
    private byte[] noise = {};
    private boolean open;
    private boolean lit;
    private long heardMs;
    private long sentMs;
    private long drawnMs;
    private int token;
    private int bad;
    private int acknowledged;
    private int sent;
    private int picture;
    private int parts;
    private int drawTag = -1;

    /** Breaks the rule of this name, if any, and ends its welcome with the declaration, which is in hex. */
    public ToyBoard(String breach, String declaration) throws IOException {
        this.breach = breach;
        this.declaration = HexFormat.of().parseHex(declaration);
        Threads.daemon("toy-board", this::serve).start();
    }

    public String address() {
        return "127.0.0.1:" + server.getLocalPort();
    }

    public void flip(String square) {
        moves.add(Squares.parse(square));
    }

    private boolean breaks(String rule) {
        return breach.equals(rule);
    }

    private void serve() {
        while (!server.isClosed()) {
            try (Socket host = server.accept()) {
                host.setTcpNoDelay(true);
                host.setSoTimeout(20);
                while (hear(host)) {
                    tick();
                    host.getOutputStream().write(out.toByteArray());
                    out.reset();
                }
            } catch (IOException gone) {
                out.reset();
            }
        }
    }

    private boolean hear(Socket host) throws IOException {
        byte[] buffer = new byte[4096];
        try {
            int count = host.getInputStream().read(buffer);
            for (int i = 0; i < count; i++) {
                if (buffer[i] != 0) {
                    frame.write(buffer[i]);
                } else if (frame.size() > 0) {
                    unstuff(frame.toByteArray());
                    frame.reset();
                }
            }
            return count > 0;
        } catch (SocketTimeoutException quiet) {
            if (breaks("stream")) {
                frame.reset();
            }
            return !server.isClosed();
        }
    }

    private void unstuff(byte[] stuffed) {
        int next = stuffed[0] & 0xFF;
        while (next < stuffed.length) {
            int distance = stuffed[next] & 0xFF;
            stuffed[next] = 0;
            next += distance;
        }
        byte[] packet = Arrays.copyOfRange(stuffed, 1, Math.max(1, stuffed.length - 2));
        boolean sound = next == stuffed.length
                && packet.length > 0
                && packet.length <= 64
                && crc(packet) == fields(stuffed).getShort(stuffed.length - 2);
        bad += sound ? 0 : 1;
        if (sound || (breaks("drop") && packet.length == 3)) {
            obey(packet[0] & 0xFF, fields(Arrays.copyOfRange(packet, 1, packet.length)));
        }
    }

    private void obey(int type, ByteBuffer in) {
        if (type == 1) {
            greet(in);
        } else if (type > 6) {
            bad += breaks("unknown") ? 1 : 0;
        } else if (!open || type == 6) {
            open &= breaks("bye");
            send(begin(0x86).put((byte) 0));
            out.writeBytes(breaks("clean") ? "idle\r\n".getBytes(StandardCharsets.US_ASCII) : new byte[0]);
        } else if (in.remaining() < 2) {
            bad += breaks("count") ? 0 : 1;
            if (breaks("short")) {
                status(in.get());
            }
        } else {
            heardMs = nowMs();
            switch (type) {
                case 2 -> acknowledge(in.getShort());
                case 3 -> status(breaks("status") || (breaks("longer") && in.remaining() > 2) ? 0 : in.getShort());
                case 4 -> lights(in.get(), in.getShort(), in.get(), in);
                default -> draw(in.getShort());
            }
        }
    }

    private void greet(ByteBuffer in) {
        boolean known = in.get() == 1;
        int offered = in.getInt();
        if (known ? !open || offered != token || breaks("same-token") : breaks("foreign")) {
            open = true;
            token = offered;
            bad = breaks("new-token") ? bad : 0;
            edges.clear();
            acknowledged = sent = parts = 0;
            lit = false;
            heardMs = nowMs();
            ByteBuffer packet = begin(0x81)
                    .put("qboard".getBytes(StandardCharsets.US_ASCII))
                    .put(new byte[] {1, 1, 0, 0});
            packet.putInt(breaks("welcome") ? Integer.reverseBytes(token) : token)
                    .put((byte) 0)
                    .putInt(time());
            packet.putLong(squares).put((byte) 0).put(declaration);
            welcome = bytes(packet);
        }
        send(fields(welcome).position(welcome.length));
    }

    private void status(int tag) {
        send(begin(0x83)
                .putShort((short) tag)
                .putInt(time())
                .putShort((short) edges.size())
                .putLong(squares)
                .put((byte) 0)
                .putShort((short) 0)
                .putShort((short) bad)
                .put((byte) (lit ? 1 : 0)));
    }

    private void acknowledge(int next) {
        if (next > acknowledged && (next <= sent || breaks("wild-ack")) && !breaks("ack")) {
            acknowledged = next;
        }
    }

    private void lights(int number, int count, int part, ByteBuffer colours) {
        boolean fits = colours.remaining() == 3 * Math.min(16, count - 16 * part);
        if ((!fits && !breaks("part-size")) || (count > 128 && breaks("long-picture"))) {
            bad++;
            return;
        }
        parts = number == picture || breaks("new-picture") ? parts : 0;
        picture = number;
        boolean repeated = (parts >> part & 1) != 0;
        colours.get(chain, 48 * part, colours.remaining());
        parts |= 1 << part;
        if (!repeated && Integer.bitCount(parts) == (count + 15) / 16) {
            lit = !breaks("lit");
            pictures.add(HexFormat.of().formatHex(chain, 0, 3 * count));
        }
        send(begin(0x84).put((byte) picture).putShort((short) (repeated && breaks("got") ? 0 : parts)));
    }

    private void draw(int tag) {
        if (drawTag < 0 || !breaks("new-draw")) {
            drawTag = tag;
            drawnMs = nowMs() + (breaks("new-draw") ? 200 : breaks("noise") ? 900 : 0);
        }
    }

    private void tick() {
        for (Integer square = moves.poll(); square != null; square = moves.poll()) {
            squares ^= Squares.bit(square);
            int code = square | (Squares.has(squares, square) != breaks("edge-sum") ? 0x80 : 0);
            edges.add(fields(new byte[5])
                    .put((byte) code)
                    .putInt(breaks("edge-time") ? time() / 2 : time())
                    .array());
        }
        boolean hostGone = nowMs() - heardMs > 2000;
        lit &= !hostGone || breaks("silence");
        int end = Math.min(edges.size(), acknowledged + 8);
        boolean due = sent < end || (nowMs() - sentMs >= 20 && !breaks("resend"));
        if (open && acknowledged < end && due && (!hostGone || breaks("edges-kept"))) {
            ByteBuffer packet = begin(0x82).putShort((short) (acknowledged + (breaks("edges") ? 1 : 0)));
            edges.subList(acknowledged, end).forEach(packet::put);
            send(packet);
            sent = end;
            sentMs = nowMs();
        }
        if (drawTag >= 0 && nowMs() >= drawnMs) {
            if (noise.length == 0 || !breaks("fresh")) {
                noise = new byte[32];
                random.nextBytes(noise);
            }
            send(begin(0x85).putShort((short) drawTag).put(noise));
            drawTag = -1;
        }
    }

    private int time() {
        return (int) (nowMs() - startMs) * (breaks("clock") ? 1000 : 1);
    }

    private static long nowMs() {
        return System.nanoTime() / 1_000_000;
    }

    private static ByteBuffer fields(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ByteBuffer begin(int type) {
        return fields(new byte[64]).put((byte) type);
    }

    private static byte[] bytes(ByteBuffer written) {
        byte[] bytes = new byte[written.position()];
        written.get(0, bytes);
        return bytes;
    }

    private void send(ByteBuffer written) {
        byte[] packet = bytes(written);
        byte[] wire = fields(new byte[packet.length + 5])
                .position(2)
                .put(packet)
                .putShort(crc(packet))
                .array();
        for (int at = wire.length - 2, zero = wire.length - 1; at > 0; at--) {
            if (wire[at] == 0) {
                wire[at] = (byte) (zero - at);
                zero = at;
            }
        }
        out.writeBytes(wire);
    }

    private static short crc(byte[] packet) {
        int crc = 0xFFFF;
        for (int bit = 0; bit < 8 * packet.length; bit++) {
            crc = crc >> 1 ^ (((crc ^ packet[bit / 8] >> (bit % 8)) & 1) == 0 ? 0 : 0x8408);
        }
        return (short) ~crc;
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
