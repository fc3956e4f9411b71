package qboard.config;

import java.nio.file.Path;
import qboard.board.HostNoise;

/**
 * Where tosses come from.
 *
 * @param host the device file of the host's hardware generator
 */
public record CoinSettings(Source source, Path host) {
    /** What makes the bits. */
    public enum Source {
        /** The board's own: the Nano's noise circuit, or the generator of the Pi that it is wired to. */
        BOARD,
        HOST,
        SYSTEM
    }

    static CoinSettings read(Section coin) {
        return new CoinSettings(
                coin.choice("source", Source.BOARD),
                coin.text("host", text -> Values.path(text, "the path of a device, like \"/dev/hwrng\""))
                        .orElse(HostNoise.DEFAULT_DEVICE));
    }
}
