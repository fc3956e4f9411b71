package qboard.cli;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The data folder, and the user's other folders. */
final class DataOption {
    private final Map<String, String> environment;

    @Option(
            names = "--data",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description =
                    "Where games are kept. Default: $QBOARD_DATA, or else ~/.local/share/qboard. When installed, games, diag, languages, backup and restore use the service's /var/lib/qboard.")
    private @Nullable Path named;

    DataOption(Map<String, String> environment) {
        this.environment = environment;
    }

    /** It may not exist yet. */
    Path folder() {
        return Optional.ofNullable(named)
                .or(() -> variable("QBOARD_DATA"))
                .orElseGet(() -> xdg("XDG_DATA_HOME", ".local/share").resolve("qboard"));
    }

    /** The XDG specification has relative paths passed over. */
    Path xdg(String name, String underHome) {
        return variable(name)
                .filter(Path::isAbsolute)
                .orElseGet(() -> variable("HOME")
                        .orElse(Path.of(System.getProperty("user.home")))
                        .resolve(underHome));
    }

    private Optional<Path> variable(String name) {
        return Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
