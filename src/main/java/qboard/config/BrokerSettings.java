package qboard.config;

import java.net.URI;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import qboard.text.InputException;
import qboard.text.Words;

/**
 * The MQTT broker through which boards play each other. With no URL, none is contacted.
 *
 * @param passwordFile holds the password, since anyone may read the configuration
 * @param caFile the certificates to trust in place of the system's
 */
public record BrokerSettings(
        Optional<URI> url, Optional<String> user, Optional<Path> passwordFile, Optional<Path> caFile) {
    private static final Pattern URL =
            Pattern.compile("(?i)(tcp|mqtt|ssl|mqtts)://([a-z0-9.-]+|\\[[0-9a-f:.]+])(?::([1-9][0-9]{0,4}))?/?");
    private static final String FILE = "the path of a file";

    static BrokerSettings read(Section broker) {
        return new BrokerSettings(
                broker.text("url", BrokerSettings::parseUrl),
                broker.text("user", String::strip),
                broker.text("password-file", text -> Values.path(text, FILE)),
                broker.text("ca-file", text -> Values.path(text, FILE)));
    }

    /** Gives it as {@code tcp://} or {@code ssl://}, with its port. */
    public static URI parseUrl(String text) {
        Matcher parts = URL.matcher(text.strip());
        if (!parts.matches() || (parts.group(3) != null && Integer.parseInt(parts.group(3)) > WebSettings.MAX_PORT)) {
            throw new InputException(
                    "that is no broker's address",
                    "write tcp://HOST:1883, or ssl://HOST:8883 for TLS, with any login under [broker]");
        }
        boolean tls = Set.of("ssl", "mqtts").contains(Words.lower(parts.group(1)));
        return URI.create((tls ? "ssl://" : "tcp://") + parts.group(2) + ":"
                + Objects.requireNonNullElse(parts.group(3), tls ? "8883" : "1883"));
    }

    public BrokerSettings at(URI other) {
        return new BrokerSettings(Optional.of(other), user, passwordFile, caFile);
    }
}
