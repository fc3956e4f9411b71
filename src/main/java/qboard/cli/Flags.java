package qboard.cli;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import qboard.config.BrokerSettings;
import qboard.config.Config;
import qboard.config.WebSettings;
import qboard.text.InputException;
import qboard.text.LanguageFolder;

/** Reads the flags that a board and a wall share. A bad value is wrong usage. */
final class Flags {
    private Flags() {}

    /** The configured broker, at the flag's address if it was given. */
    static BrokerSettings broker(CommandSpec spec, @Nullable String url, Config config) {
        BrokerSettings configured = config.opponents().broker();
        return url == null ? configured : configured.at(read(spec, "--broker", () -> BrokerSettings.parseUrl(url)));
    }

    static String language(CommandSpec spec, String wanted, LanguageFolder folder) {
        return read(spec, "--language", () -> folder.require(wanted).tag());
    }

    static int port(CommandSpec spec, int port) {
        if (port < 0 || port > WebSettings.MAX_PORT) {
            throw new ParameterException(
                    spec.commandLine(), "--port takes 0 to " + WebSettings.MAX_PORT + ", not " + port);
        }
        return port;
    }

    private static <T> T read(CommandSpec spec, String flag, Supplier<T> value) {
        try {
            return value.get();
        } catch (InputException e) {
            throw new ParameterException(spec.commandLine(), flag + ": " + e.getMessage());
        }
    }
}
