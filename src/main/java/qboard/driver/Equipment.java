package qboard.driver;

import qboard.board.virtual.Scan;

/**
 * What a board has, which decides what can be asked of it.
 *
 * @param bought whether it is a maker's finished product, with no parts to list and no wiring to calibrate
 * @param lightsKnownMs how long after the link is up it has shown which lights it has
 */
public record Equipment(
        Attachment attachment,
        Scan scan,
        Lights lights,
        boolean button,
        Noise noise,
        boolean bought,
        int lightsKnownMs) {
    public Equipment(Attachment attachment, Scan scan, Lights lights, boolean button, Noise noise) {
        this(attachment, scan, lights, button, noise, false, 0);
    }

    /** How it reaches the computer. */
    public enum Attachment {
        /** It is a {@link qboard.board.virtual.VirtualDevice}. */
        SIMULATED,
        PI_PINS,
        SERIAL_PORT,
        OTHER
    }

    /** What its lights can show. */
    public enum Lights {
        NONE,
        ONE_COLOUR,
        RGB
    }

    /** Where its own random bits are made. */
    public enum Noise {
        NONE,
        ON_HOST,
        /** So there are none while the link is down. */
        ON_BOARD
    }

    public boolean isSimulated() {
        return attachment == Attachment.SIMULATED;
    }
}
