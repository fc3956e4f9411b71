package qboard.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Objects;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.demo.Narrator;
import qboard.game.Clocks;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Seat;
import qboard.game.Toss;
import qboard.hands.Glance;
import qboard.referee.Input;
import qboard.referee.Offer;
import qboard.referee.Setting;
import qboard.referee.View;
import qboard.text.Json;
import qboard.text.Message;
import qboard.text.Words;
import qboard.variant.GameState;
import qboard.variant.OpenState;
import qboard.variant.Ply;
import qboard.variant.cat.Declaration;

/** What a page needs beyond {@link StateJson}, so that it need know no rules. docs/state.md describes the keys. */
public final class TableJson {
    private TableJson() {}

    /**
     * The pieces are those of {@code drawn}, and {@code occupied} is where pieces stand in fact.
     */
    public static ObjectNode of(View view, Game drawn, long occupied, long nowMs) {
        GameRecord record = view.record();
        return of(view, drawn, occupied, nowMs, Json.array(record.game().notation()), sources(record.tosses()));
    }

    static JsonNode sources(List<Toss> tosses) {
        return Json.array(tosses.stream().map(Toss::source).toList());
    }

    static ObjectNode of(View view, Game drawn, long occupied, long nowMs, JsonNode notation, JsonNode tossSources) {
        GameRecord record = view.record();
        ObjectNode json = Json.object()
                .put("serial", record.serial())
                .put("firstPly", StepsJson.firstPly(drawn))
                .put("owed", Objects.toString(view.owed(), null));
        json.set("title", Json.words(drawn.variant().label()));
        json.set(
                "outcome",
                record.ending() == null ? null : Json.words(record.ending().message()));
        json.set("lastMove", view.shown().length() == 0 ? null : Json.words(Narrator.lastMove(view.shown())));
        json.set("pieces", GameJson.pieces(drawn.state()));
        json.set("notation", notation);
        json.set("occupied", GameJson.squares(occupied));
        json.set("hands", hands(view.hands()));
        json.set("longMoves", longMoves(drawn.state()));
        json.set("alerts", Json.array(view.alerts().stream().map(Words::id).toList()));
        json.set("tossSources", tossSources);
        json.set(
                "declared",
                view.declared() == null ? null : declared(view.shown().state(), view.declared()));
        json.set("proposal", view.proposal() == null ? null : proposal(view.proposal()));
        json.set("flip", view.flip() == null ? null : flip(view.flip(), nowMs));
        json.set("clocks", record.clocks() == null ? null : clocks(record.clocks(), nowMs));
        json.set("menu", view.overlay() instanceof View.MenuView menu ? menu(menu) : null);
        ObjectNode settings = json.putObject("settings");
        Setting.ALL.forEach(
                setting -> settings.put(setting.name(), view.settings().text(setting)));
        Input.Fitted fitted = view.settings().fitted();
        json.putObject("fitted")
                .put("lamps", view.settings().lamps().id())
                .put("imitated", view.settings().imitates())
                .put("button", fitted.button())
                .put("ours", fitted.ours());
        Offer offer = view.remote().offer();
        json.set(
                "offer",
                offer == null || offer.answer() != Offer.Answer.NONE
                        ? null
                        : Json.object()
                                .put("kind", Words.id(offer.kind()))
                                .put("by", Words.id(offer.by()))
                                .set("words", Json.words(offer.words())));
        json.set(
                "engines",
                Json.array(view.settings().get(Setting.ENGINES).stream()
                        .flatMap(engine -> Seat.strengths(engine).stream())
                        .map(Seat::toString)
                        .toList()));
        json.put("remote", record.seats().remote().map(Words::id).orElse(null));
        json.set("message", message(view.prompt().message()));
        json.putArray("sentences")
                .addAll(view.prompt().message().sentences().stream()
                        .map(Json::words)
                        .toList());
        return json.put("hasTosses", drawn.state().hasTosses())
                .put("lowTimeMs", Clocks.LOW_MS)
                .put("holdMs", view.settings().timers().holdMs());
    }

    private static ObjectNode message(Message message) {
        ObjectNode json = Json.object().put("key", message.key());
        ArrayNode args = json.putArray("args");
        for (Object arg : message.args()) {
            if (arg instanceof Message inner) {
                args.add(message(inner));
            } else if (arg instanceof Number number) {
                args.add(number.longValue());
            } else {
                args.add(arg.toString());
            }
        }
        return json;
    }

    private static ObjectNode hands(Glance hands) {
        ObjectNode json = Json.object().put("held", hands.held() == Squares.NONE ? null : Squares.name(hands.held()));
        json.set("lifted", GameJson.squares(hands.lifted()));
        json.set("landed", GameJson.squares(hands.landed()));
        json.set("stray", GameJson.squares(hands.stray()));
        json.set("missing", GameJson.squares(hands.missing()));
        return json;
    }

    /** Castling and en passant touch squares that they do not name: the edges that follow the first lift. */
    private static ObjectNode longMoves(GameState state) {
        ObjectNode json = Json.object();
        if (state instanceof OpenState) {
            for (Move move : state.legalMoves()) {
                long before = state.occupied();
                long others = (before ^ state.after(new Ply.Played(move)).occupied()) & ~move.squares();
                if (others != 0) {
                    ArrayNode edges = json.putArray(move.toString());
                    Squares.names(others & before).forEach(square -> edges.add("-" + square));
                    // A capture that is tossed for is only declared, by touching its victim.
                    long filled = state.needsToss(move) ? others : (others & ~before) | Squares.bit(move.to());
                    Squares.names(filled).forEach(square -> edges.add("+" + square));
                }
            }
        }
        return json;
    }

    private static ObjectNode declared(GameState state, Move capture) {
        return arrow(capture.from(), capture.to())
                .set(
                        "words",
                        Json.words(Declaration.of(state, capture.from(), capture.to())
                                .message()));
    }

    private static ObjectNode proposal(Ply ply) {
        Move move = ply.attempted().orElseThrow();
        return arrow(move.from(), ply instanceof Ply.Teleported teleport ? teleport.landing() : move.to())
                .put("move", ply.toString());
    }

    private static ObjectNode flip(View.Flip flip, long nowMs) {
        return StepsJson.toss(flip.toss())
                .put("fresh", flip.fresh())
                .put("atMs", flip.atMs())
                .put("ageMs", nowMs - flip.atMs());
    }

    private static ObjectNode clocks(Clocks clocks, long nowMs) {
        return Json.object()
                .put("white", clocks.leftMs(Side.WHITE, nowMs))
                .put("black", clocks.leftMs(Side.BLACK, nowMs))
                .put("running", clocks.running() == null ? null : Words.id(clocks.running()));
    }

    private static ObjectNode menu(View.MenuView menu) {
        ObjectNode json = Json.object().put("selected", menu.selected());
        ArrayNode entries = json.putArray("entries");
        menu.entries()
                .forEach(entry -> entries.addObject()
                        .put("square", Squares.name(entry.square()))
                        .set("label", Json.words(entry.name())));
        return json;
    }

    private static ObjectNode arrow(int from, int to) {
        return Json.object().put("from", Squares.name(from)).put("to", Squares.name(to));
    }
}
