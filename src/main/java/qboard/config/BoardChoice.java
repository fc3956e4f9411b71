package qboard.config;

import java.util.Optional;
import qboard.board.serial.Line;
import qboard.driver.Driver;
import qboard.driver.TcpDriver;
import qboard.text.InputException;
import qboard.text.Words;

/**
 * Which board to use, as {@code --board} and the file spell it: {@code NAME[:PORT]}.
 *
 * @param name that of a {@link Driver}
 * @param port empty to let the driver find it
 */
public record BoardChoice(String name, Optional<String> port) {
    public static final BoardChoice VIRTUAL = new BoardChoice(Kind.VIRTUAL, Optional.empty());

    /** The drivers of the first release. Ask a {@link #driver} what its board has instead. */
    public enum Kind {
        VIRTUAL,
        PI,
        SERIAL
    }

    public BoardChoice(Kind kind, Optional<String> port) {
        this(Words.id(kind), port);
    }

    public static BoardChoice parse(String text) {
        String[] parts = text.split(":", 2);
        Driver driver = Driver.named(parts[0]);
        String name = driver.name();
        if (name.equals(TcpDriver.NAME)) {
            Line.checkTcpAddress(parts.length == 1 ? "" : parts[1].strip());
        }
        if (parts.length == 1) {
            return new BoardChoice(name, Optional.empty());
        }
        String example = driver.examplePort()
                .orElseThrow(() ->
                        new InputException("only a " + withPorts() + " board has a port", "write just '" + name + "'"));
        if (parts[1].isBlank()) {
            throw new InputException(
                    "no port follows the colon", "write '" + name + ":" + example + "', or '" + name + "' to search");
        }
        return new BoardChoice(name, Optional.of(parts[1].strip()));
    }

    private static String withPorts() {
        return Words.list(
                Driver.all().stream()
                        .filter(driver -> driver.examplePort().isPresent())
                        .map(Driver::name)
                        .toList(),
                "or");
    }

    public Driver driver() {
        return Driver.named(name);
    }

    /** Fails for a later driver. */
    public Kind kind() {
        return Words.choice(Kind.class, name);
    }

    /** What {@link #parse} reads. */
    @Override
    public String toString() {
        return name + port.map(path -> ":" + path).orElse("");
    }
}
