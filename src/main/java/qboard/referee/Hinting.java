package qboard.referee;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.chess.Kind;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.hands.Glance;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** A hint, from the asking until the position changes. */
final class Hinting {
    private final Match match;

    /** The position that was asked about. */
    private Wish.@Nullable Hint asked;

    private @Nullable Ply found;
    private boolean whole;

    Hinting(Match match) {
        this.match = match;
    }

    /** Why there can be no hint in this game, as it is {@code shown}. */
    static Optional<InputException> obstacle(GameRecord record, Game shown) {
        if (record.ending() != null) {
            return Optional.of(InputException.of("refused.over"));
        }
        if (record.seats().remote().isPresent()) {
            return Optional.of(InputException.of("refused.hint-remote"));
        }
        return record.seats().at(shown.state().toMove()).isPerson()
                ? Optional.empty()
                : Optional.of(InputException.of("refused.hint-turn"));
    }

    /** After tails the piece is no secret, so the first asking gives the landing. */
    void ask() {
        obstacle(match.record(), match.shown()).ifPresent(refusal -> {
            throw refusal;
        });
        follow();
        whole = asked != null || match.owed() != null;
        asked = position();
    }

    /** Acts on a press that asks for the rest of a hint, which spares a second way through the menu. */
    boolean press(long nowMs) {
        boolean asks = found != null && !whole && !match.hands().holding(nowMs);
        whole |= asks;
        return asks;
    }

    /** An answer that is no longer wanted is dropped. */
    void take(String text) {
        if (wish().isEmpty()) {
            return;
        }
        Wish.Hint wanted = asked;
        // Unless the answer fits, the asking is over, or it would be wished for again and again.
        asked = null;
        Ply ply = text.isEmpty() ? null : match.shown().state().read(text);
        if (ply == null || !ply.isChoice(match.owed())) {
            throw InputException.of("refused.hint-none");
        }
        asked = wanted;
        found = ply;
    }

    /** A hint that has gone stays gone, even if its position comes back. */
    void follow() {
        if (asked != null
                && (!asked.equals(position())
                        || obstacle(match.record(), match.shown()).isPresent())) {
            asked = null;
            found = null;
        }
    }

    private Wish.Hint position() {
        return new Wish.Hint(match.shown(), match.owed());
    }

    boolean asked() {
        return asked != null;
    }

    Optional<Wish> wish() {
        return Optional.ofNullable(found == null ? asked : null);
    }

    /** None beside a move that is made but not yet announced. */
    @Nullable
    Hint hint(Glance hands) {
        return found == null || hands.landed() != 0 ? null : new Hint(found, whole);
    }

    /** A prompt, followed by the hint. */
    Prompt added(Prompt prompt, Glance hands) {
        Hint hint = hint(hands);
        if (hint == null) {
            return wish().isPresent() ? prompt.followedBy(Message.of("hint.thinking")) : prompt;
        }
        boolean pressIsFree = prompt.topic() == Prompt.Topic.TURN && hands.lifted() == 0;
        return prompt.followedBy(words(hint))
                .followedBy(!whole && pressIsFree ? Message.of("hint.more") : Message.NONE);
    }

    private Message words(Hint hint) {
        GameState state = match.shown().state();
        Message piece = Prompts.piece(state, hint.from());
        String from = Squares.name(hint.from());
        String to = Squares.name(hint.to());
        if (!hint.whole()) {
            return Message.of("hint.piece", piece, from);
        }
        if (!(hint.ply() instanceof Ply.Played played)) {
            return Message.of("hint.teleport", to);
        }
        Kind promotion = played.move().promotion();
        if (promotion != null) {
            return Message.of("hint.promotion", from, to, promotion.noun());
        }
        return state.victim(played.move()) == Squares.NONE
                ? Message.of("hint.move", piece, from, to)
                : Message.of("hint.capture", piece, from, to);
    }
}
