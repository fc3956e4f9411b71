package qboard.board.pi;

import qboard.text.InputException;

/** Another qboard has one of the pins. */
final class PinTaken extends InputException {
    private static final long serialVersionUID = 1L;

    PinTaken(int gpio) {
        super(
                "another qboard has GPIO " + gpio,
                "stop that one, or to test through the service, add --data /var/lib/qboard");
    }
}
