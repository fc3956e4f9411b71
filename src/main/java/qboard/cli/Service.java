package qboard.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.board.Device;
import qboard.board.Ticker;
import qboard.board.WiredBoard;
import qboard.board.virtual.VirtualDevice;
import qboard.coin.Coin;
import qboard.config.Config;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.referee.Host;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.store.DataFolder;
import qboard.store.GameStore;
import qboard.store.Preferences;
import qboard.systemd.LogTap;
import qboard.systemd.Supervisor;
import qboard.table.Audience;
import qboard.table.Rehearsal;
import qboard.table.Table;
import qboard.trace.TraceFiles;

/** A table wired to its board, coin, store and trace, with the game that was last on it. */
final class Service implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Service.class);

    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private final List<AutoCloseable> keepers = new ArrayList<>();
    private final DataFolder folder;
    private final Device device;
    private final Coin coin;
    private final Table table;

    /**
     * Claims the data folder and starts the table.
     *
     * @param variant if given, the last game of this variant is resumed rather than the last of any
     */
    Service(
            BoardOptions options,
            Config config,
            Optional<Variant> variant,
            BiFunction<GameRecord, Settings, Host> host) {
        try {
            folder = closing(DataFolder.claim(options.dataFolder()));
            TraceFiles trace = closing(TraceFiles.in(folder.path()));
            closing(new LogTap(trace::note));
            GameStore store = closing(new GameStore(folder));
            GameRecord start = store.resume(variant)
                    .orElseGet(() -> Referee.fresh(Game.start(variant.orElse(config.variant())), config.settings()));
            Ticker ticker = Ticker.system();
            device = options.open(config, ticker, start.game().state().occupied());
            coin = BoardOptions.coin(config, device);
            Table.Ports ports = new Table.Ports(new WiredBoard(device, config.wiring()), coin, store, trace, ticker);
            parts.push(this::closeKeepers);
            Preferences preferences = new Preferences(folder.path(), config.settings());
            table = closing(new Table(host.apply(start, preferences.restored()), ports));
            admitKeeper(preferences);
            // From the first light on, a signal must turn the lights off.
            Runtime.getRuntime().addShutdownHook(new Thread(this::close, "shutdown"));
            table.start();
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Parts are closed with the service, the latest first. */
    synchronized <T extends AutoCloseable> T closing(T part) {
        parts.push(part);
        return part;
    }

    /** Admits an audience that stores what it sees, and so must outlast the table. */
    synchronized <T extends Audience & AutoCloseable> void admitKeeper(T keeper) {
        keepers.add(keeper);
        table.admit(keeper);
    }

    private void closeKeepers() throws Exception {
        for (AutoCloseable keeper : keepers) {
            keeper.close();
        }
    }

    DataFolder folder() {
        return folder;
    }

    Table table() {
        return table;
    }

    Coin coin() {
        return coin;
    }

    Optional<VirtualDevice> virtualBoard() {
        return device instanceof VirtualDevice virtual ? Optional.of(virtual) : Optional.empty();
    }

    /** Returns the exit status once the table has stopped; a signal closes the service in good order. */
    int runUntilStopped(String url) {
        Rehearsal.start();
        Supervisor.in(System.getenv())
                .map(this::closing)
                .ifPresent(systemd -> systemd.ready("Serving " + url, table::alive));
        return table.stopped()
                .handle((done, fault) -> {
                    if (fault != null) {
                        LOG.error("The game loop has stopped; start qboard again to resume the game", fault);
                    }
                    return fault == null ? 0 : Main.FAULT;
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
