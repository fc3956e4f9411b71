package qboard.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import qboard.chess.Kind;
import qboard.chess.Squares;
import qboard.game.Ending;
import qboard.game.Names;
import qboard.game.Toss;
import qboard.lights.Glow;
import qboard.lights.Picture;
import qboard.lights.Role;
import qboard.referee.Hint;
import qboard.referee.View;
import qboard.text.Json;
import qboard.text.Words;

/** What a view says, beyond the rules. Other programs rely on these keys. */
public final class StateJson {
    private StateJson() {}

    /** The keys of {@code replay --json} for a trace. */
    public static ObjectNode of(View view, Picture picture, List<Toss> tosses) {
        return of(view, picture, Json.array(view.record().game().moves()), sides(tosses));
    }

    static JsonNode sides(List<Toss> tosses) {
        return Json.array(tosses.stream().map(Toss::side).toList());
    }

    static ObjectNode of(View view, Picture picture, JsonNode moves, JsonNode tosses) {
        ObjectNode json = GameJson.of(view.record().game(), moves);
        json.set("tosses", tosses);
        ObjectNode lights = json.putObject("lights");
        ObjectNode colours = json.putObject("lightColours");
        ObjectNode settles = json.putObject("settles");
        for (int square = 0; square < Squares.COUNT; square++) {
            String name = Squares.name(square);
            Role role = picture.role(square).orElse(null);
            Glow glow = picture.glow(square).orElse(null);
            if (role != null && glow != null) {
                lights.put(name, Words.id(role));
                colours.set(
                        name,
                        Json.array(glow.colours().stream().map(LegendJson::css).toList()));
                if (glow.kinds() != 0 && (role == Role.MOVE || role == Role.CAPTURE)) {
                    settles.put(name, Kind.letters(glow.kinds()));
                }
            }
        }
        Names players = view.record().players();
        Names given = view.record().nextNames();
        json.put("white", players.white()).put("black", players.black());
        json.putObject("names").put("white", given.white()).put("black", given.black());
        json.put("canHint", view.canHint()).set("hint", view.hint() == null ? null : hint(view.hint()));
        Ending ending = view.record().ending();
        json.set("prompt", Json.words(view.prompt().message()));
        return json.put("topic", Words.id(view.prompt().topic())).put("result", ending == null ? "*" : ending.result());
    }

    /** A script asks once, so {@code move} keeps nothing back. */
    private static ObjectNode hint(Hint hint) {
        return Json.object()
                .put("from", Squares.name(hint.from()))
                .put("to", hint.whole() ? Squares.name(hint.to()) : null)
                .put("move", hint.ply().toString());
    }
}
