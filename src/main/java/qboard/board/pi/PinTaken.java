package qboard.board.pi;

import qboard.text.InputException;

/** Another qboard has one of the pins. */
final class PinTaken extends InputException {
    private static final long serialVersionUID = 1L;

    PinTaken(int gpio) {
        super("another qboard has GPIO " + gpio, "stop that one, the service with 'sudo systemctl stop qboard'");
    }
}
