package qboard.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.text.InputException;
import qboard.text.TextReader;

/** The operator's secret, which lets a device on the network control the board. */
public final class Token {
    private static final Logger LOG = LoggerFactory.getLogger(Token.class);
    private static final int RANDOM_BYTES = 16;
    private static final int MAX_LENGTH = 200;
    private static final Pattern FORM = Pattern.compile("[\\w-]{16," + MAX_LENGTH + "}");

    private final String secret;
    private final @Nullable Path file;

    private Token(String secret, @Nullable Path file) {
        this.secret = secret;
        this.file = file;
    }

    /** Reads the folder's token or makes one, which lasts only for this run if it cannot be written. */
    static Token in(Path dataFolder) {
        Path file = dataFolder.resolve("token");
        return read(file).map(secret -> new Token(secret, file)).orElseGet(() -> create(file));
    }

    /** For a server with nothing to control. */
    static Token untold() {
        return new Token(fresh(), null);
    }

    private static Optional<String> read(Path file) {
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try (TextReader reader = TextReader.open(file)) {
            String secret = reader.readAll(2 * MAX_LENGTH).strip();
            if (FORM.matcher(secret).matches()) {
                return Optional.of(secret);
            }
            LOG.warn("{} does not hold 16 to {} letters and digits, so a new token is made", file, MAX_LENGTH);
        } catch (InputException e) {
            LOG.warn("A new token is made: {}", e.getMessage());
        }
        return Optional.empty();
    }

    /** A new secret, in the form that a bug report strikes out. */
    public static String fresh() {
        byte[] random = new byte[RANDOM_BYTES];
        new SecureRandom().nextBytes(random);
        return HexFormat.of().formatHex(random);
    }

    private static Token create(Path file) {
        String secret = fresh();
        try {
            Files.deleteIfExists(file);
            Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
            Files.writeString(file, secret + "\n");
            return new Token(secret, file);
        } catch (IOException | UnsupportedOperationException e) {
            LOG.debug("The token is kept in memory", e);
            return new Token(secret, null);
        }
    }

    /** Takes as long however much of the offer is right. */
    boolean matches(String offered) {
        return MessageDigest.isEqual(offered.getBytes(UTF_8), secret.getBytes(UTF_8));
    }

    /** Tells the operator how to get it. The secret itself is told only when no file holds it. */
    String whereabouts() {
        return file == null ? "is " + secret + " for this run, as the data folder cannot be written" : "is in " + file;
    }
}
