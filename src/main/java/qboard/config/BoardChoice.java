package qboard.config;

import java.util.Optional;
import qboard.text.InputException;
import qboard.text.Words;

/**
 * Which board to use, as {@code --board} and the file spell it: {@code virtual}, {@code pi} or {@code serial[:PORT]}.
 *
 * @param port a serial board's port; empty to find it by handshake
 */
public record BoardChoice(Kind kind, Optional<String> port) {
    public static final BoardChoice VIRTUAL = new BoardChoice(Kind.VIRTUAL, Optional.empty());

    /** The adapter that drives the board. */
    public enum Kind {
        VIRTUAL,
        PI,
        SERIAL
    }

    public static BoardChoice parse(String text) {
        String[] parts = text.split(":", 2);
        Kind kind = Words.choice(Kind.class, parts[0]);
        if (parts.length == 1) {
            return new BoardChoice(kind, Optional.empty());
        }
        if (kind != Kind.SERIAL) {
            throw new InputException("only a serial board has a port", "write just '" + Words.id(kind) + "'");
        }
        if (parts[1].isBlank()) {
            throw new InputException("no port follows the colon", "write 'serial:/dev/ttyUSB0', or 'serial' to search");
        }
        return new BoardChoice(kind, Optional.of(parts[1].strip()));
    }

    /** What {@link #parse} reads. */
    @Override
    public String toString() {
        return Words.id(kind) + port.map(name -> ":" + name).orElse("");
    }
}
