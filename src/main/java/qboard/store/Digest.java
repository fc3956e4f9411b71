package qboard.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;

/** Tells texts apart without keeping them. */
final class Digest {
    private Digest() {}

    static String of(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString();
    }
}
