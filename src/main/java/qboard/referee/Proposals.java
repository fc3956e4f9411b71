package qboard.referee;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.game.Game;
import qboard.text.Message;
import qboard.variant.Ply;

/** What a seat that is not at the board has answered: a ply for someone to make, or why it has none. */
final class Proposals {
    /** It counts only in the game that it was given for. */
    private record Answer(
            Game game, @Nullable Ply ply, @Nullable Message failure) {}

    private final Match match;
    private @Nullable Answer answer;

    Proposals(Match match) {
        this.match = match;
    }

    /** The seat's choice for the announced game, if it has made one. */
    @Nullable
    Ply ply() {
        return current()
                .map(Answer::ply)
                .filter(ply -> (match.owed() != null) == ply instanceof Ply.Teleported)
                .orElse(null);
    }

    /** Why the seat to move has given no move. */
    Optional<Message> failure() {
        return current().map(Answer::failure);
    }

    private Optional<Answer> current() {
        return Optional.ofNullable(answer)
                .filter(given -> match.computersTurn() && match.shown().sameMovesAs(given.game));
    }

    boolean offered(Game game, Ply ply) {
        return answer != null && ply.equals(answer.ply) && game.sameMovesAs(answer.game);
    }

    Wish wish() {
        Game game = match.shown();
        return awaited() && !match.promotionWait().lasts()
                ? new Wish.Choice(
                        game, match.owed(), match.seats().at(game.state().toMove()))
                : Wish.NOTHING;
    }

    private boolean awaited() {
        return match.computersTurn() && ply() == null && failure().isEmpty();
    }

    /** A choice that is not wanted, or not legal here, is stale and dropped. */
    void take(String text, long nowMs) {
        if (!awaited()) {
            return;
        }
        Ply ply = match.shown().state().read(text);
        if (ply.isChoice(match.owed())) {
            answer = new Answer(match.shown(), ply, null);
            match.hands().reconsider(nowMs);
        }
    }

    void fail(Message why) {
        if (awaited()) {
            answer = new Answer(match.shown(), null, why);
        }
    }

    /** Forgets a failure, so that the move is wished for again, and says whether there was one. */
    boolean askAgain() {
        boolean failed = failure().isPresent();
        if (failed) {
            forget();
        }
        return failed;
    }

    void forget() {
        answer = null;
    }
}
