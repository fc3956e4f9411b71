package qboard.board;

/**
 * What a home-made board has besides its sensors.
 *
 * @param white whether each light takes a fourth byte, for white
 * @param ours whether the part numbers of qboard's schematics apply to it
 */
public record Fittings(Lamps lamps, boolean white, boolean button, boolean ours) {
    public static final Fittings DEFAULT = new Fittings(Lamps.FULL, false, true, true);

    /** At four bytes each, they fill the longest chain of three. */
    public static final int MAX_WHITE_LIGHTS = StripLayout.MAX_LENGTH * 3 / 4;

    public boolean hasLights() {
        return lamps.layout() != Lamps.Layout.NONE;
    }

    public BoardEvent.Fitted event(long atMs) {
        return new BoardEvent.Fitted(atMs, lamps, button, ours);
    }

    /**
     * A chain of three bytes a light, as the strip takes it. White stays off: its tint differs from strip to strip, and
     * so the three colours are all that the {@link CurrentBudget} has to count.
     */
    public byte[] forStrip(byte[] chain) {
        if (!white) {
            return chain;
        }
        int lights = Math.min(chain.length / 3, MAX_WHITE_LIGHTS);
        byte[] wide = new byte[4 * lights];
        for (int light = 0; light < lights; light++) {
            System.arraycopy(chain, 3 * light, wide, 4 * light, 3);
        }
        return wide;
    }
}
