package qboard.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;
import qboard.app.Hardware;
import qboard.board.Device;
import qboard.board.HostNoise;
import qboard.board.KeptFile;
import qboard.board.NoiseSource;
import qboard.board.Ticker;
import qboard.board.bought.BoughtDevice;
import qboard.board.virtual.Fault;
import qboard.board.virtual.Scan;
import qboard.board.virtual.VirtualDevice;
import qboard.coin.Coin;
import qboard.coin.NoiseCoin;
import qboard.coin.SystemCoin;
import qboard.config.BoardChoice;
import qboard.config.Config;
import qboard.config.ConfigFile;
import qboard.driver.Driver;
import qboard.driver.Equipment;
import qboard.driver.Setup;
import qboard.store.SmallFile;
import qboard.text.InputException;

/** The options of every command that uses a board, and what they choose. */
final class BoardOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Mixin
    private ConfigOption files;

    @Option(
            names = "--board",
            paramLabel = "BOARD",
            scope = ScopeType.INHERIT,
            converter = BoardConverter.class,
            completionCandidates = BoardNames.class,
            description = "One of ${COMPLETION-CANDIDATES}. Default: the configured one.")
    private @Nullable BoardChoice namedBoard;

    @Option(
            names = "--fault",
            paramLabel = "KIND:WHERE",
            scope = ScopeType.INHERIT,
            converter = FaultConverter.class,
            description = "Give the virtual board a fault, such as stuck-open:e4. Repeatable.")
    private List<Fault> faults = new ArrayList<>();

    BoardOptions() {
        this(System.getenv());
    }

    BoardOptions(Map<String, String> environment) {
        files = new ConfigOption(environment);
    }

    Optional<Path> configPath() {
        return files.configPath();
    }

    Path userConfig() {
        return files.userConfig();
    }

    ConfigFile configFile() {
        return files.configFile();
    }

    /** It may not exist yet. */
    Path dataFolder() {
        return files.dataFolder();
    }

    /** What {@code --board} says. */
    Optional<BoardChoice> named() {
        return Optional.ofNullable(namedBoard);
    }

    boolean simulatesFaults() {
        return !faults.isEmpty();
    }

    BoardChoice board(Config config) {
        BoardChoice board = namedBoard == null ? config.board() : config.board(namedBoard);
        if (!faults.isEmpty() && !config.equipment(board).isSimulated()) {
            throw new ParameterException(spec.commandLine(), "--fault is for the virtual board; add --board virtual");
        }
        return board;
    }

    /** How the chosen board reads its reeds. A virtual one is built like the configured one, or else like a Pi's. */
    Scan scan(Config config) {
        Equipment chosen = config.equipment(board(config));
        Scan scan = faults.stream().allMatch(fault -> fault.kind().fits(Scan.OPEN_DRAIN_MATRIX))
                ? (chosen.isSimulated() ? config.equipment(config.board()) : chosen).scan()
                : Scan.EXPANDERS;
        for (Fault fault : faults) {
            if (!fault.kind().fits(scan)) {
                throw new ParameterException(
                        spec.commandLine(), fault + " needs a matrix, and this board has expanders; leave it out");
            }
        }
        return scan;
    }

    /** The chosen board, not yet started. A virtual one has pieces on these squares. */
    Device open(Config config, Ticker ticker, long pieces) {
        Device device = unpolled(config, ticker, pieces);
        return device instanceof VirtualDevice virtual ? virtual.polling() : device;
    }

    /** The same, but a virtual board has no thread, for a clock that the caller moves. */
    Device unpolled(Config config, Ticker ticker, long pieces) {
        BoardChoice board = board(config);
        Setup setup = config.setup(board).with(new Setup.Simulation(scan(config), faults, pieces));
        return board.driver()
                .open(setup, ticker, new BoardFile(dataFolder().resolve("board-" + board.name() + ".txt")));
    }

    Hardware hardware(Config config, Ticker ticker, long pieces) {
        Device device = open(config, ticker, pieces);
        return new Hardware(device, config.wiring(board(config)), coin(config, device), ticker);
    }

    static Coin coin(Config config, Device device) {
        return noise(config, device).<Coin>map(NoiseCoin::new).orElseGet(SystemCoin::new);
    }

    /** The coin's raw bits; empty when it is the system's generator, which a board with a source never falls back on. */
    static Optional<NoiseSource> noise(Config config, Device device) {
        return switch (config.coin().source()) {
            case SYSTEM -> Optional.empty();
            case HOST -> Optional.of(new HostNoise(config.coin().host()));
            case BOARD -> {
                if (device.noise().isEmpty() && !(device instanceof VirtualDevice || device instanceof BoughtDevice)) {
                    throw new InputException("this board has no noise source", "set [coin] source to host or system");
                }
                yield device.noise();
            }
        };
    }

    /** It has no thread until something is written. */
    private record BoardFile(Path path, SmallFile file) implements KeptFile {
        BoardFile(Path path) {
            this(path, new SmallFile(path));
        }

        /** A diagnosis makes no data folder. */
        @Override
        public void replace(String text) {
            if (Files.isWritable(path.resolveSibling(""))) {
                file.replace(text);
            }
        }

        @Override
        public void close() {
            file.close();
        }
    }

    static final class BoardNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Driver.all().stream().map(Driver::usage).iterator();
        }
    }

    static final class BoardConverter implements ITypeConverter<BoardChoice> {
        @Override
        public BoardChoice convert(String text) {
            try {
                return BoardChoice.parse(text);
            } catch (InputException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }

    static final class FaultConverter implements ITypeConverter<Fault> {
        @Override
        public Fault convert(String text) {
            try {
                return Fault.parse(text);
            } catch (InputException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }
}
