package qboard.diag.bench;

/** What the sensors said over a short time: those that were closed at some moment, and those closed throughout. */
public record Reading(long ever, long always) {
    public static Reading steady(long closed) {
        return new Reading(closed, closed);
    }

    public Reading and(long closed) {
        return new Reading(ever | closed, always & closed);
    }

    public long flickering() {
        return ever ^ always;
    }

    public long changedFrom(Reading other) {
        return (ever ^ other.ever) | (always ^ other.always);
    }

    /** How unlike they are. A flicker is halfway between open and closed. */
    public int distance(Reading other) {
        return Long.bitCount(ever ^ other.ever) + Long.bitCount(always ^ other.always);
    }
}
