package qboard.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import qboard.game.Ending;
import qboard.game.Variant;
import qboard.text.Message;

/** A stored game, as a list shows it. It is {@code onBoard} until another is begun after it. */
public record GameSummary(
        long id,
        Instant started,
        Variant variant,
        int plies,
        @Nullable Ending ending,
        boolean onBoard) {
    /** As in PGN's Result tag. */
    public String result() {
        return ending == null ? "*" : ending.result();
    }

    public String outcome() {
        return (ending != null
                        ? ending.message()
                        : onBoard ? Message.of("ending.in-play") : Message.of("ending.unfinished"))
                .text();
    }
}
