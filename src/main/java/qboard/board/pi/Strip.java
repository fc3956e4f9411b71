package qboard.board.pi;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.board.pi.PiSettings.StripChip;
import qboard.text.InputException;

/** The chain of lights on SPI. It fails and recovers apart from the sensors, so a game can go on in the dark. */
final class Strip implements AutoCloseable {
    private final Buses buses;
    private final PiSettings settings;
    private @Nullable SpiPort spi;
    private int longestChain;
    private volatile Optional<InputException> fault = Optional.empty();

    Strip(Buses buses, PiSettings settings) {
        this.buses = buses;
        this.settings = settings;
    }

    /** Lights beyond a short chain are put out, or they would go on drawing current that nobody counts. */
    synchronized Optional<InputException> write(byte[] chain) {
        longestChain = Math.max(longestChain, chain.length);
        byte[] signal = StripSignal.encode(settings.chip(), Arrays.copyOf(chain, longestChain));
        try {
            // Not even darkness is sent on a doubtful clock, since all zeros would read as all ones.
            Optional<InputException> doubt = settings.chip() == StripChip.WS2812B && settings.checkCoreClock()
                    ? buses.coreClock().fault()
                    : Optional.empty();
            if (doubt.isEmpty()) {
                if (spi == null) {
                    spi = buses.spi(settings.spiBus());
                }
                spi.send(signal, StripSignal.hertz(settings.chip()));
            }
            fault = doubt;
        } catch (RuntimeException | LinkageError e) {
            fault = Optional.of(Faults.describe(e, "SPI bus " + settings.spiBus() + " failed"));
            release();
        }
        return fault;
    }

    Optional<InputException> fault() {
        return fault;
    }

    @Override
    public synchronized void close() {
        if (longestChain > 0) {
            write(new byte[0]);
        }
        release();
    }

    private void release() {
        if (spi != null) {
            spi.close();
        }
        spi = null;
    }
}
