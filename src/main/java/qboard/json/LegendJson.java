package qboard.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import qboard.chess.Kind;
import qboard.lights.Palette;
import qboard.lights.Role;
import qboard.lights.Signal;
import qboard.referee.Settings;
import qboard.text.Json;
import qboard.text.Words;

/** What the colours mean, in the palette that is in use. */
public final class LegendJson {
    private LegendJson() {}

    public static ObjectNode of(Settings settings) {
        Palette palette = new Palette(settings);
        ObjectNode json = Json.object();
        ObjectNode kinds = json.putObject("kinds");
        Kind.ALL.forEach(kind -> kinds.put(String.valueOf(kind.letter()), css(palette.colour(kind))));
        ObjectNode roles = json.putObject("roles");
        for (Role role : Role.values()) {
            roles.putObject(Words.id(role))
                    .put("colour", css(palette.colour(role)))
                    .put("strength", role.strength())
                    .put("motion", Words.id(role.motion()))
                    .set("meaning", Json.words(role.label()));
        }
        ObjectNode signals = json.putObject("signals");
        for (Signal signal : Signal.values()) {
            signals.set(Words.id(signal), Json.words(signal.label()));
        }
        return json;
    }

    static String css(int rgb) {
        return "#%06x".formatted(rgb);
    }
}
