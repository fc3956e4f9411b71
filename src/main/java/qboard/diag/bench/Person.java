package qboard.diag.bench;

import java.util.Optional;
import qboard.diag.Terminal;

/** Whoever is at the board. */
public interface Person {
    void hear(Request request);

    /** A line typed since the last call. It is called on every tick, and does not wait. */
    Optional<String> reply();

    static Person at(Terminal terminal) {
        return new Person() {
            @Override
            public void hear(Request request) {
                terminal.forgetEnters();
            }

            @Override
            public Optional<String> reply() {
                return terminal.typed();
            }
        };
    }
}
