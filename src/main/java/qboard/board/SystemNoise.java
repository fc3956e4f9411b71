package qboard.board;

import java.security.SecureRandom;

/** The operating system's generator, where a source of bits is wanted and there is no hardware for it. */
public final class SystemNoise implements NoiseSource {
    private static final SecureRandom RANDOM = new SecureRandom();

    @Override
    public Kind kind() {
        return Kind.FULL_ENTROPY;
    }

    @Override
    public String name() {
        return "system";
    }

    @Override
    public byte[] draw(int byteCount) {
        byte[] bytes = new byte[byteCount];
        RANDOM.nextBytes(bytes);
        return bytes;
    }
}
