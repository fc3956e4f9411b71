package qboard.web;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.LongConsumer;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;

/**
 * A request whose body is gathered with no thread waiting for it, so that a route can read it at once. Jetty's
 * EagerContentHandler keeps an object for each piece, however small, and lets the route wait for what exceeds its limit.
 */
final class CollectedRequest extends Request.Wrapper {
    private static final int BLOCK_BYTES = 1 << 16;

    private final int maxBytes;
    private final LongConsumer holding;
    private final Queue<Content.Chunk> blocks = new ArrayDeque<>();
    private final ByteArrayOutputStream block = new ByteArrayOutputStream();
    private long size;
    private Content.Chunk end = Content.Chunk.EOF;

    /** {@code holding} is told the size so far, whenever the sender keeps us waiting. */
    CollectedRequest(Request request, int maxBytes, LongConsumer holding) {
        super(request);
        this.maxBytes = maxBytes;
        this.holding = holding;
    }

    /** Runs {@code then} once the body has ended, broken off or passed the limit. A route meets the last two as it reads. */
    void collect(Runnable then) {
        for (Content.Chunk chunk = super.read(); chunk != null; chunk = super.read()) {
            boolean last = chunk.isLast();
            Throwable failure = chunk.getFailure();
            size += chunk.remaining();
            block.writeBytes(BufferUtil.toArray(chunk.getByteBuffer()));
            chunk.release();
            if (failure != null || size > maxBytes) {
                end = Content.Chunk.from(new IOException("the body is not whole", failure));
                last = true;
            }
            if (block.size() >= (last ? 1 : BLOCK_BYTES)) {
                blocks.add(Content.Chunk.from(ByteBuffer.wrap(block.toByteArray()), false));
                block.reset();
            }
            if (last) {
                then.run();
                return;
            }
        }
        holding.accept(size);
        super.demand(() -> collect(then));
    }

    @Override
    public Content.Chunk read() {
        return blocks.isEmpty() ? end : blocks.remove();
    }

    @Override
    public void demand(Runnable reader) {
        getContext().execute(reader);
    }
}
