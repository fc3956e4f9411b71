package qboard.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import qboard.app.DemoFeature;
import qboard.app.Feature;
import qboard.app.Service;
import qboard.config.Config;
import qboard.config.WebSettings;
import qboard.demo.Programme;
import qboard.game.Variant;

/** The options that {@code play} and {@code demo} share, and the service that they start. */
final class ServeOptions {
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

    /** Serves until the process is stopped, and returns the exit status. */
    int serve(Programme.Opening opening) {
        Config config = board.config();
        WebSettings web = web(config);
        Path data = board.dataFolder();
        List<Feature> features = List.of(new DemoFeature(opening, data, scenes));
        try (Service service = new Service(
                data, config, Optional.ofNullable(variant), pieces -> board.hardware(config, pieces), features)) {
            String url = service.serve(web);
            service.folder().announce(url, board.board(config).toString());
            spec.commandLine().getOut().println(url);
            return service.runUntilStopped(url) ? 0 : Main.FAULT;
        }
    }

    private WebSettings web(Config config) {
        if (port != null && (port < 0 || port > WebSettings.MAX_PORT)) {
            throw new ParameterException(
                    spec.commandLine(), "--port takes 0 to " + WebSettings.MAX_PORT + ", not " + port);
        }
        return new WebSettings(
                listen == null ? config.web().listen() : listen,
                port == null ? config.web().port() : port);
    }
}
