package qboard.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.coin.Coin;
import qboard.coin.CoinFailure;
import qboard.coin.SystemCoin;
import qboard.game.Clocks;
import qboard.game.Computer;
import qboard.game.Game;
import qboard.game.MoveSource;
import qboard.game.Seat;
import qboard.referee.Input;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.text.Message;
import qboard.text.Words;
import qboard.threads.Threads;
import qboard.variant.Ply;

/** Fetches what a view wishes for, off the loop: a toss, a seat's move or a hint. Its methods belong to the loop. */
final class WishRunner implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WishRunner.class);

    private static final long THINKING_MS = 2_000;
    private static final long HINT_MS = 1_000;

    /** On the clock, a seat spends at most this part of what it has left. */
    private static final int CLOCK_SHARE = 40;

    /** Each source has its own thread, from its first turn on, so that one that hangs holds up no other. */
    private record Player(MoveSource source, ExecutorService thread) {}

    private final Coin coin;
    private final Coin systemCoin = new SystemCoin();
    private final Map<String, Player> players = new HashMap<>();
    private final ExecutorService tosser = Executors.newSingleThreadExecutor(Threads.named("coin"));
    private final Executor loop;
    private final BiConsumer<Wish, Input> answer;

    private Wish running = Wish.NOTHING;
    private long asked;
    private @Nullable Future<?> thinking;
    private long giveUpMs = Long.MAX_VALUE;

    /** Answers are given on the {@code loop}, and only while they are still wanted. */
    WishRunner(Coin coin, List<MoveSource> sources, Executor loop, BiConsumer<Wish, Input> answer) {
        this.coin = coin;
        this.loop = loop;
        this.answer = answer;
        sources.forEach(source -> players.put(
                source.name(), new Player(source, Executors.newSingleThreadExecutor(Threads.named("opponent")))));
    }

    void follow(View view, long nowMs) {
        Wish wish = view.wish();
        if (wish.equals(running)) {
            if (nowMs >= giveUpMs) {
                deliver(new Input.ChoiceFailed(Message.of("opponent.late")), abandon());
            }
            return;
        }
        long ticket = abandon();
        running = wish;
        if (wish instanceof Wish.Toss toss) {
            tosser.execute(() -> deliver(toss(toss.fromSystem() ? systemCoin : coin), ticket));
        } else if (wish instanceof Wish.Choice choice && !choice.seat().isRemote()) {
            long limitMs = limitMs(THINKING_MS, view, choice.game(), nowMs);
            MoveSource.Turn turn = new MoveSource.Turn(choice.game(), choice.owed(), choice.level(), limitMs);
            Player player = players.get(choice.seat().source());
            if (player == null) {
                deliver(
                        new Input.ChoiceFailed(Message.of(
                                "opponent.missing", Words.quoted(choice.seat().source()))),
                        ticket);
                return;
            }
            player.source.graceMs().ifPresent(graceMs -> giveUpMs = nowMs + limitMs + graceMs);
            thinking = player.thread.submit(() -> deliver(choose(player.source, turn), ticket));
        } else if (wish instanceof Wish.Hint hint) {
            MoveSource.Turn turn = new MoveSource.Turn(
                    hint.game(), hint.owed(), Computer.LEVELS, limitMs(HINT_MS, view, hint.game(), nowMs));
            Player player = players.get(Seat.COMPUTER);
            if (player == null) {
                deliver(new Input.Hinted(""), ticket);
                return;
            }
            thinking = player.thread.submit(() -> deliver(
                    new Input.Hinted(choose(player.source, turn) instanceof Input.Choice good ? good.ply() : ""),
                    ticket));
        }
    }

    private static long limitMs(long mostMs, View view, Game game, long nowMs) {
        Clocks clocks = view.record().clocks();
        return clocks == null
                ? mostMs
                : Math.min(mostMs, clocks.leftMs(game.state().toMove(), nowMs) / CLOCK_SHARE);
    }

    long nextDeadlineMs() {
        return giveUpMs;
    }

    /** Gives the ticket of the only answer that will now be taken. */
    private long abandon() {
        if (thinking != null) {
            thinking.cancel(true);
        }
        giveUpMs = Long.MAX_VALUE;
        return ++asked;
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

    private void deliver(Input input, long ticket) {
        loop.execute(() -> {
            if (ticket == asked) {
                Wish wished = running;
                running = Wish.NOTHING;
                giveUpMs = Long.MAX_VALUE;
                answer.accept(wished, input);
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

    /** The referee would drop a ply that does not fit, and ask again for ever. */
    private static Input choose(MoveSource source, MoveSource.Turn turn) {
        try {
            Ply ply = source.choose(turn);
            return turn.allows(ply)
                    ? new Input.Choice(ply.toString())
                    : new Input.ChoiceFailed(Message.of("opponent.illegal", ply.toString()));
        } catch (MoveSource.Failure e) {
            return new Input.ChoiceFailed(e.reason());
        } catch (InterruptedException e) {
            return new Input.ChoiceFailed(Message.of("opponent.stopped"));
        } catch (RuntimeException | Error e) {
            LOG.error("A fault in {}; please send the output of 'qboard diag bundle'", source.name(), e);
            return new Input.ChoiceFailed(e.getClass().getSimpleName());
        }
    }

    @Override
    public void close() {
        tosser.shutdownNow();
        for (Player player : players.values()) {
            player.thread.shutdownNow();
            player.source.close();
        }
    }
}
