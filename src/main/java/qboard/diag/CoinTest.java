package qboard.diag;

import java.nio.file.Path;
import java.util.Optional;
import qboard.board.NoiseSource.Kind;
import qboard.diag.coin.CoinCheck;

/** The released name of {@link CoinCheck}. */
public final class CoinTest {
    public static final int MOST_WINDOWS = CoinCheck.MOST_WINDOWS;

    private CoinTest() {}

    public static Report of(Path file, Optional<Kind> kind) {
        return CoinCheck.of(file, kind);
    }
}
