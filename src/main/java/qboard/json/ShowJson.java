package qboard.json;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import qboard.chess.Squares;
import qboard.demo.Repertoire;
import qboard.demo.Script;
import qboard.demo.VolunteerMenu;
import qboard.game.Game;
import qboard.lights.Palette;
import qboard.referee.Input;
import qboard.referee.MenuItem;
import qboard.referee.Settings;
import qboard.referee.Show;
import qboard.referee.View;
import qboard.text.Json;
import qboard.text.Language;
import qboard.text.Words;
import qboard.variant.UncertainState;

/** What the big screen and the volunteer's sheet need. docs/state.md describes the keys. */
public final class ShowJson {
    private ShowJson() {}

    public static ObjectNode of(View view, Show show) {
        Show.Sign sign = show.sign();
        ObjectNode json = Json.object()
                .put("phase", Words.id(sign.phase()))
                .put("secondsLeft", show.secondsLeft())
                .put("tosses", show.tosses());
        json.set("title", Json.words(sign.heading()));
        json.set("instruction", Json.words(sign.todo()));
        json.set("detail", Json.words(sign.remark()));
        json.set("bypassed", GameJson.squares(show.bypassed()));
        json.set("sensed", GameJson.squares(show.occupied()));
        json.putArray("notes").addAll(show.warnings().stream().map(Json::words).toList());
        ArrayNode offers = json.putArray("offers");
        sign.offers().forEach(offer -> offers.add(offer(offer, view.settings())));
        json.putArray("languages")
                .addAll(sign.languages().stream().map(ShowJson::language).toList());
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
        MenuItem menu = VolunteerMenu.fixed();
        json.putArray("menu")
                .addAll(menu.children().stream()
                        .map(item -> Json.words(item.name()))
                        .toList());
        return json.set("orders", order(menu));
    }

    /** An entry of the menu with all that is under it, but for those that only cancel. */
    private static ObjectNode order(MenuItem item) {
        Input.Command command = item.command();
        ObjectNode json = Json.object().put("command", command == null ? null : command.line());
        json.putArray("entries")
                .addAll(item.children().stream()
                        .filter(entry ->
                                entry.command() != null || !entry.children().isEmpty())
                        .map(ShowJson::order)
                        .toList());
        return json.set("label", Json.words(item.name()));
    }

    private static ObjectNode language(Show.LanguageOffer offer) {
        Locale own = Locale.forLanguageTag(offer.tag());
        String name = Language.BUILT_IN.contains(offer.tag())
                ? Language.ownName(offer.tag())
                : Words.capitalised(own.getDisplayName(own));
        return Json.object().put("tag", offer.tag()).put("name", name).put("square", Squares.name(offer.square()));
    }

    private static ObjectNode offer(Show.Offer offer, Settings settings) {
        ObjectNode json = Json.object().put("name", offer.name());
        json.set("title", Json.words(offer.heading()));
        json.set("about", Json.words(offer.invitation()));
        return json.put("square", Squares.name(offer.square()))
                .put("colour", LegendJson.css(new Palette(settings).colour(offer.colour())))
                .put("next", offer.next());
    }
}
