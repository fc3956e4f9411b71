package qboard.table;

import java.io.IOException;
import qboard.game.GameRecord;

/** Where games are kept. It is called from one thread, off the loop. */
@FunctionalInterface
public interface Archive {
    /** For play that is not to be kept. */
    Archive NONE = record -> {};

    /**
     * Returns once the record would survive a power cut. A record with a new serial files the game before it.
     *
     * @throws IOException with a cause that is fit to show to the players
     */
    void save(GameRecord record) throws IOException;

    /** Asked every few seconds between saves: whether what was saved may be gone. The next save then says why. */
    default boolean lost() {
        return false;
    }
}
