package qboard.web;

import io.javalin.http.Context;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.server.ConnectionMetaData;
import org.jspecify.annotations.Nullable;
import qboard.text.Words;

/**
 * Who sent a request.
 *
 * @param reached the address of ours that it came in at
 * @param headers gives a header's value by name
 */
record Caller(InetAddress address, InetAddress reached, Function<String, @Nullable String> headers) {
    private static final String BEARER = "bearer ";
    private static final List<String> PROXY_HEADERS = List.of("Forwarded", "X-Forwarded-For", "X-Real-IP", "Via");

    static Caller of(Context request) {
        ConnectionMetaData connection =
                ServletContextRequest.getServletContextRequest(request.req()).getConnectionMetaData();
        return new Caller(
                ((InetSocketAddress) connection.getRemoteSocketAddress()).getAddress(),
                ((InetSocketAddress) connection.getLocalSocketAddress()).getAddress(),
                request::header);
    }

    Optional<String> header(String name) {
        return Optional.ofNullable(headers.apply(name));
    }

    Optional<String> bearer() {
        return header("Authorization")
                .filter(value -> Words.lower(value).startsWith(BEARER))
                .map(value -> value.substring(BEARER.length()).strip());
    }

    /** A proxy on this machine speaks for someone who is not. */
    boolean onThisMachine() {
        return (address.isLoopbackAddress() || address.equals(reached))
                && PROXY_HEADERS.stream().allMatch(name -> header(name).isEmpty());
    }
}
