package qboard.web;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.channels.NetworkChannel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jetty.io.EndPoint;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Limits the connections and the memory that they hold. Jetty's own limit stops accepting, which locks the operator out
 * with the rest. Here a newcomer always gets in, and the oldest of the largest group goes, so a flood displaces itself.
 */
final class Connections {
    static final int MAX = 800;
    static final int MAX_IN_A_GROUP = 64;
    /** A proxy there speaks for many. */
    static final int MAX_IN_A_LOOPBACK_GROUP = 320;

    private static final Logger LOG = LoggerFactory.getLogger(Connections.class);
    /** So many of an operator's connections outlast anyone else's. */
    private static final int KEPT_FOR_AN_OPERATOR = 16;

    /** Whose request or WebSocket a connection carries. It is idle until the last header has come. */
    enum Use {
        IDLE(0),
        VISITOR(8 << 20),
        OPERATOR(48 << 20);

        /** For the unfinished bodies and unread answers of all such connections. */
        final long maxBytes;

        Use(long maxBytes) {
            this.maxBytes = maxBytes;
        }
    }

    private record Group(InetAddress address, Use use) {}

    private record Seat(EndPoint connection, Group group, long bytes) {}

    /** Those that have been longest in their use come first. */
    private final Map<EndPoint, Seat> seats = new LinkedHashMap<>();

    private final Map<Group, Integer> sizes = new HashMap<>();

    void opened(EndPoint connection) {
        if (connection.getRemoteSocketAddress() instanceof InetSocketAddress peer) {
            seat(connection, new Group(peer.getAddress(), Use.IDLE)).forEach(Connections::hangUp);
        }
    }

    void use(EndPoint connection, Use use) {
        reseat(connection, use).forEach(Connections::hangUp);
    }

    /** Notes how many bytes wait for the other end. Past the limit, those who have kept theirs longest are dropped. */
    void holds(EndPoint connection, long bytes) {
        weigh(connection, bytes).forEach(Connections::hangUp);
    }

    synchronized void closed(EndPoint connection) {
        Seat seat = seats.remove(connection);
        if (seat != null) {
            sizes.computeIfPresent(seat.group, (group, size) -> size == 1 ? null : size - 1);
        }
    }

    private synchronized List<Seat> reseat(EndPoint connection, Use use) {
        Seat seat = seats.get(connection);
        closed(connection);
        return seat == null ? List.of() : seat(connection, new Group(seat.group.address, use));
    }

    /** These return whom they have put out, to be hung up on outside the lock. */
    private synchronized List<Seat> seat(EndPoint connection, Group group) {
        seats.put(connection, new Seat(connection, group, 0));
        int limit = group.address.isLoopbackAddress() ? MAX_IN_A_LOOPBACK_GROUP : MAX_IN_A_GROUP;
        boolean groupIsFull = sizes.merge(group, 1, Integer::sum) > limit;
        if (!groupIsFull && seats.size() <= MAX) {
            return List.of();
        }
        // Of equals, max gives the first.
        Seat leaving = seats.values().stream()
                .filter(seat -> !groupIsFull || seat.group.equals(group))
                .max(Comparator.comparingInt(seat -> excess(seat.group)))
                .orElseThrow();
        closed(leaving.connection);
        return List.of(leaving);
    }

    private int excess(Group group) {
        return sizes.getOrDefault(group, 0) - (group.use == Use.OPERATOR ? KEPT_FOR_AN_OPERATOR : 0);
    }

    private synchronized List<Seat> weigh(EndPoint connection, long bytes) {
        Seat own = seats.computeIfPresent(connection, (key, seat) -> new Seat(connection, seat.group, bytes));
        if (own == null) {
            return List.of();
        }
        List<Seat> holders = seats.values().stream()
                .filter(seat -> seat.bytes > 0 && seat.group.use == own.group.use)
                .toList();
        long over = holders.stream().mapToLong(Seat::bytes).sum() - own.group.use.maxBytes;
        List<Seat> leaving = new ArrayList<>();
        for (Seat seat : holders) {
            if (over > 0 && !seat.equals(own)) {
                over -= seat.bytes;
                closed(seat.connection);
                leaving.add(seat);
            }
        }
        return leaving;
    }

    /** With a reset, or the kernel would keep what is unread for minutes. */
    private static void hangUp(Seat seat) {
        try {
            if (seat.connection.getTransport() instanceof NetworkChannel socket) {
                socket.setOption(StandardSocketOptions.SO_LINGER, 0);
            }
        } catch (IOException e) {
            LOG.debug("It had closed already", e);
        }
        seat.connection.close();
    }
}
