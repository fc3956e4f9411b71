package qboard.web;

import java.net.InetSocketAddress;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.server.ConnectionMetaData;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import qboard.threads.Threads;
import qboard.web.Connections.Use;

/**
 * Stands before the routes, so that the operator is always served. No thread waits for a client, and the server's own
 * threads work only for operators: visitors queue for two of their own.
 */
final class Reception extends Handler.Wrapper {
    /** No route can take more. */
    static final int MAX_BODY_BYTES = 32 << 20;

    static final int MAX_VISITOR_BODY_BYTES = 4 << 10;

    private static final int VISITOR_THREADS = 2;

    private final Connections connections;
    private final Predicate<Caller> isOperator;
    private final ThreadPoolExecutor visitors = new ThreadPoolExecutor(
            VISITOR_THREADS,
            VISITOR_THREADS,
            1,
            TimeUnit.MINUTES,
            new ArrayBlockingQueue<>(Connections.MAX),
            Threads.named("web-visitors"));

    Reception(Connections connections, Predicate<Caller> isOperator) {
        this.connections = connections;
        this.isOperator = isOperator;
        visitors.allowCoreThreadTimeOut(true);
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        EndPoint connection = connection(request);
        boolean operator = isOperator.test(caller(request));
        connections.use(connection, operator ? Use.OPERATOR : Use.VISITOR);

        LongConsumer holding = bytes -> connections.holds(connection, bytes);
        CollectedRequest collected =
                new CollectedRequest(request, operator ? MAX_BODY_BYTES : MAX_VISITOR_BODY_BYTES, holding);
        QueuedResponse queued = new QueuedResponse(collected, response, holding);
        Callback sent = Callback.from(
                () -> {
                    if (response.getStatus() != HttpStatus.SWITCHING_PROTOCOLS_101) {
                        connections.use(connection, Use.IDLE);
                    }
                },
                callback);
        Callback answered = Callback.from(() -> queued.whenSent(sent), sent::failed);
        Executor worker = operator ? Runnable::run : visitors;
        collected.collect(() -> {
            try {
                worker.execute(() -> route(collected, queued, answered));
            } catch (RejectedExecutionException e) {
                Response.writeError(request, response, sent, HttpStatus.SERVICE_UNAVAILABLE_503);
            }
        });
        return true;
    }

    private void route(Request request, Response response, Callback callback) {
        try {
            if (!connection(request).isOpen()) {
                callback.failed(new EofException("closed while it waited"));
            } else if (!super.handle(request, response, callback)) {
                Response.writeError(request, response, callback, HttpStatus.NOT_FOUND_404);
            }
        } catch (Exception e) {
            callback.failed(e);
        }
    }

    private static EndPoint connection(Request request) {
        return request.getConnectionMetaData().getConnection().getEndPoint();
    }

    private static Caller caller(Request request) {
        ConnectionMetaData connection = request.getConnectionMetaData();
        return new Caller(
                ((InetSocketAddress) connection.getRemoteSocketAddress()).getAddress(),
                ((InetSocketAddress) connection.getLocalSocketAddress()).getAddress(),
                request.getHeaders()::get);
    }

    @Override
    protected void doStop() throws Exception {
        visitors.shutdownNow();
        super.doStop();
    }
}
