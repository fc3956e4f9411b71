package qboard.web;

import static qboard.web.Markup.each;

import java.util.List;
import java.util.stream.Stream;
import qboard.lights.Guide;
import qboard.lights.Role;
import qboard.lights.Signal;
import qboard.lights.Swatches;
import qboard.referee.Settings;
import qboard.text.Language;
import qboard.text.Message;

/** The page of every light, for what a card leaves out. */
record CardReference(Settings settings, Language language) {
    String html() {
        return Assets.read("card-reference.html", language)
                .orElseThrow()
                .replace("<!-- roles -->", each(List.of(Role.Group.values()), this::group))
                .replace(
                        "<!-- signals -->",
                        lines(Stream.of(Signal.values()).map(signal -> new Guide.Line(null, signal.label()))));
    }

    private String group(Role.Group group) {
        Message title = switch (group) {
            case PLAY -> Message.of("card.group.play");
            case TOSS -> Message.of("card.group.toss");
            case TOKENS -> Message.of("card.group.tokens");
            case TROUBLE -> Message.of("card.group.trouble");
            case MENU -> Message.of("card.menu");
            case DEMO -> Message.of("card.group.demo");
        };
        Swatches swatches = new Swatches(settings, group == Role.Group.TOKENS);
        Stream<Guide.Line> lines = Stream.of(Role.values())
                .filter(role -> role.group() == group)
                .map(role -> new Guide.Line(swatches.of(role), role.label()));
        return "<section><h2>" + Markup.of(title, language) + "</h2>" + lines(lines) + "</section>";
    }

    private String lines(Stream<Guide.Line> lines) {
        return new CardLights(language).lines("lines", lines.toList()).html();
    }
}
