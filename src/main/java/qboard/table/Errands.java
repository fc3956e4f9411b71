package qboard.table;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.coin.Coin;
import qboard.coin.CoinFailure;
import qboard.coin.SystemCoin;
import qboard.game.Clocks;
import qboard.opponent.Opponent;
import qboard.referee.Input;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.threads.Threads;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** Fetches what the referee wishes for, off the loop: a toss or the computer's move. */
final class Errands implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Errands.class);
    private static final long THINKING_MS = 2_000;

    /** On the clock, the computer spends at most this part of what it has left. */
    private static final int CLOCK_SHARE = 40;

    private final Coin coin;
    private final Coin systemCoin = new SystemCoin();
    private final Opponent opponent;
    private final ExecutorService tosser = Executors.newSingleThreadExecutor(Threads.named("coin"));
    private final ExecutorService thinker = Executors.newSingleThreadExecutor(Threads.named("opponent"));
    private final Executor loop;
    private final Consumer<Input> answer;
    private Wish running = Wish.NOTHING;
    private AtomicBoolean cancelled = new AtomicBoolean();

    /** Answers are given on the {@code loop}, and only while they are still wanted. */
    Errands(Coin coin, Opponent opponent, Executor loop, Consumer<Input> answer) {
        this.coin = coin;
        this.opponent = opponent;
        this.loop = loop;
        this.answer = answer;
    }

    void follow(View view, long nowMs) {
        Wish wish = view.wish();
        if (wish.equals(running)) {
            return;
        }
        cancelled.set(true);
        AtomicBoolean stale = new AtomicBoolean();
        cancelled = stale;
        running = wish;
        if (wish instanceof Wish.Toss toss) {
            tosser.execute(() -> deliver(toss(toss.fromSystem() ? systemCoin : coin), stale));
        } else if (wish instanceof Wish.Choice choice) {
            Clocks clocks = view.record().clocks();
            long limitMs = clocks == null
                    ? THINKING_MS
                    : Math.min(THINKING_MS, clocks.leftMs(choice.game().state().toMove(), nowMs) / CLOCK_SHARE);
            thinker.execute(() -> deliver(choose(choice, limitMs, stale), stale));
        }
    }

    /** A failure stops nothing: the first toss tests again, and tells the players. */
    void testCoin() {
        tosser.execute(() -> {
            try {
                coin.startUp();
            } catch (CoinFailure | RuntimeException e) {
                if (!tosser.isShutdown()) {
                    LOG.warn("The coin failed its start-up test: {}", e.getMessage());
                }
            }
        });
    }

    private void deliver(Input input, AtomicBoolean stale) {
        loop.execute(() -> {
            if (!stale.get()) {
                running = Wish.NOTHING;
                answer.accept(input);
            }
        });
    }

    /** Every input waits for this answer, so there must be one whatever the coin does. */
    private static Input toss(Coin coin) {
        try {
            return new Input.Tossed(coin.toss(), coin.source());
        } catch (CoinFailure | RuntimeException e) {
            LOG.warn("The coin failed: {}", e.getMessage());
            return new Input.CoinFailed(String.valueOf(e.getMessage()));
        }
    }

    /** The game waits for this answer, so a search that fails gives way to the simplest, and that to any legal move. */
    private Input choose(Wish.Choice wish, long limitMs, AtomicBoolean stale) {
        for (int level : new int[] {wish.level(), 1}) {
            try {
                return new Input.Choice(search(wish, level, limitMs, stale).toString());
            } catch (RuntimeException | VirtualMachineError e) {
                LOG.error("The search failed at level {}; please send the output of 'qboard diag bundle'", level, e);
            }
        }
        GameState state = wish.game().state();
        Move owed = wish.owed();
        Ply any = owed == null
                ? new Ply.Played(state.legalMoves().get(0))
                : new Ply.Teleported(owed, Squares.first(state.teleports(owed.from())));
        return new Input.Choice(any.toString());
    }

    private Ply search(Wish.Choice wish, int level, long limitMs, AtomicBoolean stale) {
        Move owed = wish.owed();
        return owed == null
                ? new Ply.Played(opponent.choose(wish.game(), level, limitMs, stale::get))
                : new Ply.Teleported(owed, opponent.chooseTeleport(wish.game(), owed, level, limitMs, stale::get));
    }

    @Override
    public void close() {
        cancelled.set(true);
        tosser.shutdownNow();
        thinker.shutdownNow();
    }
}
