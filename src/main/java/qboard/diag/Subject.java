package qboard.diag;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import qboard.board.Device;
import qboard.board.NoiseSource;
import qboard.board.Ticker;
import qboard.board.serial.SerialPorts;
import qboard.board.virtual.Scan;
import qboard.config.BoardChoice;
import qboard.config.Config;
import qboard.config.ConfigFile;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;

/**
 * The board to test, as the command line chose it.
 *
 * @param configPath the file in use, if there is one
 * @param device makes the board, not yet started; a virtual one must have no thread of its own
 * @param noise the coin's raw bits; empty for the system's generator
 * @param service a running qboard that has this board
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
        return new Parts(config().wiring(), scan, config().pi());
    }

    boolean isVirtual() {
        return board.kind() == BoardChoice.Kind.VIRTUAL;
    }

    /** The port that was named, or else those that the board will be looked for on. */
    List<String> ports() {
        if (board.kind() != BoardChoice.Kind.SERIAL) {
            return List.of();
        }
        return board.port()
                .map(port -> List.of(port.contains("/") ? port : "/dev/" + port))
                .orElseGet(() -> SerialPorts.candidates().stream()
                        .map(SerialPorts.Candidate::path)
                        .toList());
    }

    Check configCheck() {
        List<Finding> faults = file.problems().stream()
                .map(problem -> Finding.ofClauses("config", problem.place(), problem.cause(), problem.remedy()))
                .limit(30)
                .toList();
        return Check.of("config", configPath.map(Path::toString).orElse("no file, so the defaults apply"), faults);
    }
}
