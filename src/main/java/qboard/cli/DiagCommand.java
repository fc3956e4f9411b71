package qboard.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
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
import qboard.diag.Outcome;
import qboard.diag.Report;
import qboard.diag.Subject;
import qboard.diag.Terminal;
import qboard.diag.TestOrder;
import qboard.diag.TestOrder.Test;
import qboard.diag.coin.CoinCheck;
import qboard.diag.report.Check;
import qboard.diag.report.Finding;
import qboard.setup.WearFile;
import qboard.text.InputException;
import qboard.text.Json;

@Command(
        name = "diag",
        subcommands = {DiagRecordCommand.class, DiagBundleCommand.class, DiagProtocolCommand.class},
        description = {
            "Finds and explains hardware faults.",
            "Alone, it runs a checklist from the configuration to the coin."
        })
final class DiagCommand implements Callable<Integer> {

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
        return run(Test.CHECKLIST, 0, false);
    }

    @Command(name = "watch", description = "Shows the raw sensors live, and counts bounces and dropouts.")
    int watch(
            @Option(
                            names = "--seconds",
                            paramLabel = "N",
                            description = "Stop after this long. Default: on Enter, or 10 with no terminal.")
                    Optional<Integer> seconds) {
        return run(
                Test.WATCH,
                seconds.map(given -> within("--seconds", given, Test.WATCH)).orElse(0),
                false);
    }

    @Command(
            name = "sensors",
            description = "Guides a test of every reed, magnet and diode, and names the faulty parts.")
    int sensors() {
        return run(Test.SENSORS, 0, false);
    }

    @Command(name = "lights", description = "Guides a test of the colour order, the chain and its supply.")
    int lights() {
        return run(Test.LIGHTS, 0, false);
    }

    @Command(name = "calibrate", description = "Learns how the sensors and lights are wired, and offers to save it.")
    int calibrate(@Option(names = "--write", description = "Save without asking. A backup is kept.") boolean write) {
        return run(Test.CALIBRATE, 0, write);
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
            return run(Test.COIN, within("--windows", windows, Test.COIN), false);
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
        return run(Test.LINK, within("--pings", pings, Test.LINK), frames);
    }

    @Command(name = "parts", description = "Lists the parts and pins of each square, without opening the board.")
    int parts() {
        return run(Test.PARTS, 0, false);
    }

    @Command(
            name = "wear",
            description = "Shows how each square has behaved in ordinary play, without opening the board.")
    int wear(@Option(names = "--forget", description = "Start the counts afresh, after a repair.") boolean forget) {
        return run(Test.WEAR, 0, forget);
    }

    BoardOptions options() {
        return options;
    }

    /** The result of a command that makes a file is the file's name. */
    void printFile(Path file) {
        out().println(json ? Json.write(Json.object().put("file", file.toString())) : file);
    }

    int run(Test test, int count, boolean flag) {
        TestOrder order = new TestOrder(test, auto, count, flag);
        // A script wants the result of a simulation, not the show.
        Terminal terminal =
                json && (auto || test == Test.CHECKLIST) ? Terminal.unattended(err()) : Terminal.system(err());
        Optional<ServiceClient> service = service();
        ConfigFile file = options.configFile();
        Config config = file.bestEffort();
        BoardChoice board = service.map(
                        client -> BoardChoice.parse(client.holder().board()))
                .orElseGet(() -> options.board(config));
        order.objection(config.equipment(board).isSimulated(), terminal.attended())
                .ifPresent(why -> {
                    throw usage(why);
                });
        if (service.isPresent()) {
            return through(service.get(), order, terminal);
        }
        Subject subject = subject(options, file);
        try (WearFile wear =
                new WearFile(options.dataFolder(), board.name(), config.timers().bounceMs())) {
            Outcome outcome = order.run(
                    subject,
                    new Diagnosis(subject, terminal, auto),
                    terminal,
                    options.configPath().orElseGet(options::userConfig),
                    wear.wear(),
                    besideResult()::println);
            if (test == Test.WEAR && flag) {
                wear.save();
            }
            return print(outcome);
        }
    }

    private int through(ServiceClient service, TestOrder order, Terminal terminal) {
        if (order.test().opensBoard()) {
            err().println("Testing the running service's board ("
                    + service.holder().board() + "). Its game waits.");
        }
        JsonNode answer;
        try {
            answer = new RemoteTest(service, terminal, err(), besideResult()).run(order);
        } catch (InputException e) {
            return print(
                    new Report(Check.fail("service", Finding.ofClauses("busy", "the board", e.problem(), e.remedy()))));
        }
        RemoteTest.checked(answer);
        return print(
                answer.path("result"),
                Json.texts(answer.path("report")),
                answer.path("faulty").asBoolean());
    }

    static Subject subject(BoardOptions options, ConfigFile file) {
        Config config = file.bestEffort();
        return new Subject(
                file,
                options.configPath(),
                options.board(config),
                options.scan(config),
                ticker -> options.unpolled(config, ticker, Squares.START),
                device -> BoardOptions.noise(config, device),
                Optional.empty());
    }

    /** The service on this data folder, unless it has no board or the command line asks for another. */
    private Optional<ServiceClient> service() {
        return options.simulatesFaults()
                ? Optional.empty()
                : ServiceClient.of(options.dataFolder()).filter(client -> client.mayHave(options.named()));
    }

    private int print(Outcome outcome) {
        return print(
                outcome.json(),
                outcome.lines(Terminal.colourOnStandardOutput()),
                !outcome.faults().isEmpty());
    }

    private int print(JsonNode result, List<String> lines, boolean faulty) {
        if (json) {
            out().println(Json.write(result));
        } else {
            lines.forEach(out()::println);
        }
        return faulty ? Main.FAULT : 0;
    }

    /** For lines that are part of the result, but would spoil its JSON. */
    private PrintWriter besideResult() {
        return json ? err() : out();
    }

    private int within(String flag, int value, Test test) {
        if (value < 1 || value > test.most()) {
            throw usage(flag + " " + value + " will not do; give a number from 1 to " + test.most());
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
