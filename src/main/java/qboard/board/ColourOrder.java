package qboard.board;

/** The order in which a strip takes the three bytes of a light. */
public enum ColourOrder {
    RGB,
    RBG,
    GRB,
    GBR,
    BRG,
    BGR;

    /** Where each of the three bytes is in 0xRRGGBB, the first in the lowest byte. */
    private final int shifts;

    ColourOrder() {
        int all = 0;
        for (int slot = 0; slot < 3; slot++) {
            all |= (8 * "BGR".indexOf(name().charAt(slot))) << (8 * slot);
        }
        shifts = all;
    }

    /** Puts 0xRRGGBB at a position of the chain. */
    public void write(byte[] chain, int position, int rgb) {
        for (int slot = 0; slot < 3; slot++) {
            chain[3 * position + slot] = (byte) (rgb >> shift(slot));
        }
    }

    /** The 0xRRGGBB at a position of the chain. */
    int read(byte[] chain, int position) {
        int rgb = 0;
        for (int slot = 0; slot < 3; slot++) {
            rgb |= Byte.toUnsignedInt(chain[3 * position + slot]) << shift(slot);
        }
        return rgb;
    }

    private int shift(int slot) {
        return shifts >> (8 * slot) & 0xFF;
    }
}
