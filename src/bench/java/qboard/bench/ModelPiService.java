package qboard.bench;

import java.nio.file.Path;
import java.util.Optional;
import qboard.board.Frame;
import qboard.board.Ticker;
import qboard.board.WiredBoard;
import qboard.board.pi.PiRig;
import qboard.coin.SystemCoin;
import qboard.config.Config;
import qboard.config.ConfigFile;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.referee.Referee;
import qboard.store.GameStore;
import qboard.table.Table;
import qboard.testing.Await;
import qboard.text.TextReader;
import qboard.trace.TraceFiles;
import qboard.web.Extension;
import qboard.web.Site;
import qboard.web.WebServer;

/** What {@code play --board pi} wires together, on chip models. Arguments: the kind of reeds, and a data folder. */
public final class ModelPiService {
    static final String LIT = "lit";

    private ModelPiService() {}

    public static void main(String[] args) {
        Config config = config(args[0]);
        Path data = Path.of(args[1]);
        PiRig rig = new PiRig(config);
        Table table = start(config, rig, Game.start(Variant.ENTANGLEMENT), data);
        System.out.println(LIT);
        Site site = new Site(table, Optional.empty(), new SystemCoin().source(), data, Extension.NONE);
        System.out.println(new WebServer(site, "127.0.0.1", 0).url());
        table.stopped().join();
    }

    static Config config(String reeds) {
        return ConfigFile.read(TextReader.of(reeds, "pi.reeds = '" + reeds + "'"))
                .orThrow();
    }

    /** Returns at the first light. */
    static Table start(Config config, PiRig rig, Game game, Path data) {
        GameStore store = new GameStore(data);
        Referee referee = new Referee(
                store.resume(Optional.empty()).orElseGet(() -> Referee.fresh(game, config.settings())),
                config.settings());
        Ticker ticker = Ticker.system();
        WiredBoard board = new WiredBoard(rig.device(ticker), config.wiring());
        Table table = new Table(referee, new Table.Ports(board, new SystemCoin(), store, TraceFiles.in(data), ticker));
        table.start();
        Await.until("the first light", () -> !rig.lights().equals(Frame.DARK));
        return table;
    }
}
