package qboard.store;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Seats;
import qboard.game.Variant;
import qboard.text.InputException;

/**
 * A stored game's start and moves, not yet played through.
 *
 * @param contested whether it is still being played, against someone elsewhere
 */
public record GameOutline(
        long id, Variant variant, @Nullable String fen, List<String> moves, boolean contested) {
    public static GameOutline of(StoredGame stored) {
        GameRecord record = stored.record();
        Game game = record.game();
        return new GameOutline(
                stored.summary().id(),
                game.variant(),
                game.fen().orElse(null),
                game.moves(),
                contested(stored.summary().onBoard(), record.ending() != null, record.seats()));
    }

    static boolean contested(boolean onBoard, boolean ended, Seats seats) {
        return onBoard && !ended && seats.remote().isPresent();
    }

    /** With no more than so many plies. */
    public GameOutline upTo(int plies) {
        return new GameOutline(id, variant, fen, moves.subList(0, Math.min(plies, moves.size())), contested);
    }

    /** Throws {@link UnreadableGame} if the position or a move is not legal. */
    public Game play() {
        try {
            return Game.start(variant, fen).play(String.join(" ", moves));
        } catch (InputException e) {
            throw new UnreadableGame(id, e);
        }
    }
}
