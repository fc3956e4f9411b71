package qboard.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.config.RoutesConfig;
import java.util.List;
import java.util.Optional;
import qboard.chess.Side;
import qboard.table.Scene;

/** What a feature adds to the server. A page needs no route: the resource qboard/web/NAME.html is served as /NAME. */
public interface Extension {
    Extension NONE = new Extension() {};

    /** Adds keys to the live state. It is called off the loop, by any thread. */
    default void describe(Scene scene, ObjectNode state) {}

    /** Whatever is not a GET or a HEAD is held to the access rule before it gets here. */
    default void route(RoutesConfig routes) {}

    /**
     * Called once the server listens, and again whenever its address for other devices changes. There is none on
     * loopback, or while the machine is on no network.
     */
    default void serving(Optional<String> networkUrl) {}

    /** Whether this bearer token gives control, as the operator's does. It is called by any thread, and must be quick. */
    default boolean knows(String bearerToken) {
        return false;
    }

    /** The side that this bearer token may play, if it is a guest's. It is called by any thread, and must be quick. */
    default Optional<Side> guest(String bearerToken) {
        return Optional.empty();
    }

    static Extension all(List<Extension> each) {
        return new Extension() {
            @Override
            public void describe(Scene scene, ObjectNode state) {
                each.forEach(one -> one.describe(scene, state));
            }

            @Override
            public void route(RoutesConfig routes) {
                each.forEach(one -> one.route(routes));
            }

            @Override
            public void serving(Optional<String> networkUrl) {
                each.forEach(one -> one.serving(networkUrl));
            }

            @Override
            public boolean knows(String bearerToken) {
                return each.stream().anyMatch(one -> one.knows(bearerToken));
            }

            @Override
            public Optional<Side> guest(String bearerToken) {
                return each.stream()
                        .flatMap(one -> one.guest(bearerToken).stream())
                        .findFirst();
            }
        };
    }
}
