package qboard.board.serial;

import java.util.function.Consumer;

/**
 * One rule of the protocol, under the name that firmware-protocol/README.md gives it.
 *
 * @param demand what a board must do, as a sentence
 * @param trial throws a {@link Probe.Breach} if the board does not, or {@link Untried}
 */
record Rule(String name, String demand, Consumer<Probe> trial) {
    /** The board gave no occasion to tell. */
    static final class Untried extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Untried(String why) {
            super(why);
        }
    }
}
