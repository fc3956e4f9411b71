package qboard.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;
import qboard.config.Config;
import qboard.config.ConfigFile;

/** The configuration and the data folder. */
final class ConfigOption {
    /** Only the installed command names one, so a checkout and its tests never meet the service's board. */
    private static final Optional<Path> SYSTEM_CONFIG =
            Optional.ofNullable(System.getProperty("qboard.config")).map(Path::of);

    @Option(
            names = "--config",
            paramLabel = "FILE",
            scope = ScopeType.INHERIT,
            description = "Default: ~/.config/qboard/qboard.toml, or else, when installed, /etc/qboard/qboard.toml.")
    private @Nullable Path namedConfig;

    @Mixin
    private DataOption data;

    ConfigOption(Map<String, String> environment) {
        data = new DataOption(environment);
    }

    /** The file in use; empty when there is none and the defaults apply. */
    Optional<Path> configPath() {
        return Optional.ofNullable(namedConfig)
                .or(() -> Stream.concat(Stream.of(userConfig()), SYSTEM_CONFIG.stream())
                        .filter(Files::exists)
                        .findFirst());
    }

    /** Where a user's own file belongs, whether or not it exists. */
    Path userConfig() {
        return data.xdg("XDG_CONFIG_HOME", ".config").resolve("qboard/qboard.toml");
    }

    /** Never fails: a broken file comes with its problems. */
    ConfigFile configFile() {
        return configPath().map(ConfigFile::read).orElseGet(() -> new ConfigFile(Config.DEFAULT, List.of()));
    }

    /** It may not exist yet. */
    Path dataFolder() {
        return data.folder();
    }
}
