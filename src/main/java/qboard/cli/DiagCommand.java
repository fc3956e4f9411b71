package qboard.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import qboard.board.NoiseSource;
import qboard.chess.Squares;
import qboard.config.BoardChoice;
import qboard.config.Config;
import qboard.config.ConfigFile;
import qboard.diag.Diagnosis;
import qboard.diag.Parts;
import qboard.diag.Report;
import qboard.diag.Subject;
import qboard.diag.Terminal;
import qboard.diag.coin.CoinCheck;
import qboard.store.DataFolder;
import qboard.text.Json;

@Command(
        name = "diag",
        subcommands = {DiagRecordCommand.class, DiagBundleCommand.class, DiagProtocolCommand.class},
        description = {
            "Finds and explains hardware faults.",
            "Alone, it runs a checklist from the configuration to the coin."
        })
final class DiagCommand implements Callable<Integer> {
    private static final int UNATTENDED_WATCH_SECONDS = 10;
    private static final int DAY_SECONDS = 86_400;
    private static final int MOST_PINGS = 100_000;

    @Spec
    private CommandSpec spec;

    @Mixin
    private BoardOptions options;

    @Option(names = "--json", scope = ScopeType.INHERIT, description = "Print the result as one JSON object.")
    private boolean json;

    @Option(
            names = "--auto",
            scope = ScopeType.INHERIT,
            description = "Let simulated hands follow the instructions on the virtual board.")
    private boolean auto;

    /** What a recording is to be judged as. */
    enum SourceKind {
        GENERATOR,
        MULTIPLIER
    }

    @Override
    public Integer call() {
        return print(diagnosis(json ? Terminal.unattended(err()) : terminal()).checklist());
    }

    @Command(name = "watch", description = "Shows the raw sensors live, and counts bounces and dropouts.")
    int watch(
            @Option(
                            names = "--seconds",
                            paramLabel = "N",
                            description = "Stop after this long. Default: on Enter, or 10 with no terminal.")
                    Optional<Integer> seconds) {
        Terminal terminal = terminal();
        int limit = seconds.map(given -> within("--seconds", given, DAY_SECONDS))
                .orElse(terminal.attended() || auto ? Integer.MAX_VALUE : UNATTENDED_WATCH_SECONDS);
        return print(diagnosis(terminal).watch(1000L * limit, besideResult()::println));
    }

    @Command(
            name = "sensors",
            description = "Guides a test of every reed, magnet and diode, and names the faulty parts.")
    int sensors() {
        return print(guided().sensors());
    }

    @Command(name = "lights", description = "Guides a test of the colour order, the chain and its supply.")
    int lights() {
        return print(guided().lights());
    }

    @Command(name = "calibrate", description = "Learns how the sensors and lights are wired, and offers to save it.")
    int calibrate(@Option(names = "--write", description = "Save without asking. A backup is kept.") boolean write) {
        return print(guided().calibrate(options.configPath().orElseGet(options::userConfig), write));
    }

    @Command(name = "coin", description = "Tests the health and fairness of the coin's source, or of a recording.")
    int coin(
            @Parameters(
                            arity = "0..1",
                            paramLabel = "FILE",
                            description = "Raw bits: packed, one to a byte, or as text.")
                    Optional<Path> file,
            @Option(
                            names = "--windows",
                            paramLabel = "N",
                            defaultValue = "100",
                            description = "How many windows of 1024 bits to draw. Default: 100.")
                    int windows,
            @Option(
                            names = "--kind",
                            paramLabel = "KIND",
                            description = "Judge FILE as a generator or a multiplier. Default: the one it resembles.")
                    Optional<SourceKind> kind) {
        if (file.isEmpty()) {
            return print(diagnosis(terminal()).coin(within("--windows", windows, CoinCheck.MOST_WINDOWS)));
        }
        return print(CoinCheck.of(
                file.get(),
                kind.map(named ->
                        named == SourceKind.MULTIPLIER ? NoiseSource.Kind.MULTIPLIER : NoiseSource.Kind.FULL_ENTROPY)));
    }

