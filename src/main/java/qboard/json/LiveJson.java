package qboard.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import qboard.game.Game;
import qboard.game.Toss;
import qboard.game.Transcript;
import qboard.lights.Picture;
import qboard.referee.View;
import qboard.text.Json;

/**
 * The keys of {@link StateJson} and {@link TableJson} for one table, to be written and not read: the lists that grow are
 * text already, so that a long game is not worked through again at every edge. Any thread may use it.
 */
public final class LiveJson {
    private final Last<Game> moves = plies(Game::lastMove);
    private final Last<Game> notation = plies(Game::lastNotation);
    private final Last<List<Toss>> sides = new Last<>(tosses -> Json.write(StateJson.sides(tosses)));
    private final Last<List<Toss>> sources = new Last<>(tosses -> Json.write(TableJson.sources(tosses)));

    /** The text of the last thing that was asked about. */
    private static final class Last<T> {
        private final Function<T, String> writer;
        private @Nullable T subject;
        private String text = "";

        Last(Function<T, String> writer) {
            this.writer = writer;
        }

        synchronized JsonNode of(T next) {
            if (next != subject) {
                text = writer.apply(next);
                subject = next;
            }
            return Json.written(text);
        }
    }

    /** No way to write a ply has a character that JSON escapes. */
    private static Last<Game> plies(Function<Game, String> lastPly) {
        Transcript transcript = new Transcript(",", game -> '"' + lastPly.apply(game) + '"');
        return new Last<>(game -> "[" + transcript.of(game) + "]");
    }

    /** The arguments are those of {@link TableJson#of}. */
    public ObjectNode of(View view, Picture picture, Game drawn, long occupied, long nowMs) {
        Game game = view.record().game();
        List<Toss> tosses = view.record().tosses();
        return StateJson.of(view, picture, moves.of(game), sides.of(tosses))
                .setAll(TableJson.of(view, drawn, occupied, nowMs, notation.of(game), sources.of(tosses)));
    }
}
