package qboard.board;

import java.io.IOException;

/** Raw, unwhitened random bits. */
public interface NoiseSource {
    /** What healthy output looks like differs by the kind of source. */
    enum Kind {
        /** A modular entropy multiplier, whose bits are correlated by design. */
        MULTIPLIER,
        FULL_ENTROPY
    }

    Kind kind();

    /** A short name, recorded with each toss. */
    String name();

    /** Whether it is the circuit in qboard's schematics, so that advice may name its parts. */
    default boolean inSchematics() {
        return kind() == Kind.MULTIPLIER;
    }

    /** Draws bits made after this call began, high bit first. Blocks for a bounded time, so keep it off the loop. */
    byte[] draw(int byteCount) throws IOException;
}
