package qboard.wall;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Names;
import qboard.game.Seats;
import qboard.game.Toss;
import qboard.game.Variant;
import qboard.text.Json;
import qboard.text.Words;
import qboard.variant.Ply;

/** A game as boards tell it. Reading holds it to the rules. */
final class GameText {
    static final int MAX_PLIES = 1_000;
    static final int MAX_TOSSES = 200;

    private static final int MAX_MOVES_TEXT = MAX_PLIES * "e2e4~e5 ".length();
    private static final int MAX_WORD = 100;

    /** That of two boards has both shares and their hashes. */
    private static final int MAX_SOURCE = 400;

    /** No game has these moves before a toss, so it is behind no ply. */
    private static final String ANOTHER_LINE = "?";

    private GameText() {}

    /** A game that is too long is told as far as it fits, and as unfinished. */
    static ObjectNode write(GameRecord record) {
        Game game = record.game().upTo(MAX_PLIES);
        boolean whole = game.length() == record.game().length();
        ObjectNode json = Json.object()
                .put("variant", game.variant().id())
                .put("moves", String.join(" ", game.moves()))
                .put("white", Fields.shortened(record.players().white()))
                .put("black", Fields.shortened(record.players().black()));
        game.fen().ifPresent(fen -> json.put("fen", fen));
        Optional.ofNullable(whole ? record.owed() : null).ifPresent(owed -> json.put("owed", owed.toString()));
        Optional.ofNullable(whole ? record.ending() : null).ifPresent(end -> json.put("ending", end.format()));
        Map<Toss, Integer> plies = new HashMap<>();
        record.tossesByPly().forEach((ply, toss) -> plies.put(toss, ply <= MAX_PLIES ? ply : 0));
        ArrayNode tosses = json.putArray("tosses");
        record.tosses().stream()
                .limit(MAX_TOSSES)
                .forEach(toss -> tosses.addObject()
                        .put("ply", plies.getOrDefault(toss, 0))
                        .put("capture", toss.capture().toString())
                        .put("side", toss.side())
                        .put("source", toss.source()));
        return json;
    }

    static List<String> moves(JsonNode json) {
        List<String> moves = Words.split(Fields.text(json, "moves", MAX_MOVES_TEXT));
        Fields.require(moves.size() <= MAX_PLIES, "moves", "at most " + MAX_PLIES + " plies");
        return moves;
    }

    /** Only the moves in which it differs from the game {@code known} are worked out. */
    static GameRecord read(JsonNode json, @Nullable Game known) {
        Game game = replay(json, known);
        String owedText = Fields.optional(json, "owed", MAX_WORD);
        Move owed = owedText.isEmpty() ? null : game.owed(owedText);
        Names names = new Names(Fields.name(json, "white"), Fields.name(json, "black"));
        return new GameRecord(
                0, Seats.PEOPLE, game, owed, tosses(json, game, owed), ending(json, game), null, names, names);
    }

    private static Game replay(JsonNode json, @Nullable Game known) {
        Variant variant = Words.choice(Variant.class, Fields.text(json, "variant", MAX_WORD));
        Optional<String> fen =
                Optional.of(Fields.optional(json, "fen", MAX_WORD)).filter(text -> !text.isEmpty());
        Game game = known != null && known.variant() == variant && known.fen().equals(fen)
                ? known
                : Game.start(variant, fen.orElse(null));
        List<String> moves = moves(json);
        List<String> before = game.moves();
        int common = 0;
        while (common < Math.min(moves.size(), before.size())
                && moves.get(common).equals(before.get(common))) {
            common++;
        }
        game = game.upTo(common);
        for (String move : moves.subList(common, moves.size())) {
            game = game.playOne(move);
        }
        return game;
    }

    private static @Nullable Ending ending(JsonNode json, Game game) {
        String text = Fields.optional(json, "ending", MAX_WORD);
        if (text.isEmpty()) {
            return null;
        }
        Ending ending = Ending.parse(text);
        boolean fits = switch (ending.cause()) {
            case RESIGNATION -> ending.winner() != null;
            case AGREEMENT, TIME -> true;
            default -> game.ending().equals(Optional.of(ending));
        };
        Fields.require(fits, "ending", "one that the moves allow");
        return ending;
    }

    private static List<Toss> tosses(JsonNode json, Game game, @Nullable Move owed) {
        List<Toss> tosses = new ArrayList<>();
        for (JsonNode told : Fields.list(json, "tosses", game.state().hasTosses() ? MAX_TOSSES : 0)) {
            int ply = Fields.count(told, "ply");
            String squares = Fields.text(told, "capture", MAX_WORD);
            Fields.require(squares.length() == 4, "capture", "two squares");
            Move capture = new Move(Squares.parse(squares.substring(0, 2)), Squares.parse(squares.substring(2)));
            boolean heads = Words.choice(List.of("heads", "tails"), Fields.text(told, "side", MAX_WORD))
                    .equals("heads");
            String source = Fields.text(told, "source", MAX_SOURCE);
            if (ply > 0) {
                Game played = game.upTo(ply);
                Fields.require(ply <= game.length() && follows(played, capture, heads), "tosses", "true to the moves");
                tosses.add(Toss.of(played.previous(), capture, heads, source));
            } else if (!heads && capture.equals(owed)) {
                tosses.add(Toss.of(game, capture, false, source));
            } else {
                tosses.add(new Toss(ANOTHER_LINE, capture, heads, source));
            }
        }
        return tosses;
    }

    private static boolean follows(Game played, Move capture, boolean heads) {
        return played.lastPly()
                .filter(ply -> heads == ply instanceof Ply.Played)
                .flatMap(Ply::attempted)
                .filter(move -> move.withoutPromotion().equals(capture))
                .filter(played.previous().state()::needsToss)
                .isPresent();
    }
}
