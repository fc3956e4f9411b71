package qboard.diag;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import qboard.board.Device;
import qboard.board.NoiseSource;
import qboard.board.Ticker;
import qboard.board.virtual.Scan;
import qboard.config.BoardChoice;
import qboard.config.CoinSettings;
import qboard.config.Config;
import qboard.config.ConfigFile;
import qboard.diag.coin.CoinCheck;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;
import qboard.driver.Equipment;

/**
 * The board to test, as the command line chose it.
 *
 * @param configPath the file in use, if there is one
 * @param device makes the board, not yet started; a virtual one must have no thread of its own
 * @param noise the coin's raw bits; empty for the system's generator
 * @param service is not used: a running qboard tests its board itself
 */
public record Subject(
        ConfigFile file,
        Optional<Path> configPath,
        BoardChoice board,
        Scan scan,
        Function<Ticker, Device> device,
        Function<Device, Optional<NoiseSource>> noise,
        Optional<Service> service) {
    /** A qboard that is playing. */
    public record Service(long pid, String url) {}

    Config config() {
        return file.bestEffort();
    }

    Parts parts() {
        return Parts.of(config(), board, scan);
    }

    Equipment equipment() {
        return config().equipment(board);
    }

    boolean isOn(Equipment.Attachment attachment) {
        return equipment().attachment() == attachment;
    }

    List<String> ports() {
        return board.driver().ports(config().setup(board));
    }

    boolean coinNeedsLink() {
        return coinIs(Equipment.Noise.ON_BOARD);
    }

    Report coinCheck(Device opened, int windows) {
        return coinIs(Equipment.Noise.NONE) ? CoinCheck.withoutSource() : CoinCheck.of(noise.apply(opened), windows);
    }

    private boolean coinIs(Equipment.Noise made) {
        return config().coin().source() == CoinSettings.Source.BOARD
                && equipment().noise() == made;
    }

    Check configCheck() {
        List<Finding> faults = file.problems().stream()
                .map(problem -> Finding.ofClauses("config", problem.place(), problem.cause(), problem.remedy()))
                .limit(30)
                .toList();
        return Check.of("config", configPath.map(Path::toString).orElse("no file, so the defaults apply"), faults);
    }
}
