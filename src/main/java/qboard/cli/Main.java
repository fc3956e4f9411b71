package qboard.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import qboard.game.Variant;
import qboard.text.InputException;

/** The {@code qboard} command. Exit status: 0 done, 1 the input or the board is at fault, 2 wrong usage. */
@Command(
        name = "qboard",
        description = "Runs a smart chess board for Schrödinger's Cat Chess and Entanglement Chess.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        scope = ScopeType.INHERIT,
        subcommands = {
            PlayCommand.class,
            DemoCommand.class,
            WallCommand.class,
            DiagCommand.class,
            PairCommand.class,
            GamesCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            LanguagesCommand.class,
            ReplayCommand.class,
            PerftCommand.class,
            UciCommand.class,
            FirmwareCommand.class,
        })
public final class Main {
    static final int FAULT = 1;

    /** A service would carry the model of every other command for weeks, which is over a megabyte. */
    @Command(
            name = "qboard",
            mixinStandardHelpOptions = true,
            versionProvider = Main.Version.class,
            scope = ScopeType.INHERIT,
            subcommands = {PlayCommand.class, DemoCommand.class})
    private static final class Services {}

    private Main() {}

    public static void main(String[] args) {
        System.exit(commandLine(args).execute(args));
    }

    /** With every command, unless the arguments name a service. */
    static CommandLine commandLine(String... args) {
        boolean service = args.length > 0 && List.of("play", "demo").contains(args[0]);
        return new CommandLine(service ? new Services() : new Main())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .registerConverter(Variant.class, usage(Variant::parse))
                .setOut(new PrintWriter(System.out, true, StandardCharsets.UTF_8))
                .setErr(new PrintWriter(System.err, true, StandardCharsets.UTF_8))
                .setParameterExceptionHandler(Main::reportUsage)
                .setExecutionExceptionHandler(Main::report);
    }

    /** A bad value of a flag is wrong usage. */
    private static <T> CommandLine.ITypeConverter<T> usage(Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (InputException e) {
                throw new CommandLine.TypeConversionException(e.getMessage());
            }
        };
    }

    static String version() {
        String version = Main.class.getPackage().getImplementationVersion();
        return version == null ? "unpackaged" : version;
    }

    /** The whole help would push the message off a small screen. */
    private static int reportUsage(CommandLine.ParameterException wrong, String[] arguments) {
        CommandLine command = wrong.getCommandLine();
        if (arguments.length == 0) {
            command.usage(command.getErr());
            return CommandLine.ExitCode.USAGE;
        }
        command.getErr().println("qboard: " + wrong.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(wrong, command.getErr());
        command.getErr().println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        return CommandLine.ExitCode.USAGE;
    }

    private static int report(Exception failure, CommandLine command, ParseResult parsed) throws Exception {
        if (!(failure instanceof InputException)) {
            throw failure;
        }
        command.getErr().println("qboard: " + failure.getMessage());
        return FAULT;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"qboard " + version()};
        }
    }
}
