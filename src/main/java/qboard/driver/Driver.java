package qboard.driver;

import java.util.List;
import java.util.Optional;
import qboard.board.Device;
import qboard.board.KeptFile;
import qboard.board.Ticker;
import qboard.board.Wiring;
import qboard.registry.Registry;
import qboard.text.Words;

/** One sort of board. A public class that implements this is registered by a line in its META-INF/services file. */
public interface Driver {
    static List<Driver> all() {
        return Registry.load(Driver.class);
    }

    static Driver named(String name) {
        List<Driver> all = all();
        List<String> names = all.stream().map(Driver::name).toList();
        return all.get(names.indexOf(Words.choice(names, name)));
    }

    /** As {@code --board} and the configuration spell it, in lower case. */
    String name();

    /** What may follow the name and a colon, by example. Empty if nothing may. */
    default Optional<String> examplePort() {
        return Optional.empty();
    }

    /** As the help shows it. */
    default String usage() {
        return name() + (examplePort().isPresent() ? "[:PORT]" : "");
    }

    /** Touches no hardware. */
    Equipment equipment(Setup setup);

    /** A board that names its squares itself has no use for the configured maps. */
    default Wiring wiring(Setup setup) {
        return setup.wiring();
    }

    /** The device files that the board will be looked for on. Listing them opens none. */
    default List<String> ports(Setup setup) {
        return List.of();
    }

    /** Where such a board seems to be plugged in now, by its USB id, whatever port is named. Nothing is opened. */
    default List<String> found(Setup setup) {
        return ports(new Setup(Optional.empty(), setup.wiring(), setup.pi(), setup.hostNoise(), setup.simulation()));
    }

    /** The board, not yet started. */
    Device open(Setup setup, Ticker ticker);

    /** The same, for a board that has something to remember over a restart. */
    default Device open(Setup setup, Ticker ticker, KeptFile memory) {
        return open(setup, ticker);
    }
}
