package qboard.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code backup} and {@code restore} share. */
final class BackupOptions {
    @Mixin
    private DataOption data = new DataOption(System.getenv());

    @Option(names = "--config", paramLabel = "FILE", description = "The configuration. Default: as for 'qboard play'.")
    private @Nullable Path namedConfig;

    @Option(names = "--json", description = "Print the result as a JSON object.")
    private boolean json;

    Path folder() {
        return data.folder();
    }

    boolean namesConfig() {
        return namedConfig != null;
    }

    /** It may not exist. */
    Path config() {
        BoardOptions defaults = new BoardOptions();
        return namedConfig != null ? namedConfig : defaults.configPath().orElseGet(defaults::userConfig);
    }

    boolean wantsJson() {
        return json;
    }
}
