package qboard.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import qboard.game.Game;
import qboard.store.GameOutline;
import qboard.text.InputException;
import qboard.text.Json;
import qboard.text.Sha256;

/** Makes reviews and keeps them, for the command and the service alike. Any thread may use it. */
public final class Reviews {
    /** Of the keys and of the method. Raising it makes every kept review stale, as any change to a value must. */
    static final int VERSION = 2;

    static final int MAX_PLIES = 3_000;

    private final KeptFiles kept;

    /** With no data folder, nothing outlasts this object. */
    public Reviews(@Nullable Path dataFolder) {
        kept = new KeptFiles(dataFolder, KeptFiles.MAX_BYTES);
    }

    /** The kept review, or else a new one. {@code progress} hears how many plies are done. */
    public JsonNode of(GameOutline game, IntConsumer progress) {
        requireShortEnough(game);
        return numbered(find(game).orElseGet(() -> make(game, () -> {}, progress)), game);
    }

    static ObjectNode numbered(JsonNode review, GameOutline game) {
        ObjectNode json = Json.object().put("id", game.id());
        review.properties().forEach(key -> json.set(key.getKey(), key.getValue()));
        return json;
    }

    static void requireShortEnough(GameOutline game) {
        if (game.moves().size() > MAX_PLIES) {
            throw InputException.of("review.too-long", game.moves().size(), MAX_PLIES);
        }
    }

    Optional<JsonNode> find(GameOutline game) {
        return kept.read(name(game))
                .filter(json -> json.path("version").asInt() == VERSION
                        && json.path("plies").size() == game.moves().size());
    }

    /** {@code pace} is run many times a second. It may wait, and it may throw to give the review up. */
    JsonNode make(GameOutline game, Runnable pace, IntConsumer progress) {
        Game played = game.play();
        JsonNode json = ReviewJson.of(Valuation.of(played, Valuation.nodesFor(played), pace, progress), pace);
        kept.write(name(game), Json.write(json).getBytes(UTF_8));
        return json;
    }

    /** Of all that a review depends on. A game's number is no part of it, since a restore may give that to another. */
    static String name(GameOutline game) {
        return Sha256.of(String.join(
                "\n",
                String.valueOf(VERSION),
                game.variant().id(),
                Objects.toString(game.fen(), ""),
                String.join(" ", game.moves())));
    }
}
