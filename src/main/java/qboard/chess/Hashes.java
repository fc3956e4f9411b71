package qboard.chess;

/** For the keys by which a search knows a position again. */
public final class Hashes {
    private Hashes() {}

    /** Spreads each bit over all the others. */
    public static long mix(long bits) {
        long mixed = (bits ^ bits >>> 32) * 0x9E37_79B9_7F4A_7C15L;
        return mixed ^ mixed >>> 29;
    }
}
