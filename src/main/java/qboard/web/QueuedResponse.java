package qboard.web;

import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Takes what a route writes at once, and sends it as fast as the client reads. Javalin writes by blocking, and with
 * Jetty's BufferedResponseHandler the last write would still block.
 */
final class QueuedResponse extends Response.Wrapper {
    private final LongConsumer holding;
    private final AtomicLong unsent = new AtomicLong();
    private volatile CompletableFuture<Void> sent = CompletableFuture.completedFuture(null);

    /** {@code holding} is told how much is unsent, whenever the client falls behind. */
    QueuedResponse(Request request, Response response, LongConsumer holding) {
        super(request, response);
        this.holding = holding;
    }

    @Override
    public void write(boolean last, @Nullable ByteBuffer bytes, Callback taken) {
        ByteBuffer copy = ByteBuffer.allocate(BufferUtil.length(bytes));
        if (bytes != null) {
            copy.put(bytes).flip();
        }
        unsent.addAndGet(copy.capacity());
        sent = sent.thenCompose(before -> Callback.Completable.with(done -> super.write(last, copy, done)))
                .thenRun(() -> unsent.addAndGet(-copy.capacity()));
        if (sent.isDone()) {
            whenSent(taken);
        } else {
            holding.accept(unsent.get());
            taken.succeeded();
        }
    }

    /** Tells the callback once all that was written has gone, or cannot. */
    @SuppressWarnings("FutureReturnValueIgnored") // The callback has the outcome.
    void whenSent(Callback callback) {
        sent.whenComplete((nothing, failure) -> {
            if (failure == null) {
                callback.succeeded();
            } else {
                callback.failed(failure.getCause());
            }
        });
    }
}
