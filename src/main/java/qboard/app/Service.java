package qboard.app;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.config.Config;
import qboard.config.WebSettings;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.referee.Mode;
import qboard.referee.Modes;
import qboard.referee.Referee;
import qboard.store.DataFolder;
import qboard.store.GameStore;
import qboard.store.Preferences;
import qboard.systemd.LogTap;
import qboard.systemd.Supervisor;
import qboard.table.Audience;
import qboard.table.Table;
import qboard.table.WarmUp;
import qboard.trace.TraceFiles;
import qboard.web.Extension;
import qboard.web.Site;
import qboard.web.WebServer;

/** A table with its board, store, trace and features, and the game that was last on it. */
public final class Service implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Service.class);

    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private final List<AutoCloseable> writers = new ArrayList<>();
    private final List<Extension> extensions = new ArrayList<>();
    private final DataFolder folder;
    private final Hardware hardware;
    private final Table table;

    /**
     * Claims the data folder and starts the table.
     *
     * @param variant if given, the last game of this variant is resumed rather than the last of any
     * @param board is told the squares of the game's pieces, for a virtual board to begin with
     */
    public Service(
            Path data, Config config, Optional<Variant> variant, LongFunction<Hardware> board, List<Feature> features) {
        try {
            folder = closing(DataFolder.claim(data));
            TraceFiles trace = closing(TraceFiles.in(folder.path()));
            closing(new LogTap(trace::note));
            GameStore store = closing(new GameStore(folder));
            GameRecord start = store.resume(variant)
                    .orElseGet(() -> Referee.fresh(Game.start(variant.orElse(config.variant())), config.settings()));
            hardware = board.apply(start.game().state().occupied());
            parts.push(this::closeWriters);
            Preferences preferences = new Preferences(folder.path(), config.settings());
            List<Mode> modes = features.stream()
                    .flatMap(feature -> feature.modes().stream())
                    .toList();
            table = closing(hardware.table(new Modes(start, preferences.restored(), modes), store, trace));
            admitWriter(preferences);
            features.forEach(feature -> feature.install(this));
            // From the first light on, a signal must turn the lights off.
            Runtime.getRuntime().addShutdownHook(new Thread(this::close, "shutdown"));
            table.start();
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Parts are closed with the service, the latest first. */
    public synchronized <T extends AutoCloseable> T closing(T part) {
        parts.push(part);
        return part;
    }

    /** Admits an audience that stores what it sees, and so must outlast the table. */
    public synchronized <T extends Audience & AutoCloseable> void admitWriter(T writer) {
        writers.add(writer);
        table.admit(writer);
    }

    private void closeWriters() throws Exception {
        for (AutoCloseable writer : writers) {
            writer.close();
        }
    }

    /** Adds state keys and routes. */
    public void extend(Extension extension) {
        extensions.add(extension);
    }

    public DataFolder folder() {
        return folder;
    }

    public Table table() {
        return table;
    }

    public Hardware hardware() {
        return hardware;
    }

    /** Starts the web server, and gives the page's address. */
    public String serve(WebSettings web) {
        Site site =
                new Site(table, hardware.virtual(), hardware.coin().source(), folder.path(), Extension.all(extensions));
        return closing(new WebServer(site, web.listen(), web.port())).url();
    }

    /** Returns once the table has stopped, and says whether that was in good order, as after a signal. */
    public boolean runUntilStopped(String url) {
        WarmUp.start();
        Supervisor.in(System.getenv())
                .map(this::closing)
                .ifPresent(systemd -> systemd.ready("Serving " + url, table::alive));
        return table.stopped()
                .handle((done, fault) -> {
                    if (fault != null) {
                        LOG.error("The game loop has stopped; start qboard again to resume the game", fault);
                    }
                    return fault == null;
                })
                .join();
    }

    @Override
    public synchronized void close() {
        while (!parts.isEmpty()) {
            try {
                parts.pop().close();
            } catch (Exception e) {
                LOG.warn("A part did not close cleanly", e);
            }
        }
    }
}