    @Command(name = "link", description = "Times round trips to the Nano, and counts errors and retries.")
    int link(
            @Option(names = "--pings", paramLabel = "N", defaultValue = "200", description = "Default: 200.") int pings,
            @Option(names = "--frames", description = "Show each frame decoded: > is sent, < is received.")
                    boolean frames) {
        Consumer<String> lines = besideResult()::println;
        return print(diagnosis(terminal())
                .link(within("--pings", pings, MOST_PINGS), frames ? Optional.of(lines) : Optional.empty()));
    }

    @Command(name = "parts", description = "Lists the parts and pins of each square, without opening the board.")
    int parts() {
        Config config = options.configFile().bestEffort();
        Parts parts = new Parts(config.wiring(), options.scan(config), config.pi());
        if (json) {
            out().println(Json.write(parts.json()));
        } else {
            parts.lines().forEach(out()::println);
        }
        return 0;
    }

    BoardOptions options() {
        return options;
    }

    /** The result of a command that makes a file is the file's name. */
    void printFile(Path file) {
        out().println(json ? Json.write(Json.object().put("file", file.toString())) : file);
    }

    private Diagnosis guided() {
        Terminal terminal = terminal();
        Config config = options.configFile().bestEffort();
        if (!auto && config.equipment(options.board(config)).isSimulated()) {
            throw usage(
                    "this is the virtual board; add --auto to watch it being tested, or choose --board pi or --board serial");
        }
        if (!auto && !terminal.attended()) {
            throw usage("this test needs someone at the board; run it in a terminal (with ssh, use 'ssh -t')");
        }
        return diagnosis(terminal);
    }

    private Diagnosis diagnosis(Terminal terminal) {
        ConfigFile file = options.configFile();
        Config config = file.bestEffort();
        BoardChoice board = options.board(config);
        boolean virtual = config.equipment(board).isSimulated();
        if (auto && !virtual) {
            throw usage("--auto is for the virtual board; add --board virtual");
        }
        Subject subject = new Subject(
                file,
                options.configPath(),
                board,
                options.scan(config),
                ticker -> options.unpolled(config, ticker, Squares.START),
                device -> BoardOptions.noise(config, device),
                virtual ? Optional.empty() : service(board));
        return new Diagnosis(subject, terminal, auto);
    }

    /** The service on this data folder, if it has the same board. */
    private Optional<Subject.Service> service(BoardChoice board) {
        return DataFolder.holder(options.dataFolder())
                .filter(holder -> mayBeSame(holder.board(), board))
                .map(holder -> new Subject.Service(holder.pid(), holder.url()));
    }

    /** A board with no port named may be on any. */
    private static boolean mayBeSame(String held, BoardChoice board) {
        return held.equals(board.toString()) || held.equals(board.name()) || held.startsWith(board + ":");
    }

    /** A script wants the result of a simulation, not the show. */
    private Terminal terminal() {
        return auto && json ? Terminal.unattended(err()) : Terminal.system(err());
    }

    private int print(Report report) {
        if (json) {
            out().println(Json.write(report.json()));
        } else {
            report.lines(Terminal.colourOnStandardOutput()).forEach(out()::println);
        }
        return report.hasFaults() ? Main.FAULT : 0;
    }

    /** For lines that are part of the result, but would spoil its JSON. */
    private PrintWriter besideResult() {
        return json ? err() : out();
    }

    private int within(String flag, int value, int most) {
        if (value < 1 || value > most) {
            throw usage(flag + " " + value + " will not do; give a number from 1 to " + most);
        }
        return value;
    }

    private ParameterException usage(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    private PrintWriter out() {
        return spec.commandLine().getOut();
    }

    private PrintWriter err() {
        return spec.commandLine().getErr();
    }
}
