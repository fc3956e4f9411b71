package qboard.web;

import static qboard.web.Markup.each;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import qboard.board.Lamps;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.lights.Guide;
import qboard.lights.Picture;
import qboard.referee.MenuItem;
import qboard.referee.MenuTree;
import qboard.referee.Settings;
import qboard.referee.View;
import qboard.text.Language;
import qboard.text.Message;

/** The printed card of one variant, for play with no screen. Its lights and menu are those that the board uses. */
record Card(Variant variant, Settings settings, Language language) {
    private static final int MENU_RANK = 3;
    private static final int FILES = 8;

    /** The card, its lights alone for the page's legend, and the reference to all lights. */
    static void addTo(RoutesConfig routes, Supplier<View> view) {
        routes.get(
                "/card",
                request -> Replies.text(
                        request, "text/html", asked(request, view.get()).html()));
        routes.get(
                "/api/guide",
                request -> Replies.json(
                        request, asked(request, view.get()).lights().json()));
        routes.get(
                "/lights",
                request -> Replies.text(
                        request, "text/html", new CardReference(view.get().settings(), Languages.of(request)).html()));
    }

    private static Card asked(Context request, View view) {
        String name = request.queryParam("variant");
        return new Card(
                name == null ? view.shown().variant() : Variant.parse(name), view.settings(), Languages.of(request));
    }

    private String html() {
        StringBuilder menu = new StringBuilder();
        rows(MenuTree.fixed(), MENU_RANK, menu);
        if (variant.hasTosses()) {
            rows(MenuTree.toss(), MENU_RANK, menu);
        }
        rows(MenuTree.offer(), MENU_RANK, menu);
        return Assets.read("card.html", language)
                .orElseThrow()
                .replace("<!-- variants -->", each(List.of(Variant.values()), this::link))
                .replace("<!-- variant -->", words(variant.label()))
                .replace("<!-- lights -->", lights().html())
                .replace("<!-- game -->", each(game(), this::paragraph))
                .replace("<!-- hands -->", each(hands(), this::paragraph))
                .replace("<!-- menu -->", menu)
                .replace(
                        "<!-- menu-how -->",
                        words(Message.sentences(
                                Message.of("card.menu-how", settings.timers().holdMs() / 1000.0),
                                variant.hasTosses() ? Message.of("card.toss-menu") : Message.NONE)));
    }

    private String link(Variant other) {
        return "<a href='?variant=%s&amp;language=%s'%s>%s</a>"
                .formatted(
                        other.id(),
                        language.tag(),
                        other == variant ? " aria-current='page'" : "",
                        words(other.label()));
    }

    private CardElement lights() {
        return new CardLights(language).of(Guide.of(variant, settings), lesser());
    }

    /** How this board's lights differ from those of qboard's own design. */
    private Message lesser() {
        Lamps lamps = settings.lamps();
        return Message.sentences(
                lamps.few() ? Message.of("card.few") : Message.NONE,
                lamps.layout() == Lamps.Layout.CORNERS ? Message.of("page.corners") : Message.NONE,
                lamps.layout() == Lamps.Layout.NONE ? Message.of("card.no-lights") : Message.NONE,
                !lamps.few() && Picture.slow(lamps) ? Message.of("card.slow") : Message.NONE);
    }

    private List<Message> game() {
        return switch (variant) {
            case CAT ->
                List.of(
                        Message.of("card.cat"),
                        Message.of("card.declare"),
                        Message.of("card.heads"),
                        Message.of("card.tails"),
                        Message.of("card.check"));
            case ENTANGLEMENT -> tokens(Message.of("card.entanglement"));
            case HAFT -> tokens(Message.of("card.haft"));
            case CLASSIC -> List.of(Message.of("card.classic"));
        };
    }

    private static List<Message> tokens(Message start) {
        return List.of(
                start,
                Message.of("card.world"),
                Message.of("card.settling"),
                Message.of("card.token-promotion"),
                Message.of("card.token-check"));
    }

    private List<Message> hands() {
        List<Message> hands = new ArrayList<>(List.of(
                Message.of("card.lift"),
                variant.hasTosses() ? Message.of("card.invalid") : Message.of("card.capture"),
                Message.of("card.change")));
        if (!Game.start(variant).state().uncertain()) {
            hands.add(Message.of("card.promote"));
        }
        hands.add(Message.of("card.next-game"));
        if (!settings.fitted().button()) {
            hands.add(Message.of("card.no-button"));
        }
        return hands;
    }

    /** A row for each list of entries, but for those that only ask again or depend on the position. */
    private void rows(MenuItem list, int rank, StringBuilder rows) {
        List<MenuItem> entries = list.children();
        if (entries.size() > 2) {
            rows.append("<tr class='rank-%d'><th>%s</th><th>%d</th>%s%s</tr>"
                    .formatted(
                            rank,
                            label(list),
                            rank,
                            each(entries, entry -> "<td>" + label(entry) + "</td>"),
                            "<td></td>".repeat(Math.max(0, FILES - entries.size()))));
            entries.forEach(entry -> rows(entry, rank + 1, rows));
        }
    }

    private String label(MenuItem item) {
        return Markup.escaped(language.say(item.name()));
    }

    private String paragraph(Message message) {
        return "<p>" + words(message) + "</p>";
    }

    private String words(Message message) {
        return Markup.of(message, language);
    }
}
