package qboard.board;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import qboard.text.InputException;
import qboard.text.Words;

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

    private static final Pattern ID = Pattern.compile("none|(squares|corners)-(rgb|mono)(?:-([0-9]{1,5}))?");

    /** Where the lights are. */
    public enum Layout {
        NONE,
        SQUARES,
        /** Nine by nine, so that each is shared by up to four squares. */
        CORNERS
    }

    /** Reads what {@link #id} writes. */
    public static Lamps parse(String text) {
        Matcher parts = ID.matcher(Words.lower(text));
        if (!parts.matches()) {
            throw InputException.of("value.lamps", Words.quoted(text));
        }
        return parts.group(1) == null
                ? NONE
                : new Lamps(
                        Words.choice(Layout.class, parts.group(1)),
                        parts.group(2).equals("rgb"),
                        parts.group(3) == null ? 0 : Integer.parseInt(parts.group(3)));
    }

    /** One word, as in {@code corners-mono-750}. */
    public String id() {
        return layout == Layout.NONE
                ? Words.id(layout)
                : Words.id(layout) + (colour ? "-rgb" : "-mono") + (frameMs == 0 ? "" : "-" + frameMs);
    }

    /** Whether there are lights, but no colour for each square, so that they show one thing at a time. */
    public boolean few() {
        return layout == Layout.CORNERS || (layout == Layout.SQUARES && !colour);
    }
}
