package qboard.demo;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.referee.Input;
import qboard.referee.RunningMode;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.text.InputException;

/** The clock and the view of a mode that passes from {@link Screen} to screen. Time stands still during a toss. */
abstract class ScreenMode implements RunningMode {
    /** Only this class sets it. */
    long nowMs;

    private @Nullable View view;

    ScreenMode(long nowMs) {
        this.nowMs = nowMs;
    }

    /** A refusal is an {@link InputException}. */
    abstract void hear(Input input);

    /** Does whatever is due. */
    abstract void update();

    abstract View look();

    @Override
    public final Optional<InputException> take(long atMs, Input input) {
        advanceTo(atMs);
        Optional<InputException> refusal = guarded(() -> hear(input));
        refresh();
        return refusal;
    }

    static Optional<InputException> guarded(Runnable action) {
        try {
            action.run();
            return Optional.empty();
        } catch (InputException e) {
            return Optional.of(e);
        }
    }

    @Override
    public final void advanceTo(long targetMs) {
        for (long due = nextDeadlineMs(); due <= targetMs && !tossing(); due = nextDeadlineMs()) {
            nowMs = Math.max(nowMs, due);
            refresh();
        }
        if (!tossing()) {
            nowMs = Math.max(nowMs, targetMs);
        }
    }

    private void refresh() {
        view = null;
        update();
    }

    private boolean tossing() {
        return view().wish() instanceof Wish.Toss;
    }

    @Override
    public final View view() {
        if (view == null) {
            view = look();
        }
        return view;
    }
}
