package qboard.board.serial;

import java.io.IOException;
import qboard.board.Transport;

/** A transport to a real port that loses the host's messages of one type, as if the firmware passed over them. */
public final class Sieve implements Transport.Opener {
    public static final int LIGHTS = 0x04;
    public static final int DRAW = 0x05;
    public static final int NOTHING = -1;

    private volatile int lost;

    public Sieve(int lost) {
        this.lost = lost;
    }

    public void lose(int type) {
        lost = type;
    }

    @Override
    public Transport open(String address) throws IOException {
        Transport port = SerialPorts.open(address);
        FrameParser parser = new FrameParser(
                packet -> {
                    if (packet[0] != lost) {
                        port.write(Framing.frame(packet));
                    }
                },
                () -> {});
        return new Transport() {
            @Override
            public int read(byte[] buffer) throws IOException {
                return port.read(buffer);
            }

            @Override
            public void write(byte[] bytes) {
                parser.feed(bytes, bytes.length);
            }

            @Override
            public void close() {
                port.close();
            }
        };
    }
}
