package qboard.board;

/**
 * Something that a board reports. A {@link Device} numbers its sensors as they are wired; a {@link Board} reports
 * squares. Times are milliseconds on the host's {@link Ticker}, and never fall.
 */
public sealed interface BoardEvent {
    long atMs();

    /** A raw edge, contact bounce included. */
    record Edge(long atMs, int sensor, boolean occupied) implements BoardEvent {}

    /** All 64 sensors at once: sent when the link comes up, and whenever edges may have been missed. */
    record Snapshot(long atMs, long occupied) implements BoardEvent {}

    /** A raw edge of the button, contact bounce included. */
    record Button(long atMs, boolean down) implements BoardEvent {}

    /**
     * The board began or ceased to answer.
     *
     * @param cause why it is down, or what answered when it is up
     * @param held whether it is down because another program has the board
     */
    record Link(long atMs, boolean up, String cause, String remedy, boolean held) implements BoardEvent {
        public Link(long atMs, boolean up, String detail) {
            this(atMs, up, detail, "", false);
        }

        public static Link down(long atMs, String cause, String remedy) {
            return new Link(atMs, false, cause, remedy, false);
        }

        /** Cause and remedy, fit to show. */
        public String detail() {
            return remedy.isEmpty() ? cause : cause + "; " + remedy;
        }
    }

    /** The lights ceased or began again to work, while the sensors go on. They count as working until this is sent. */
    record Lights(long atMs, boolean working, String cause, String remedy) implements BoardEvent {}

    /**
     * What the board has, told after its link comes up and whenever more is learnt. Until then it counts as one of
     * qboard's own design.
     *
     * @param ours whether the part numbers of qboard's schematics apply to it
     */
    record Fitted(long atMs, Lamps lamps, boolean button, boolean ours) implements BoardEvent {}
}
