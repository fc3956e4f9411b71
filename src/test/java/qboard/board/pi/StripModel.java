package qboard.board.pi;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import qboard.board.Frame;
import qboard.board.Wiring;
import qboard.board.pi.PiSettings.StripChip;

/** A chain of lights that reads its wire as the datasheets say, and refuses a signal outside their limits. */
final class StripModel {
    private final StripChip chip;
    private final byte[] shown;

    StripModel(StripChip chip, int lights) {
        this.chip = chip;
        shown = new byte[3 * lights];
    }

    /** What the default strip shows after a transfer that was recorded as its rate, low byte first, and its bytes. */
    static Frame after(byte[] transfer) {
        StripModel strip = new StripModel(StripChip.WS2812B, Frame.LIGHTS);
        int hertz = ByteBuffer.wrap(transfer).order(ByteOrder.LITTLE_ENDIAN).getInt();
        strip.receive(Arrays.copyOfRange(transfer, Integer.BYTES, transfer.length), hertz);
        return Wiring.DEFAULT.decode(strip.shown());
    }

    synchronized byte[] shown() {
        return shown.clone();
    }

    synchronized void receive(byte[] signal, int hertz) {
        byte[] chain = chip == StripChip.WS2812B ? timePulses(signal, 1e9 / hertz) : clockIn(signal);
        System.arraycopy(chain, 0, shown, 0, Math.min(chain.length, shown.length));
    }

    private static byte[] timePulses(byte[] signal, double bitNs) {
        ByteArrayOutputStream chain = new ByteArrayOutputStream();
        int level = 1;
        int high = 0;
        int low = 0;
        for (int i = 0; i < 8 * signal.length; i++) {
            if ((signal[i / 8] >> (7 - i % 8) & 1) != 0) {
                boolean first = chain.size() == 0 && level == 1;
                require(high > 0 || first || within(low * bitNs, 580, 1600), "a gap of the wrong length");
                high++;
                low = 0;
                continue;
            }
            if (high > 0) {
                boolean one = within(high * bitNs, 580, 1000);
                require(one || within(high * bitNs, 220, 380), "a pulse that is neither 0 nor 1");
                level = level << 1 | (one ? 1 : 0);
            }
            if (level > 0xFF) {
                chain.write(level);
                level = 1;
            }
            high = 0;
            low++;
        }
        require(low * bitNs > 280_000, "no latch");
        return chain.toByteArray();
    }

    private static byte[] clockIn(byte[] signal) {
        require(Arrays.equals(signal, 0, 4, new byte[4], 0, 4), "no start frame");
        ByteArrayOutputStream chain = new ByteArrayOutputStream();
        int at = 4;
        for (; at < signal.length && (signal[at] & 0xE0) == 0xE0; at += 4) {
            for (int colour = 1; colour <= 3; colour++) {
                chain.write((signal[at + colour] & 0xFF) * (signal[at] & 0x1F) / 31);
            }
        }
        byte[] end = Arrays.copyOfRange(signal, at, signal.length);
        require(Arrays.equals(end, new byte[end.length]), "an end frame that is not zero");
        require(8 * end.length >= 32 + chain.size() / 3 / 2, "too few clocks to reach the last light");
        return chain.toByteArray();
    }

    private static boolean within(double ns, int min, int max) {
        return ns >= min && ns <= max;
    }

    private static void require(boolean kept, String breach) {
        if (!kept) {
            throw new IllegalArgumentException("the strip saw " + breach);
        }
    }
}
