package qboard.diag.coin;

import qboard.board.NoiseSource;

/** The operating system's generator, so that a coin with no raw source can be put to the same tests. */
final class SystemNoise implements NoiseSource {
    private final java.security.SecureRandom random = new java.security.SecureRandom();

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
        random.nextBytes(bytes);
        return bytes;
    }
}
