package qboard.board;

/**
 * What a board's lights can show.
 *
 * @param colour whether each light has a colour and a brightness of its own, or is just on or off
 * @param frameMs the least time from one picture to the next; 0 if it keeps up with any animation
 */
public record Lamps(Layout layout, boolean colour, int frameMs) {
    /** Those of qboard's own design. */
    public static final Lamps FULL = new Lamps(Layout.SQUARES, true, 0);

    public static final Lamps NONE = new Lamps(Layout.NONE, false, 0);

    /** Where the lights are. */
    public enum Layout {
        NONE,
        SQUARES,
        /** Nine by nine, so that each is shared by up to four squares. */
        CORNERS
    }
}
