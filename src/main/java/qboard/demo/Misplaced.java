package qboard.demo;

import java.util.Optional;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.hands.Glance;
import qboard.referee.View;
import qboard.text.Message;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** What the {@link Coach} says while pieces are not where the game has them. */
final class Misplaced {
    private final SceneContext context;
    private final View view;
    private final Steps steps;
    private final GameState state;
    private final Glance hands;

    Misplaced(SceneContext context, View view, Steps steps) {
        this.context = context;
        this.view = view;
        this.steps = steps;
        this.state = view.shown().state();
        this.hands = view.hands();
    }

    Advice advice() {
        return hands.stray() == 0 ? missing() : halfMade().orElseGet(this::stray);
    }

    private Optional<Advice> halfMade() {
        return hands.halfMade(state)
                .filter(move -> view.owed() == null)
                .filter(move -> steps.visitorsTurn(view.shown())
                        ? steps.allows(view.shown(), move)
                        : new Ply.Played(move).equals(view.proposal()))
                .findFirst()
                .map(this::rest);
    }

    private Advice rest(Move move) {
        long after = state.after(new Ply.Played(move)).occupied();
        long second = (after ^ state.occupied()) & ~move.squares();
        Message instruction = (second & after) == 0
                ? Message.of("coach.en-passant", Phrases.squares(second))
                : Message.of("coach.castling", Squares.name(move.to()), Phrases.squares(second & after));
        return new Advice(instruction, Message.NONE, after & ~state.occupied() & ~hands.occupied());
    }

    private Advice stray() {
        if (Long.bitCount(hands.stray()) == 1 && Long.bitCount(hands.missing()) == 1) {
            return new Advice(
                    Message.of("coach.put-that-back", Phrases.squares(hands.missing())),
                    steps.visitorsTurn(view.shown())
                            ? Message.of("coach.not-there")
                            : Message.of("coach.computers-turn"));
        }
        return new Advice(Phrases.clear(context, hands.stray()), Message.of("coach.no-harm"));
    }

    private Advice missing() {
        View.Flip flip = view.flip();
        int square = Squares.first(hands.missing());
        Message put = Message.of("coach.put", Phrases.group(context, state, Squares.bit(square)));
        boolean won = flip != null
                && view.record().tossBehind(view.shown()).equals(Optional.of(flip.toss()))
                && flip.toss().heads()
                && flip.toss().capture().to() == square;
        return won
                ? new Advice(Message.sentences(Message.of("toss.heads"), put), Message.of("coach.captured"))
                : new Advice(put, Message.of("coach.waits"));
    }
}
