package qboard.review;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import qboard.store.GameOutline;
import qboard.threads.Threads;

/**
 * The service's one review at a time. Nothing queues: whoever has to wait asks again, so no work is done for someone
 * who has left.
 */
final class Reviewer implements AutoCloseable {
    sealed interface Answer {}

    record Ready(JsonNode review) implements Answer {}

    record Working(int pliesDone) implements Answer {}

    /** Another game is being reviewed. */
    record Waiting() implements Answer {}

    /** Spectators have used up their {@link Allowance}. */
    record Resting() implements Answer {}

    private static final class Job {
        final GameOutline game;
        final String name;
        boolean forSpectators;
        volatile int pliesDone;
        volatile boolean cancelled;

        Job(GameOutline game, boolean forSpectators) {
            this.game = game;
            this.name = Reviews.name(game);
            this.forSpectators = forSpectators;
        }
    }

    private record Failure(String name, RuntimeException fault) {}

    private final Reviews reviews;
    private final Runnable giveWay;
    private final LongSupplier clockMs;
    private final Allowance allowance = new Allowance();

    /** Its thread begins with the first review, and ends soon after the last. */
    private final ExecutorService worker =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Threads.named("review"));

    private @Nullable Job current;
    private @Nullable Failure failure;

    /** {@code giveWay} is run many times a second, and waits a little if something else needs the processor more. */
    Reviewer(Reviews reviews, Runnable giveWay, LongSupplier clockMs) {
        this.reviews = reviews;
        this.giveWay = giveWay;
        this.clockMs = clockMs;
    }

    /** Begins the review if need be. Someone with control displaces a spectator's. Throws what ended the last try. */
    synchronized Answer ask(GameOutline game, boolean spectator) {
        Job wanted = new Job(game, spectator);
        if (current != null && current.name.equals(wanted.name)) {
            current.forSpectators &= spectator;
            return new Working(current.pliesDone);
        }
        Optional<JsonNode> kept = reviews.find(game);
        if (kept.isPresent()) {
            return new Ready(Reviews.numbered(kept.get(), game));
        }
        if (failure != null && failure.name.equals(wanted.name)) {
            RuntimeException fault = failure.fault;
            failure = null;
            throw fault;
        }
        if (spectator && !allowance.permits(clockMs.getAsLong())) {
            return new Resting();
        }
        if (current != null) {
            if (spectator || !current.forSpectators) {
                return new Waiting();
            }
            current.cancelled = true;
        }
        current = wanted;
        worker.execute(() -> work(wanted));
        return new Working(0);
    }

    private void work(Job job) {
        long beganMs = clockMs.getAsLong();
        RuntimeException fault = null;
        try {
            reviews.make(job.game, () -> pace(job), done -> job.pliesDone = done);
        } catch (CancellationException displaced) {
            // Whoever still wants it asks again.
        } catch (RuntimeException e) {
            fault = e;
        } catch (VirtualMachineError e) {
            fault = new IllegalStateException("a review ran out of room", e);
        } finally {
            ended(job, beganMs, fault);
        }
    }

    private void pace(Job job) {
        if (job.cancelled) {
            throw new CancellationException();
        }
        giveWay.run();
    }

    private synchronized void ended(Job job, long beganMs, @Nullable RuntimeException fault) {
        if (job.forSpectators) {
            allowance.charge(beganMs, clockMs.getAsLong());
        }
        if (fault != null) {
            failure = new Failure(job.name, fault);
        }
        if (job.equals(current)) {
            current = null;
        }
    }

    @Override
    public synchronized void close() {
        if (current != null) {
            current.cancelled = true;
        }
        worker.shutdown();
    }
}
