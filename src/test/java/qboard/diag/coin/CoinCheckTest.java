package qboard.diag.coin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qboard.diag.Boards;
import qboard.testing.Needs;

class CoinCheckTest {
    @TempDir
    Path folder;

    private List<String> named(byte[] recording) throws IOException {
        return Boards.named(CoinCheck.of(Files.write(folder.resolve("bits"), recording), Optional.empty()));
    }

    /** One bit to a byte. */
    private static byte[] bits(double ones, int zero) {
        Random random = new Random(1);
        byte[] bits = new byte[100 * 1024];
        for (int i = 0; i < bits.length; i++) {
            bits[i] = (byte) (zero + (random.nextDouble() < ones ? 1 : 0));
        }
        return bits;
    }

    @Test
    void tellsTheFailuresOfALiveSourceApart() {
        for (String failure : List.of("coin:stuck", "coin:alternating", "coin:biased", "coin:disconnected")) {
            assertThat(Boards.named(Boards.auto(failure).coin(20))).containsExactly(failure);
        }
    }

    @Test
    void findsABiasTooSlightForOneWindow() throws IOException {
        assertThat(named(bits(0.52, 0))).containsExactly("coin:biased");
        assertThat(named(bits(0.5, 0))).isEmpty();
    }

    @Test
    void readsBitsSavedAsText() throws IOException {
        String text = new String(bits(0.5, '0'), StandardCharsets.US_ASCII).replaceAll("(.{64})", "$1\r\n");
        assertThat(named(("\uFEFF" + text).getBytes(StandardCharsets.UTF_8))).isEmpty();
    }

    @Test
    void noticesAReplayedBufferAndAFileOfZeros() throws IOException {
        byte[] bits = bits(0.5, 0);
        System.arraycopy(bits, 0, bits, 4096, 1024);
        assertThat(named(bits)).containsExactly("coin:replayed");
        assertThat(named(new byte[128])).containsExactly("coin:stuck");
    }

    @Test
    void refusesAShortOrAbsentFile() {
        assertThatThrownBy(() -> named(new byte[127])).hasMessageContaining("fewer than 1024 bits");
        assertThatThrownBy(() -> CoinCheck.of(folder.resolve("none"), Optional.empty()))
                .hasMessageContaining("no such file");
    }

    @Test
    void judgesPublicRecordings() {
        Map.of(
                        "nist-true-random",
                        false,
                        "infinite-noise-raw",
                        false,
                        "nist-biased",
                        true,
                        "nist-ring-oscillator",
                        true)
                .forEach((name, faulty) -> assertThat(
                                CoinCheck.of(Needs.shared("corpus/noise/" + name + ".bin"), Optional.empty())
                                        .hasFaults())
                        .as(name)
                        .isEqualTo(faulty));
    }
}
