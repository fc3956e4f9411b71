package qboard.trace;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.game.Toss;
import qboard.referee.Host;
import qboard.referee.Input;
import qboard.referee.Mode;
import qboard.referee.Modes;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.registry.Registry;

/** Runs a trace through the referee on a virtual clock. */
public final class Replay {
    private static final int QUIET_MS = 2_000;

    /** Sees every view of a replay, at the moment that it came about. */
    @FunctionalInterface
    public interface Watcher {
        void saw(long atMs, View view);
    }

    /** Where a trace ends, and the tosses that were freshly drawn on the way. */
    public record Outcome(View view, long atMs, List<Toss> tosses) {}

    private final Host host;
    private final Iterator<Input> coins;
    private final Watcher watcher;
    private final List<Toss> tosses = new ArrayList<>();
    private View.@Nullable Flip lastFlip;

    private Replay(Trace trace, Watcher watcher) {
        List<Mode> modes = Registry.load(Mode.class);
        modes.forEach(mode -> trace.linesOf(mode.name()).forEach(mode::restore));
        this.host = new Modes(trace.start(), trace.settings(), modes);
        this.coins = trace.coins().iterator();
        this.watcher = watcher;
    }

    public static Outcome run(Trace trace) {
        return run(trace, (atMs, view) -> {});
    }

    public static Outcome run(Trace trace, Watcher watcher) {
        Replay replay = new Replay(trace, watcher);
        long lastMs = 0;
        // A recording begins with the board's own word on where the pieces are. A written trace need not.
        if (trace.events().stream()
                        .map(Trace.Event::input)
                        .filter(Replay::sensed)
                        .findFirst()
                        .orElse(null)
                instanceof Input.Snapshot) {
            replay.look(0);
        } else {
            replay.give(
                    0,
                    new Input.Snapshot(trace.settings()
                            .oriented(trace.start().game().state().occupied())));
        }
        for (Trace.Event event : trace.events()) {
            lastMs = event.atMs();
            replay.passTime(lastMs);
            Input input = event.input();
            if (input != null) {
                replay.give(lastMs, input);
            }
        }
        replay.passTime(lastMs + QUIET_MS);
        return new Outcome(replay.host.view(), lastMs + QUIET_MS, List.copyOf(replay.tosses));
    }

    private static boolean sensed(@Nullable Input input) {
        return input instanceof Input.Snapshot || input instanceof Input.Edge;
    }

    private void passTime(long untilMs) {
        for (long due = host.nextDeadlineMs(); due <= untilMs; due = host.nextDeadlineMs()) {
            host.advanceTo(due);
            look(due);
        }
    }

    private void give(long atMs, Input input) {
        if (input instanceof Input.Command command) {
            Optional<Input.Button> push = command.push(host.view().settings().timers());
            if (push.isPresent()) {
                give(atMs, push.get());
                give(atMs, new Input.Button(false));
                return;
            }
        }
        host.accept(atMs, input);
        look(atMs);
    }

    private void look(long atMs) {
        View view = host.view();
        watcher.saw(atMs, view);
        View.Flip flip = view.flip();
        if (flip != null && flip.fresh() && !flip.equals(lastFlip)) {
            tosses.add(flip.toss());
        }
        lastFlip = flip;
        if (view.wish() instanceof Wish.Toss) {
            give(atMs, coins.hasNext() ? coins.next() : new Input.CoinFailed("the trace has no coins left"));
        }
    }
}
