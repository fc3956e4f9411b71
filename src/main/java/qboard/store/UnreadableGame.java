package qboard.store;

import qboard.text.InputException;

/** A stored game whose rows make no sense. The message names no file, so a spectator may see it. */
public final class UnreadableGame extends InputException {
    private static final long serialVersionUID = 1L;

    private final long id;

    UnreadableGame(long id, InputException cause) {
        super(
                "game " + id + " cannot be read (" + cause.getMessage()
                        + "); it is left as it is, for you to repair or delete with sqlite3",
                cause);
        this.id = id;
    }

    public long id() {
        return id;
    }
}
