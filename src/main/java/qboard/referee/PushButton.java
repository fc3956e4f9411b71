package qboard.referee;

import qboard.hands.Debouncer;
import qboard.hands.Timers;

/** Turns the button's raw edges into presses and holds. */
public final class PushButton {
    /** What the button has just done. */
    public enum Act {
        NOTHING,
        PRESS,
        /** It has been down long enough for a hold, and is still down. */
        HOLD
    }

    private final Timers timers;
    private final Debouncer contact;
    private boolean down;
    private int agoMs;
    private long holdAtMs = Long.MAX_VALUE;
    private long pressBeganMs;
    private long deafUntilMs;
    private boolean spent;

    public PushButton(Timers timers) {
        this.timers = timers;
        this.contact = new Debouncer(timers.bounceMs(), 0);
    }

    public void set(boolean down) {
        set(new Input.Button(down));
    }

    public void set(Input.Button edge) {
        contact.set(0, edge.down());
        agoMs = edge.agoMs();
    }

    /** Forgets a press under way, whose release may never be heard. */
    public void reset() {
        contact.reset(0);
        down = false;
        holdAtMs = Long.MAX_VALUE;
    }

    /** A hold that was acted on is no press when it is released. */
    public void spend() {
        spent = true;
    }

    public boolean down() {
        return down;
    }

    long pressBeganMs() {
        return pressBeganMs;
    }

    public Act poll(long nowMs) {
        if (contact.changes(nowMs) == 0) {
            boolean due = nowMs >= holdAtMs;
            holdAtMs = due ? Long.MAX_VALUE : holdAtMs;
            return due ? Act.HOLD : Act.NOTHING;
        }
        down = contact.closed(0);
        if (down) {
            pressBeganMs = nowMs - agoMs;
            holdAtMs = Math.max(nowMs, pressBeganMs + timers.holdMs());
            spent = false;
            return Act.NOTHING;
        }
        holdAtMs = Long.MAX_VALUE;
        if (spent || nowMs < deafUntilMs) {
            return Act.NOTHING;
        }
        deafUntilMs = nowMs + timers.doublePressMs();
        return Act.PRESS;
    }

    public long nextDeadlineMs() {
        return Math.min(contact.nextDeadlineMs(), holdAtMs);
    }
}
