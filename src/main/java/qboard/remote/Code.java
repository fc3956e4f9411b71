package qboard.remote;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import qboard.text.InputException;
import qboard.text.Words;

/**
 * What one board shows and the other enters. Its 50 bits, stretched, name the topic and vouch for each board's key. Once
 * the boards have each other's keys, it is worth nothing.
 */
record Code(String letters) {
    /** Crockford's, in which no two look alike. */
    private static final String ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final int LENGTH = 10;
    private static final int ROUNDS = 20_000;
    private static final int KEY_BITS = 256;

    static Code fresh() {
        return new Code(new SecureRandom()
                .ints(LENGTH, 0, ALPHABET.length())
                .mapToObj(at -> ALPHABET.substring(at, at + 1))
                .collect(Collectors.joining()));
    }

    /** As people type it: in either case, with any spaces or dashes, and with O for 0 or I and L for 1. */
    static Code parse(String typed) {
        String letters = typed.toUpperCase(Locale.ROOT)
                .replaceAll("[\\s\\p{Z}\\p{Pd}]", "")
                .replace('O', '0')
                .replaceAll("[IL]", "1");
        if (!letters.matches("[" + ALPHABET + "]{" + LENGTH + "}")) {
            throw InputException.of("link.code", Words.quoted(typed.strip()), LENGTH);
        }
        return new Code(letters);
    }

    byte[] stretched() {
        try {
            return SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                    .generateSecret(new PBEKeySpec(
                            letters.toCharArray(), "qboard-link-1".getBytes(StandardCharsets.UTF_8), ROUNDS, KEY_BITS))
                    .getEncoded();
        } catch (GeneralSecurityException e) {
            throw new AssertionError("every Java has PBKDF2", e);
        }
    }

    @Override
    public String toString() {
        return letters.substring(0, LENGTH / 2) + "-" + letters.substring(LENGTH / 2);
    }
}
