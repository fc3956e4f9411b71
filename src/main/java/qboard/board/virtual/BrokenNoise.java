package qboard.board.virtual;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import qboard.board.DeviceException;
import qboard.board.NoiseSource;

/** A noise circuit that has failed. */
final class BrokenNoise implements NoiseSource {
    private final Failure failure;
    private final Random random = new Random(1);

    enum Failure {
        STUCK,
        ALTERNATING,
        BIASED,
        DISCONNECTED
    }

    BrokenNoise(Failure failure) {
        this.failure = failure;
    }

    @Override
    public Kind kind() {
        return Kind.MULTIPLIER;
    }

    @Override
    public String name() {
        return "virtual";
    }

    @Override
    public byte[] draw(int byteCount) throws IOException {
        byte[] bits = new byte[byteCount];
        switch (failure) {
            case STUCK -> Arrays.fill(bits, (byte) 0);
            case ALTERNATING -> Arrays.fill(bits, (byte) 0b0101_0101);
            case BIASED -> {
                for (int i = 0; i < byteCount; i++) {
                    bits[i] = (byte) random.ints(4).reduce(0, (a, b) -> a | b);
                }
            }
            case DISCONNECTED -> throw new DeviceException("the noise circuit does not answer", "check its wires");
        }
        return bits;
    }
}
