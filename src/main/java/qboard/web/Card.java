package qboard.web;

import static qboard.web.Markup.each;
import static qboard.web.Markup.escaped;

import java.util.List;
import java.util.Locale;
import qboard.board.Lamps;
import qboard.chess.Kind;
import qboard.lights.Motion;
import qboard.lights.Palette;
import qboard.lights.Role;
import qboard.lights.Signal;
import qboard.referee.MenuItem;
import qboard.referee.MenuTree;
import qboard.referee.Settings;
import qboard.text.Message;

/** The printed card for play with no screen. Its colours and menu are those that the board uses. */
final class Card {
    private static final int MENU_RANK = 3;
    private static final int FILES = 8;

    private Card() {}

    static String html(Settings settings) {
        Palette palette = new Palette(settings);
        boolean few = settings.lamps().few();
        StringBuilder menu = new StringBuilder();
        rows(MenuTree.fixed(), MENU_RANK, menu);
        rows(MenuTree.toss(), MENU_RANK, menu);
        rows(MenuTree.offer(), MENU_RANK, menu);
        return Assets.read("card.html")
                .orElseThrow()
                .replace(
                        "<!-- identities -->", few ? paragraph(Message.of("card.identities-few")) : identities(palette))
                .replace("<!-- board -->", board(settings))
                .replace(
                        "<!-- roles -->",
                        few
                                ? each(List.of(Signal.values()), signal -> "<li>" + Markup.of(signal.label()) + "</li>")
                                : each(List.of(Role.values()), role -> entry(role, palette)))
                .replace("<!-- links -->", few ? "" : paragraph(Message.of("card.links")))
                .replace("<!-- menu -->", menu)
                .replace(
                        "<!-- menu-how -->",
                        Markup.of(Message.of("card.menu-how", settings.timers().holdMs() / 1000.0)));
    }

    /** What this board has less of than one of qboard's own design. */
    private static String board(Settings settings) {
        Lamps.Layout layout = settings.lamps().layout();
        return paragraph(Message.sentences(
                settings.lamps().few() ? Message.of("card.few") : Message.NONE,
                layout == Lamps.Layout.CORNERS ? Message.of("page.corners") : Message.NONE,
                layout == Lamps.Layout.NONE ? Message.of("card.no-lights") : Message.NONE,
                settings.fitted().button() ? Message.NONE : Message.of("card.no-button")));
    }

    private static String identities(Palette palette) {
        return paragraph(Message.of("card.identities")) + "<ul class='identities'>"
                + each(Kind.ALL, kind -> entry(palette.colour(kind), 1, Markup.of(kind.noun()))) + "</ul>";
    }

    private static String paragraph(Message message) {
        return "<p>" + Markup.of(message) + "</p>";
    }

    private static String entry(Role role, Palette palette) {
        String motion = role.motion() == Motion.STEADY
                ? ""
                : " <i>" + Markup.of(Message.naming("motion", role.motion())) + "</i>";
        return entry(palette.colour(role), role.strength(), escaped(role.meaning()) + motion);
    }

    /** A swatch is drawn, since browsers leave backgrounds out when they print. */
    private static String entry(int rgb, double strength, String markup) {
        return String.format(
                Locale.ROOT,
                "<li><svg viewBox='0 0 10 10'><rect width='10' height='10' rx='2'/>"
                        + "<circle cx='5' cy='5' r='4' fill='#%06x' opacity='%.2f'/></svg><span>%s</span></li>",
                rgb,
                Math.sqrt(strength),
                markup);
    }

    /** A row for each list of entries, but for those that only ask again or depend on the position. */
    private static void rows(MenuItem list, int rank, StringBuilder rows) {
        List<MenuItem> entries = list.children();
        if (entries.size() > 2) {
            rows.append("<tr class='rank-%d'><th>%s</th><th>%d</th>%s%s</tr>"
                    .formatted(
                            rank,
                            escaped(list.label()),
                            rank,
                            each(entries, entry -> "<td>" + escaped(entry.label()) + "</td>"),
                            "<td></td>".repeat(FILES - entries.size())));
            entries.forEach(entry -> rows(entry, rank + 1, rows));
        }
    }
}
