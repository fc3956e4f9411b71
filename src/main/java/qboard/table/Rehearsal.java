package qboard.table;

/** @deprecated Use {@link WarmUp}. */
@Deprecated
public final class Rehearsal {
    private Rehearsal() {}

    public static void start() {
        WarmUp.start();
    }
}
