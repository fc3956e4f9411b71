package qboard.game;

import java.util.List;
import java.util.Optional;
import qboard.chess.Move;

/**
 * A toss belongs to its game, the moves before it and its two squares, so it cannot be had again.
 *
 * @param before the moves before it, in coordinates with spaces between them
 * @param source what made the bit
 */
public record Toss(String before, Move capture, boolean heads, String source) {
    public static Toss of(Game game, Move capture, boolean heads, String source) {
        return new Toss(key(game), capture.withoutPromotion(), heads, source);
    }

    public static Optional<Toss> find(List<Toss> tosses, Game game, Move capture) {
        Move squares = capture.withoutPromotion();
        List<Toss> alike =
                tosses.stream().filter(toss -> toss.capture.equals(squares)).toList();
        String before = alike.isEmpty() ? "" : key(game);
        return alike.stream().filter(toss -> toss.before.equals(before)).findFirst();
    }

    public String side() {
        return heads ? "heads" : "tails";
    }

    private static String key(Game game) {
        return String.join(" ", game.moves());
    }
}
