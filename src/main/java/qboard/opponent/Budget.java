package qboard.opponent;

import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** The time, or the number of nodes, that one decision may take. */
final class Budget {
    /** Unwinds a search from any depth. */
    static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1;

        private Spent() {
            super(null, null, false, false);
        }
    }

    private static final int NODES_BETWEEN_LOOKS = 32;

    private final long startNanos = System.nanoTime();
    private final long limitNanos;
    private final BooleanSupplier cancelled;
    private long nodes;
    private long maxNodes = Long.MAX_VALUE;

    Budget(long limitMs, BooleanSupplier cancelled) {
        this.limitNanos = TimeUnit.MILLISECONDS.toNanos(limitMs);
        this.cancelled = cancelled;
    }

    /** Counted from the beginning of the decision. Unlike a time, it gives the same answer on every machine. */
    void limitNodes(long most) {
        maxNodes = most;
    }

    /** Throws {@link Spent} when the search must stop. */
    void countNode() {
        if (++nodes % NODES_BETWEEN_LOOKS == 0
                && (nodes >= maxNodes || System.nanoTime() - startNanos >= limitNanos || cancelled.getAsBoolean())) {
            throw new Spent();
        }
    }
}
