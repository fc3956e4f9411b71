package qboard.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import qboard.chess.Side;
import qboard.game.Ending;
import qboard.game.Names;
import qboard.game.Variant;
import qboard.text.Message;

/**
 * A stored game, as a list shows it. It is {@code onBoard} until another is begun after it.
 *
 * @param tags those stored with it, which for an imported game are all that it has
 */
public record GameSummary(
        long id,
        Instant started,
        Variant variant,
        int plies,
        @Nullable Ending ending,
        boolean onBoard,
        Names players,
        Tags tags,
        boolean imported) {
    public GameSummary(long id, Instant started, Variant variant, int plies, @Nullable Ending ending, boolean onBoard) {
        this(id, started, variant, plies, ending, onBoard, Names.NONE, Tags.NONE, false);
    }

    /** Whether {@code started} is known. If not, it only stands for what there is of a {@link Tags#date}. */
    public boolean timed() {
        return !imported || tags.start().isPresent();
    }

    /** As in PGN's Result tag. */
    public String result() {
        return ending == null ? "*" : ending.result();
    }

    /** In English. */
    public String outcome() {
        return outcomeMessage().text();
    }

    public Message outcomeMessage() {
        if (ending == null) {
            return onBoard ? Message.of("ending.in-play") : Message.of("ending.unfinished");
        }
        Side winner = ending.winner();
        if (causeIsKnown(ending.cause())) {
            return ending.message();
        }
        return winner == null ? Message.of("ending.drawn-somehow") : Message.of("ending.won-somehow", winner.label());
    }

    /** Only in qboard's own PGN is a result that neither the rules nor the clock gave sure to be the players' own. */
    private boolean causeIsKnown(Ending.Cause cause) {
        return !imported
                || cause.byTheRules()
                || cause == Ending.Cause.TIME
                || tags.get("Event").equals(variant.title());
    }
}
