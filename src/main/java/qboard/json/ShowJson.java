package qboard.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import qboard.chess.Squares;
import qboard.demo.Repertoire;
import qboard.demo.Script;
import qboard.demo.VolunteerMenu;
import qboard.game.Game;
import qboard.lights.Palette;
import qboard.referee.MenuItem;
import qboard.referee.Settings;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.text.Json;
import qboard.text.Words;
import qboard.variant.UncertainState;

/** What the big screen and the volunteer's sheet need. docs/events.md describes the keys. */
public final class ShowJson {
    private ShowJson() {}

    public static ObjectNode of(View view, Show show) {
        Show.Sign sign = show.sign();
        ObjectNode json = Json.object()
                .put("phase", Words.id(sign.phase()))
                .put("title", sign.title())
                .put("instruction", sign.instruction())
                .put("detail", sign.detail())
                .put("secondsLeft", show.secondsLeft())
                .put("tosses", show.tosses());
        json.set("sensed", GameJson.squares(show.occupied()));
        json.set("notes", Json.array(show.notes()));
        ArrayNode offers = json.putArray("offers");
        sign.offers().forEach(offer -> offers.add(offer(offer, view.settings())));
        if (view.shown().upTo(0).state() instanceof UncertainState first) {
            json.put("firstWorlds", Long.toString(first.worlds()));
        }
        return json;
    }

    /** Each scene with its square, its colour and its pieces, and the entries of the volunteer's menu. */
    public static ObjectNode sheet(Repertoire repertoire, View view) {
        ObjectNode json = Json.object();
        ArrayNode scenes = json.putArray("scenes");
        List<Show.Offer> offers = repertoire.offers(0);
        for (int index = 0; index < offers.size(); index++) {
            Script script = repertoire.scripts().get(index);
            Game start = script.start(view.kept().game().variant());
            ObjectNode scene = offer(offers.get(index), view.settings())
                    .put("variant", start.variant().id())
                    .put("uncertain", start.state().uncertain());
            scenes.add(scene.set("pieces", GameJson.pieces(start.state())));
        }
        List<MenuItem> menu = VolunteerMenu.fixed().children();
        return json.set("menu", Json.array(menu.stream().map(MenuItem::label).toList()));
    }

    private static ObjectNode offer(Show.Offer offer, Settings settings) {
        return Json.object()
                .put("name", offer.name())
                .put("title", offer.title())
                .put("about", offer.about())
                .put("square", Squares.name(offer.square()))
                .put("colour", LegendJson.css(new Palette(settings).colour(offer.colour())))
                .put("next", offer.next());
    }
}
