package qboard.app;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.board.Ticker;
import qboard.config.Config;
import qboard.config.WebSettings;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.referee.Mode;
import qboard.referee.Modes;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.referee.Waiting;
import qboard.store.DataFolder;
import qboard.store.GameStore;
import qboard.store.Preferences;
import qboard.systemd.LogTap;
import qboard.systemd.Supervisor;
import qboard.table.Audience;
import qboard.table.Scene;
import qboard.table.Table;
import qboard.text.Words;
import qboard.threads.Threads;
import qboard.trace.TraceFiles;
import qboard.web.Extension;
import qboard.web.Site;
import qboard.web.WebServer;

/** A table with its board, store, trace and features, and the game that was last on it. */
public final class Service implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Service.class);

    private static final int RESTART_DELAY_MS = 300;

    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private final List<AutoCloseable> writers = new ArrayList<>();
    private final List<Extension> extensions = new ArrayList<>();
    private final DataFolder folder;
    private final Hardware hardware;
    private final LendableBoard board;
    private final Table table;
    private final Thread onSignal = new Thread(this::close, "shutdown");
    private final CompletableFuture<End> ended = new CompletableFuture<>();

    /** How a run ends. */
    public enum End {
        STOPPED,
        FAILED,
        RESTART
    }

    /** Makes the board, not yet started: once at the start, and again after each time that it was lent. */
    public interface Boards {
        /** A virtual board has its pieces on these squares. */
        Hardware make(Ticker ticker, long pieces);
    }

    /**
     * Claims the data folder and starts the table.
     *
     * @param variant if given, the last game of this variant is resumed rather than the last of any
     * @param name the board's own, for its games; empty if it has none
     */
    public Service(
            Path data, Config config, Optional<Variant> variant, String name, Boards boards, List<Feature> features) {
        try {
            folder = closing(DataFolder.claim(data));
            TraceFiles trace = closing(TraceFiles.in(folder.path()));
            closing(new LogTap(trace::note));
            GameStore store = closing(new GameStore(folder, name));
            GameRecord start = store.resume(variant)
                    .orElseGet(() -> Referee.fresh(Game.start(variant.orElse(config.variant())), config.settings()));
            Ticker ticker = Ticker.system();
            hardware = boards.make(ticker, start.game().state().occupied());
            board = new LendableBoard(hardware, () -> boards.make(ticker, 0));
            parts.push(this::closeWriters);
            Preferences preferences = new Preferences(folder.path(), overruled(config.settings(), features));
            List<Mode> modes = features.stream()
                    .flatMap(feature -> feature.modes().stream())
                    .toList();
            table = closing(new Table(
                    new Modes(start, overruled(preferences.restored(), features), modes),
                    new Table.Ports(board, board.coin(), store, trace, ticker),
                    features.stream()
                            .flatMap(feature -> feature.sources().stream())
                            .toList()));
            admitWriter(preferences);
            hardware.virtual().map(VirtualSetUp::new).ifPresent(table::admit);
            extend(new Extension() {
                @Override
                public void describe(Scene scene, ObjectNode state) {
                    // A serial board says what its noise is only once it answers.
                    state.put("boardName", name).put("coinSource", board.coin().source());
                    state.put(
                            "started",
                            store.started(scene.view().kept())
                                    .filter(time -> scene.view().mode() == null
                                            || scene.view().mode().phase() == null)
                                    .map(Instant::toString)
                                    .orElse(null));
                    state.put(
                            "waiting",
                            scene.view().mode() instanceof Waiting waiting ? Words.id(waiting.reason()) : null);
                }
            });
            features.forEach(feature -> feature.install(this));
            // From the first light on, a signal must turn the lights off.
            Runtime.getRuntime().addShutdownHook(onSignal);
            table.start();
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private static Settings overruled(Settings settings, List<Feature> features) {
        Settings result = settings;
        for (Feature feature : features) {
            result = feature.overrule(result);
        }
        return result;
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

    public LendableBoard board() {
        return board;
    }

    /** Starts the web server, and gives the page's address. */
    public String serve(WebSettings web) {
        Site site =
                new Site(table, hardware.virtual(), hardware.coin().source(), folder.path(), Extension.all(extensions));
        return closing(new WebServer(site, web.listen(), web.port())).url();
    }

    /** Asks whoever runs the service to close it and start another, which reads the configuration anew. */
    public void restart() {
        // The answer to the request that asked for it must get out first.
        ended.completeOnTimeout(End.RESTART, RESTART_DELAY_MS, TimeUnit.MILLISECONDS);
    }

    /** Tells systemd as the service begins to close, unless that is for a restart. */
    public void tellOfStop(Supervisor systemd) {
        this.<AutoCloseable>closing(() -> {
            if (!ended.isDone()) {
                systemd.close();
            }
        });
    }

    /** Returns once the table has stopped, or a restart is due. */
    public End awaitEnd() {
        return table.stopped()
                .handle((done, fault) -> {
                    if (fault != null) {
                        LOG.error("The game loop has stopped; start qboard again to resume the game", fault);
                    }
                    return fault == null ? End.STOPPED : End.FAILED;
                })
                .applyToEither(ended, first -> first)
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
        Threads.forgetHook(onSignal);
    }
}
