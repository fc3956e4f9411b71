package qboard.demo;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Seats;
import qboard.hands.Gesture;
import qboard.hands.Glance;
import qboard.referee.Prompt;
import qboard.referee.View;
import qboard.text.Message;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** Puts the referee's situation into words for a child: the one thing to do next. */
final class Coach {
    /** An instruction, a sentence to go with it, and the squares to point at. */
    record Advice(Message instruction, Message detail, long squares) {
        Advice(Message instruction, Message detail) {
            this(instruction, detail, 0);
        }

        Advice(Message instruction) {
            this(instruction, Message.NONE);
        }
    }

    private final DemoContext context;
    private final View view;
    private final Steps steps;
    private final GameState state;
    private final Glance hands;
    private final boolean computersTurn;

    Coach(DemoContext context, View view, Steps steps) {
        this.context = context;
        this.view = view;
        this.steps = steps;
        this.state = view.shown().state();
        this.hands = view.hands();
        this.computersTurn = !view.record().seats().at(state.toMove()).isPerson();
    }

    Advice advice(Prompt.Topic situation) {
        return switch (situation) {
            case TOSSING -> new Advice(Message.of("coach.tossing"));
            case COIN_FAILED -> new Advice(Message.of("coach.press-again"), Message.of("coach.coin-failed"));
            case MISPLACED -> hands.stray() == 0 ? missing() : stray();
            case TELEPORT -> teleport(Objects.requireNonNull(view.owed()));
            default -> move();
        };
    }

    /** A child is asked to finish with one piece before anything is said of the next. */
    private Advice move() {
        Move declared = view.declared();
        if (hands.missing() != 0) {
            return missing();
        } else if (hands.landed() != 0) {
            return new Advice(Message.of("coach.let-go"));
        } else if (computersTurn) {
            return computer(declared);
        } else if (declared != null) {
            return declared(declared);
        }
        return hands.held() == Squares.NONE ? turn() : holding(hands.held());
    }

    private Advice stray() {
        if (Long.bitCount(hands.stray()) == 1 && Long.bitCount(hands.missing()) == 1) {
            return new Advice(
                    Message.of("coach.put-that-back", Phrases.squares(hands.missing())),
                    computersTurn ? Message.of("coach.computers-turn") : Message.of("coach.not-there"));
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

    private Advice teleport(Move attempt) {
        int target = state.victim(attempt);
        Message victim = Phrases.piece(state, target).capitalised();
        Message stays = Squares.has(hands.occupied(), target)
                ? Message.of("coach.stays", victim, Squares.name(target))
                : Message.of("coach.goes-back", victim, Squares.name(target));
        if (view.proposal() instanceof Ply.Teleported teleport) {
            return new Advice(
                    Message.of(
                            "coach.teleport-chosen",
                            Phrases.piece(state, attempt.from()),
                            Squares.name(teleport.landing())),
                    Message.sentences(Message.of("coach.computer-chose"), stays));
        }
        if (computersTurn) {
            return new Advice(Message.of("coach.teleport-awaited"), stays);
        }
        Message kind = Phrases.kind(state, attempt.from());
        long mating = Squares.setOf(Arrays.stream(Squares.each(state.teleports(attempt.from())))
                .filter(landing -> Steps.mates(state, new Ply.Teleported(attempt, landing))));
        if (mating == 0) {
            return new Advice(Message.of("coach.teleport", kind), stays);
        }
        return new Advice(
                context.fewLights()
                        ? Message.of("coach.teleport", kind)
                        : context.usualColours()
                                ? Message.of("coach.teleport-green", kind)
                                : Message.of("coach.teleport-pulsing", kind),
                Message.sentences(Message.of("coach.landing-mates"), stays),
                mating);
    }

    private Advice computer(@Nullable Move declared) {
        if (declared != null) {
            return new Advice(Message.of("coach.toss-for-computer"), Narrator.attempt(state, declared));
        }
        Message story = steps.story(view.shown());
        if (view.proposal() instanceof Ply.Played played) {
            Message journey = Phrases.journey(played.move());
            return new Advice(
                    state.victim(played.move()) == Squares.NONE
                            ? Message.of("coach.computer-moves", journey)
                            : Message.of("coach.computer-captures", journey),
                    story);
        }
        return new Advice(Message.of("coach.thinking"), story);
    }

    private Advice declared(Move capture) {
        boolean touched = !(hands.gesture() instanceof Gesture.Capture gesture)
                || gesture.aim().touched();
        boolean suggested = steps.suggestion(view.shown())
                .filter(step -> step.names(capture))
                .isPresent();
        Message target = Phrases.kind(state, state.victim(capture));
        return touched || suggested
                ? new Advice(Message.of("coach.toss"), Message.of("coach.stakes", target))
                : new Advice(Message.of("coach.put-on-lit"), Message.of("coach.or-capture", target));
    }

    private Advice holding(int held) {
        Optional<Script.Step> step = steps.suggestion(view.shown()).filter(next -> next.from() == held);
        if (step.isPresent() && step.get().lifts()) {
            return new Advice(
                    Message.of("coach.watch"), Message.verbatim(step.get().then()));
        }
        if (hands.gesture() instanceof Gesture.Invalid) {
            return new Advice(Message.of("coach.put-both-back"), Message.of("coach.invalid"));
        }
        Message put = Message.of("coach.put-back", Squares.name(held));
        if (!Squares.has(state.pieces(state.toMove()), held)) {
            return state.legalMoves().stream().anyMatch(move -> state.victim(move) == held)
                    ? new Advice(Message.of("coach.lift-captor"))
                    : new Advice(
                            put, Message.of("coach.other-turn", state.toMove().label()));
        }
        if (state.legalMoves().stream().noneMatch(move -> move.from() == held)) {
            return new Advice(put, state.inCheck() ? Message.of("coach.save-king") : Message.of("coach.stuck"));
        }
        if (step.isPresent()) {
            int to = step.get().to();
            return Squares.has(state.occupied(), to)
                    ? new Advice(Message.of("coach.lift-too", Phrases.piece(state, to)), Message.NONE, Squares.bit(to))
                    : new Advice(
                            Message.of("coach.put-on", Squares.name(to)),
                            context.fewLights() ? Message.NONE : Message.of("coach.any-other"),
                            Squares.bit(to));
        }
        boolean captures = hands.gesture() instanceof Gesture.Unclear;
        return new Advice(Message.of("coach.put-on-lit"), captures ? Message.of("coach.to-capture") : Message.NONE);
    }

    private Advice turn() {
        Kind spotlight = view.spotlight();
        Message story = spotlight == null
                ? steps.story(view.shown())
                : context.fewLights()
                        ? Message.of("prompt.spotlight-lit", spotlight.plural())
                        : Message.of("coach.spotlight", spotlight.noun());
        Optional<Script.Step> step = steps.suggestion(view.shown());
        if (step.isPresent()) {
            return new Advice(
                    step.get().instruction(), story, Squares.bit(step.get().from()));
        }
        Side side = state.toMove();
        Message whose = view.record().seats().equals(Seats.PEOPLE)
                ? Message.of("coach.sides-turn", side.label())
                : Message.of("coach.your-turn");
        if (state.inCheck()) {
            return new Advice(Message.of("coach.check", whose), story);
        }
        return new Advice(
                state.uncertain()
                        ? Message.of("coach.lift-token", whose, side.colour())
                        : Message.of("coach.lift-piece", whose, side.colour()),
                story);
    }
}
