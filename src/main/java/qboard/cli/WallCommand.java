package qboard.cli;

import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import qboard.config.BrokerSettings;
import qboard.config.Config;
import qboard.config.WebSettings;
import qboard.referee.Setting;
import qboard.referee.Settings;
import qboard.text.LanguageFolder;
import qboard.wall.Wall;

@Command(
        name = "wall",
        description =
                "Serves one page with every named board on a broker. Any login is read from [broker] in the configuration.")
final class WallCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private ConfigOption files = new ConfigOption(System.getenv());

    @Option(
            names = "--broker",
            paramLabel = "URL",
            description = "The boards' MQTT broker, as in tcp://HOST:1883. Default: the configured one.")
    private @Nullable String broker;

    @Option(names = "--port", paramLabel = "PORT", description = "The page's port; 0 takes a free one. Default: 8065.")
    private int port = 8065;

    @Option(
            names = "--listen",
            paramLabel = "ADDRESS",
            description = "The page's address; 0.0.0.0 lets the network watch. Default: 127.0.0.1.")
    private String listen = "127.0.0.1";

    @Option(
            names = "--language",
            paramLabel = "TAG",
            description =
                    "en, de, fr, es, or one from the data folder's languages. Default: the configured one, or en.")
    private @Nullable String language;

    /** Serves until the process is stopped. */
    @Override
    public Integer call() throws InterruptedException {
        Config config = files.configFile().orThrow();
        BrokerSettings settings = Flags.broker(spec, broker, config);
        if (settings.url().isEmpty()) {
            throw new ParameterException(
                    spec.commandLine(), "a wall needs the boards' broker; give --broker tcp://HOST:1883");
        }
        LanguageFolder languages = LanguageFolder.in(files.dataFolder());
        Settings looks = language == null
                ? config.settings()
                : config.settings().with(Setting.LANGUAGE, Flags.language(spec, language, languages));
        try (Wall wall = new Wall(settings, new WebSettings(listen, Flags.port(spec, port)), languages, looks)) {
            spec.commandLine().getOut().println(wall.url());
            new CountDownLatch(1).await();
        }
        return 0;
    }
}
