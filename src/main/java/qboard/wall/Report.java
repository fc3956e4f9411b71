package qboard.wall;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import qboard.chess.Kind;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Toss;
import qboard.text.Json;
import qboard.text.Words;
import qboard.variant.GameState;
import qboard.variant.Ply;
import qboard.variant.UncertainState;

/**
 * What a board says is on it now, held to the rules.
 *
 * @param players the game that counts
 * @param keys what a page needs to draw {@code shown}, with no word of any language
 */
record Report(Told told, GameRecord players, GameRecord shown, ObjectNode keys) {
    private static final int RECENT_PLIES = 6;

    static Report read(JsonNode json, Told told, @Nullable Report before) {
        String name = Fields.name(json, "name");
        Fields.require(!name.isEmpty(), "name", "given");
        Sight.Doing doing = Words.choice(Sight.Doing.class, Fields.text(json, "doing", Fields.MAX_NAME));
        GameRecord players = GameText.read(json.path("game"), before == null ? null : before.players.game());
        GameRecord shown = doing == Sight.Doing.PLAY
                ? players
                : GameText.read(json.path("shown"), before == null ? null : before.shown.game());
        return new Report(told, players, shown, keys(shown).put("name", name).put("doing", Words.id(doing)));
    }

    /** How many states it keeps in memory. */
    int plies() {
        return players.game().length()
                + (shown.equals(players) ? 0 : shown.game().length());
    }

    private static ObjectNode keys(GameRecord record) {
        Game game = record.game();
        GameState state = game.state();
        Ending ending = record.ending();
        return Json.object()
                .put("variant", game.variant().id())
                .put("white", record.names().white())
                .put("black", record.names().black())
                .put("pieces", pieces(state))
                .put(
                        "last",
                        String.join(
                                " ",
                                Squares.names(game.lastPly().map(Ply::squares).orElse(0L))))
                .put("recent", recent(game))
                .put("turn", Words.id(state.toMove()))
                .put("toss", toss(record).orElse(null))
                .put("worlds", state instanceof UncertainState uncertain ? Long.toString(uncertain.worlds()) : null)
                .put("result", ending == null ? "*" : ending.result())
                .put("cause", ending == null ? null : Words.id(ending.cause()));
    }

    /** From a1 to h8, what each piece can be, in capitals for White. */
    private static String pieces(GameState state) {
        StringJoiner pieces = new StringJoiner(",");
        for (int square = 0; square < Squares.COUNT; square++) {
            String kinds = Kind.letters(state.identities(square));
            pieces.add(Squares.has(state.pieces(Side.WHITE), square) ? kinds : Words.lower(kinds));
        }
        return pieces.toString();
    }

    private static String recent(Game game) {
        List<String> words = new ArrayList<>();
        int first = Math.max(0, game.length() - RECENT_PLIES);
        for (int ply = first; ply < game.length(); ply++) {
            GameState before = game.upTo(ply).state();
            String number = before.toMove() == Side.WHITE
                    ? before.moveNumber() + "."
                    : ply == first ? before.moveNumber() + "..." : "";
            words.add(number + before.write(game.upTo(ply + 1).lastPly().orElseThrow()));
        }
        return String.join(" ", words);
    }

    private static Optional<String> toss(GameRecord record) {
        return record.owed() != null
                ? Optional.of("tails")
                : record.tossBehind(record.game()).map(Toss::side);
    }
}
