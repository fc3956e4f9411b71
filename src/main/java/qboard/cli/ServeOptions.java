package qboard.cli;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import qboard.app.DemoFeature;
import qboard.app.EngineFeature;
import qboard.app.Feature;
import qboard.app.Hardware;
import qboard.app.LanguageFeature;
import qboard.app.LessonFeature;
import qboard.app.Service;
import qboard.config.Config;
import qboard.config.ConfigFile;
import qboard.config.WebSettings;
import qboard.demo.Programme;
import qboard.game.Variant;
import qboard.remote.Broker;
import qboard.remote.GuestFeature;
import qboard.remote.LinkFeature;
import qboard.review.ReviewFeature;
import qboard.setup.BackupFeature;
import qboard.setup.DiagFeature;
import qboard.setup.RecentLog;
import qboard.setup.SetupFeature;
import qboard.systemd.LogTap;
import qboard.systemd.Supervisor;
import qboard.table.Table;
import qboard.table.WarmUp;
import qboard.text.InputException;
import qboard.text.LanguageFolder;
import qboard.wall.WallFeature;

/** The options that {@code play} and {@code demo} share, and the service that they start. */
final class ServeOptions {
    private static final Logger LOG = LoggerFactory.getLogger(ServeOptions.class);

    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Mixin
    private BoardOptions board = new BoardOptions();

    @Option(
            names = "--variant",
            paramLabel = "VARIANT",
            description = "cat, entanglement, haft or classic. Default: go on with the last game.")
    private @Nullable Variant variant;

    @Option(names = "--port", paramLabel = "PORT", description = "The page's port; 0 takes a free one. Default: 8064.")
    private @Nullable Integer port;

    @Option(
            names = "--listen",
            paramLabel = "ADDRESS",
            description = "The page's address; 0.0.0.0 lets the network watch. Default: 127.0.0.1.")
    private @Nullable String listen;

    @Option(
            names = "--scenes",
            paramLabel = "DIR",
            description = "Your own scenes for the demo. Default: 'scenes' in the data folder.")
    private @Nullable Path scenes;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            description = "The board's name, for the page, its games and a wall. Default: the configured one.")
    private @Nullable String name;

    @Option(
            names = "--broker",
            paramLabel = "URL",
            description =
                    "The MQTT broker for a wall and for play against another board, as in tcp://HOST:1883. Default: the configured one, or none.")
    private @Nullable String broker;

    @Option(
            names = "--language",
            paramLabel = "TAG",
            description =
                    "en, de, fr, es, or one from the data folder's languages. Default: the configured one, or en.")
    private @Nullable String language;

    /** Serves until the process is stopped, and returns the exit status. */
    int serve(Programme.Opening opening) {
        RecentLog log = new RecentLog();
        AtomicReference<Table> table = new AtomicReference<>();
        Optional<Supervisor> systemd = Supervisor.in(System.getenv());
        try (LogTap tap = new LogTap(log::add)) {
            for (boolean first = true; ; first = false) {
                ConfigFile file = configFile();
                Config config = file.bestEffort();
                WebSettings web = web(config);
                List<String> problems = problems(file);
                try (Service service = start(file, problems, first ? variant : null, opening, log)) {
                    String url = service.serve(web);
                    service.folder()
                            .announce(
                                    url,
                                    problems.isEmpty() ? board.board(config).toString() : "");
                    table.set(service.table());
                    // A free port is chosen once, so that open pages find the service again.
                    port = web.port() == 0 ? Integer.valueOf(URI.create(url).getPort()) : port;
                    if (first) {
                        spec.commandLine().getOut().println(url);
                        WarmUp.start();
                        systemd.ifPresent(told -> told.ready(
                                "Serving " + url,
                                () -> Objects.requireNonNull(table.get()).alive()));
                    }
                    systemd.ifPresent(service::tellOfStop);
                    Service.End end = service.awaitEnd();
                    if (end != Service.End.RESTART) {
                        return end == Service.End.STOPPED ? 0 : Main.FAULT;
                    }
                }
            }
        }
    }

    /** A file that is not there is a slip in the command, which no page could mend. */
    private ConfigFile configFile() {
        ConfigFile file = board.configFile();
        if (board.configPath().filter(Files::notExists).isPresent()) {
            file.orThrow();
        }
        return file;
    }

    private static List<String> problems(ConfigFile file) {
        try {
            file.orThrow();
            return List.of();
        } catch (InputException e) {
            LOG.error(
                    "The board is left alone until the configuration is mended, in the file or at /setup:\n{}",
                    e.getMessage());
            return e.getMessage().lines().toList();
        }
    }

    /** With problems, it starts in safe mode: the pages are served, and no hardware is touched. */
    private Service start(
            ConfigFile file,
            List<String> problems,
            @Nullable Variant resumed,
            Programme.Opening opening,
            RecentLog log) {
        Config config = file.bestEffort();
        Path data = board.dataFolder();
        String boardName = name == null ? config.name() : name;
        Path configFile = board.configPath().orElseGet(board::userConfig);
        List<Feature> features = new ArrayList<>(List.of(
                new DemoFeature(problems.isEmpty() ? opening : Programme.Opening.PLAY, data, scenes),
                new LessonFeature(),
                new BackupFeature(data, configFile),
                new ReviewFeature(),
                new SetupFeature(
                        new SetupFeature.Start(
                                Main.version(),
                                configFile,
                                config,
                                board.board(config),
                                board.named().isPresent(),
                                problems),
                        log)));
        if (language != null) {
            features.add(new LanguageFeature(Flags.language(spec, language, LanguageFolder.in(data))));
        }
        Service.Boards boards =
                (ticker, pieces) -> Hardware.absent(ticker, "the configuration has problems", "mend it at /setup");
        if (problems.isEmpty()) {
            Broker connection = new Broker(Flags.broker(spec, broker, config));
            features.addAll(List.of(
                    new EngineFeature(config.opponents().engines(), configFile),
                    new GuestFeature(),
                    new LinkFeature(connection, boardName),
                    new WallFeature(connection, boardName)));
            features.add(new DiagFeature(DiagCommand.subject(board, file), configFile));
            boards = (ticker, pieces) -> board.hardware(config, ticker, pieces);
        }
        return new Service(data, config, Optional.ofNullable(resumed), boardName, boards, features);
    }

    private WebSettings web(Config config) {
        return new WebSettings(
                listen == null ? config.web().listen() : listen,
                port == null ? config.web().port() : Flags.port(spec, port));
    }
}
