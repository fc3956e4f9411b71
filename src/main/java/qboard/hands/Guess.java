package qboard.hands;

/**
 * A line, and the {@link Cost} that it has run up.
 *
 * @param redeemable what it has paid for visits while its mover holds a piece, which the next ply may explain
 * @param waived what it was let off, to keep a take-back open; no ply is paid that back for explaining the edges
 */
record Guess(Line line, int cost, int redeemable, int waived) {
    Guess(Line line, int cost) {
        this(line, cost, 0, 0);
    }

    Guess plus(int more) {
        return new Guess(line, cost + more, redeemable, waived);
    }

    Guess paying(int noise, int stillRedeemable) {
        return new Guess(line, cost + noise, stillRedeemable, waived);
    }

    Guess atMost(int most) {
        int off = cost - most;
        return off <= 0 ? this : new Guess(line, most, Math.max(0, redeemable - off), waived + off);
    }

    /** Plays on with a ply, whose cost is negative where it explains more than it assumes. */
    Guess then(Guess ply) {
        return new Guess(ply.line, cost + (ply.cost >= 0 ? ply.cost : Math.min(0, ply.cost + waived)));
    }
}
