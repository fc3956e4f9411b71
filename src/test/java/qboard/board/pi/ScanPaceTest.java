package qboard.board.pi;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.app.Hardware;
import qboard.app.Service;
import qboard.coin.SystemCoin;
import qboard.config.Config;
import qboard.config.ConfigFile;
import qboard.game.Variant;
import qboard.testing.Await;
import qboard.text.TextReader;

/** The whole service on the chip models, whose device has a clock that the test moves. */
class ScanPaceTest {
    private final AtomicLong nowMs = new AtomicLong();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"pi.reeds = 'matrix'", "pi.reeds = 'mcp23017'", "sensors.polarity = 'inverted'"})
    void theScanIsFastJustWhileAPieceIsUp(String toml) {
        Config config = ConfigFile.read(TextReader.of("test", toml)).orThrow();
        PiRig rig = new PiRig(config);
        PiDevice device = rig.device(nowMs::get);
        Service.Boards boards = (ticker, pieces) -> new Hardware(device, config.wiring(), new SystemCoin(), ticker);
        try (Service service = new Service(folder, config, Optional.of(Variant.CLASSIC), "", boards, List.of())) {
            Await.until("the first scan", rig::hasScanned);
            assertThat(gapAfterARest(rig, device, service)).isEqualTo(Poller.IDLE_MS);

            rig.lift("e2");
            assertThat(gapAfterARest(rig, device, service)).isEqualTo(1);

            rig.place("e4");
            assertThat(gapAfterARest(rig, device, service)).isEqualTo(Poller.IDLE_MS);
        }
    }

    private int gapAfterARest(PiRig rig, PiDevice device, Service service) {
        service.table().settled().join();
        nowMs.addAndGet(200);
        rig.awaitScan();
        return device.scanGapMs();
    }
}
