package qboard.web;

import com.fasterxml.jackson.databind.node.ObjectNode;
import qboard.board.virtual.VirtualDevice;
import qboard.game.Game;
import qboard.json.LiveJson;
import qboard.referee.View;
import qboard.table.Scene;
import qboard.text.Words;

/** The table's state as JSON. It is worked out by the thread that asks, never by the loop. */
final class LiveState {
    private final Site site;
    private final Languages languages;
    private final LiveJson keys = new LiveJson();
    private long revision;

    LiveState(Site site, Languages languages) {
        this.site = site;
        this.languages = languages;
    }

    /** Of two states of one run, that with the higher revision is the later, however they overtake each other. */
    ObjectNode json() {
        Scene scene;
        long occupied;
        long number;
        synchronized (this) {
            scene = site.table().scene();
            occupied = site.virtualBoard()
                    .map(VirtualDevice::pieces)
                    .map(scene.view().settings()::oriented)
                    .orElse(scene.view().hands().occupied());
            number = ++revision;
        }
        View view = scene.view();
        ObjectNode json = keys.of(
                view, scene.picture(), drawn(view), occupied, site.table().nowMs());
        json.put("signal", scene.picture().signal().map(Words::id).orElse(null))
                .put("revision", number)
                .put("language", languages.boards().tag())
                .put("board", site.virtualBoard().isPresent() ? "virtual" : "real")
                .put("coinSource", site.coinSource());
        site.extension().describe(scene, json);
        return json;
    }

    /** The game whose pieces the page draws now. */
    Game drawn() {
        return drawn(site.table().scene().view());
    }

    /** A real piece may be sliding over its square, so there a move is drawn only once it is announced. */
    private Game drawn(View view) {
        return site.virtualBoard().isPresent() ? view.record().game() : view.shown();
    }
}
