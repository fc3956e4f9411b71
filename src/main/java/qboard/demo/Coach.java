package qboard.demo;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.Seats;
import qboard.hands.Gesture;
import qboard.hands.Glance;
import qboard.referee.Prompt;
import qboard.referee.View;
import qboard.referee.Wish;
import qboard.text.Message;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** Puts the referee's situation into words for a child: the one thing to do next. */
final class Coach {
    private final SceneContext context;
    private final View view;
    private final Steps steps;
    private final Guidance guidance;
    private final Game game;
    private final GameState state;
    private final Glance hands;
    private final boolean computersTurn;
    private final boolean puzzle;

    Coach(SceneContext context, View view, Steps steps, Guidance guidance) {
        this.context = context;
        this.view = view;
        this.steps = steps;
        this.guidance = guidance;
        this.game = view.shown();
        this.state = game.state();
        this.hands = view.hands();
        this.computersTurn = !view.record().seats().at(state.toMove()).isPerson();
        this.puzzle = steps.script().puzzle();
    }

    Advice advice(Prompt.Topic situation) {
        Advice advice = switch (situation) {
            case TOSSING -> new Advice(Message.of("coach.tossing"));
            case COIN_FAILED -> new Advice(Message.of("coach.press-again"), context.coinAdvice());
            case MISPLACED -> new Misplaced(context, view, steps).advice();
            case TELEPORT -> teleport(Objects.requireNonNull(view.owed()));
            default -> move();
        };
        return guidance.leadsBack() ? advice.withDetail(refusal()) : advice;
    }

    private Message refusal() {
        return puzzle ? Message.of("coach.not-the-one") : Message.of("coach.other-move");
    }

    /** A child is asked to finish with one piece before anything is said of the next. */
    private Advice move() {
        Move declared = view.declared();
        if (hands.missing() != 0) {
            return new Misplaced(context, view, steps).advice();
        } else if (hands.landed() != 0) {
            return new Advice(Message.of("coach.let-go"));
        } else if (computersTurn) {
            return computer(declared);
        } else if (declared != null) {
            return declared(declared);
        }
        return hands.held() == Squares.NONE ? turn() : holding(hands.held());
    }

    /** A capture from a bypassed square looks like its victim being straightened. */
    static boolean capturesUnseen(GameState state, Move move, long blind) {
        return Squares.has(blind, move.from()) && state.victim(move) != Squares.NONE && !state.needsToss(move);
    }

    private Advice making(Move move, Advice advice) {
        return capturesUnseen(state, move, context.blind())
                ? advice.followedBy(Message.of("coach.then-press"))
                : landingOn(state.needsToss(move) ? 0 : Squares.bit(move.to()), advice);
    }

    /** No sensor sees a piece land on a bypassed square. */
    private Advice landingOn(long squares, Advice advice) {
        long unseen = squares & context.blind();
        if (unseen == 0) {
            return advice;
        }
        return advice.followedBy(
                unseen == squares
                        ? Message.of("coach.then-press")
                        : Message.of("coach.press-for", Message.or(Squares.names(unseen))));
    }

    private Advice teleport(Move attempt) {
        int target = state.victim(attempt);
        Message victim = Phrases.piece(state, target).capitalised();
        Message stays = Squares.has(hands.occupied() | context.blind(), target)
                ? Message.of("coach.stays", victim, Squares.name(target))
                : Message.of("coach.goes-back", victim, Squares.name(target));
        if (view.proposal() instanceof Ply.Teleported teleport) {
            Message chosen = Message.of(
                    "coach.teleport-chosen", Phrases.piece(state, attempt.from()), Squares.name(teleport.landing()));
            return landingOn(
                    Squares.bit(teleport.landing()),
                    new Advice(chosen, Message.sentences(Message.of("coach.computer-chose"), stays)));
        }
        if (computersTurn) {
            return new Advice(Message.of("coach.teleport-awaited"), stays);
        }
        Message kind = Phrases.kind(state, attempt.from());
        long mating = puzzle && guidance.hints() == 0 ? 0 : Steps.matingLandings(state, attempt);
        if (mating == 0) {
            return landingOn(state.teleports(attempt.from()), new Advice(Message.of("coach.teleport", kind), stays));
        }
        Message instruction = context.fewLights()
                ? Message.of("coach.teleport", kind)
                : context.usualColours()
                        ? Message.of("coach.teleport-green", kind)
                        : Message.of("coach.teleport-pulsing", kind);
        return landingOn(
                mating, new Advice(instruction, Message.sentences(Message.of("coach.landing-mates"), stays), mating));
    }

    private Advice computer(@Nullable Move declared) {
        if (declared != null) {
            return new Advice(Message.of("coach.toss-for-computer"), ofToss(Narrator.attempt(state, declared)));
        }
        Message story = steps.story(game);
        if (view.proposal() instanceof Ply.Played played) {
            Message journey = Phrases.journey(played.move());
            Message instruction = state.victim(played.move()) == Squares.NONE
                    ? Message.of("coach.computer-moves", journey)
                    : Message.of("coach.computer-captures", journey);
            return making(played.move(), new Advice(instruction, story));
        }
        return hands.promotionOpen() && view.wish().equals(Wish.NOTHING)
                ? new Advice(
                        Message.of(
                                "coach.promotion",
                                Phrases.kind(state, Steps.lastMove(game).to())),
                        story)
                : new Advice(Message.of("coach.thinking"), story);
    }

    private Message ofToss(Message detail) {
        return steps.script().coin().isEmpty() ? detail : Message.sentences(detail, Message.of("coach.coin-fixed"));
    }

    private Advice declared(Move capture) {
        boolean touched = !(hands.gesture() instanceof Gesture.Capture gesture)
                || gesture.aim().touched();
        Optional<Script.Step> step = suggestion().filter(next -> next.from() == capture.from() && showsMove());
        Message target = Phrases.kind(state, state.victim(capture));
        if (touched || step.filter(next -> next.names(capture)).isPresent()) {
            Message stakes = state.teleports(capture.from()) == 0
                    ? Message.of("coach.stakes-blocked", target)
                    : Message.of("coach.stakes", target);
            return new Advice(Message.of("coach.toss"), ofToss(stakes));
        }
        return step.isPresent()
                ? holding(capture.from())
                : landingOn(
                        landings(capture.from()),
                        new Advice(Message.of("coach.put-on-lit"), Message.of("coach.or-capture", target)));
    }

    private long landings(int from) {
        return Squares.setOf(state.legalMoves().stream()
                .filter(move -> move.from() == from && !state.needsToss(move))
                .mapToInt(Move::to));
    }

    /** A puzzle gives nothing away unasked. */
    private Optional<Script.Step> suggestion() {
        return puzzle && guidance.hints() == 0 ? Optional.empty() : steps.suggestion(game);
    }

    private boolean showsMove() {
        return !puzzle || guidance.hints() == Guidance.WHOLE_MOVE;
    }

    private Advice holding(int held) {
        Optional<Script.Step> step = suggestion().filter(next -> next.from() == held && showsMove());
        if (step.isPresent() && step.get().lifts()) {
            return new Advice(
                    Message.of("coach.watch"),
                    steps.say(step.get().after(), game).orElse(Message.NONE));
        }
        if (hands.gesture() instanceof Gesture.Invalid) {
            return new Advice(Message.of("coach.put-both-back"), Message.of("coach.invalid"));
        }
        Message put = Message.of("coach.put-back", Squares.name(held));
        if (!Squares.has(state.pieces(state.toMove()), held)) {
            return holdingTarget(held, put);
        }
        if (state.legalMoves().stream().noneMatch(move -> move.from() == held)) {
            return new Advice(put, state.inCheck() ? Message.of("coach.save-king") : Message.of("coach.stuck"));
        }
        if (step.isPresent()) {
            return towards(Steps.legal(game, new Move(held, step.get().to())).orElseThrow());
        }
        boolean captures = hands.gesture() instanceof Gesture.Unclear;
        return landingOn(
                landings(held),
                new Advice(Message.of("coach.put-on-lit"), captures ? Message.of("coach.to-capture") : Message.NONE));
    }

    private Advice holdingTarget(int held, Message put) {
        List<Move> captures = state.legalMoves().stream()
                .filter(move -> state.victim(move) == held)
                .toList();
        if (captures.isEmpty()) {
            return new Advice(put, Message.of("coach.other-turn", state.toMove().label()));
        }
        return captures.stream()
                .filter(move -> capturesUnseen(state, move, context.blind()))
                .findFirst()
                .map(move -> new Advice(Message.of("coach.press-if-made", Phrases.journey(move))))
                .orElseGet(() -> new Advice(Message.of("coach.lift-captor")));
    }

    /** The piece of a suggested move is in the hand. */
    private Advice towards(Move move) {
        int victim = state.victim(move);
        if (victim != Squares.NONE && Squares.has(hands.occupied() & ~context.blind(), victim)) {
            return new Advice(
                    Message.of("coach.lift-too", Phrases.piece(state, victim)), Message.NONE, Squares.bit(victim));
        }
        boolean free = !puzzle && !steps.script().strict() && !context.fewLights();
        return landingOn(
                Squares.bit(move.to()),
                new Advice(
                        Message.of("coach.put-on", Squares.name(move.to())),
                        free ? Message.of("coach.any-other") : Message.NONE,
                        Squares.bit(move.to())));
    }

    private Advice turn() {
        Kind spotlight = view.spotlight();
        Message story = spotlight == null
                ? guidance.refused() ? refusal() : steps.story(game)
                : context.fewLights()
                        ? Message.of("prompt.spotlight-lit", spotlight.plural())
                        : Message.of("coach.spotlight", spotlight.noun());
        Optional<Script.Step> step = suggestion();
        if (step.isPresent()) {
            return suggested(step.get(), story);
        }
        if (puzzle && game.length() == steps.start().length()) {
            Message task = steps.script().invitation();
            return new Advice(
                    task.equals(Message.NONE) ? whoseTurn() : task,
                    Message.sentences(guidance.refused() ? refusal() : Message.NONE, Message.of("coach.hint-offer")));
        }
        return new Advice(whoseTurn(), puzzle && guidance.hints() > 0 ? Message.of("coach.no-hint") : story);
    }

    private Advice suggested(Script.Step step, Message story) {
        long from = Squares.bit(step.from());
        if (!showsMove()) {
            return new Advice(
                    Message.of("coach.hint-piece", Phrases.kind(state, step.from()), Squares.name(step.from())),
                    Message.sentences(guidance.refused() ? refusal() : Message.NONE, Message.of("coach.hint-again")),
                    from);
        }
        // The lift of a piece on a bypassed square is never seen, so its whole move is shown at once.
        boolean whole = !step.lifts() && (puzzle || guidance.hints() > 0 || (from & context.blind()) != 0);
        if (!whole) {
            return new Advice(step.instruction(), story, from);
        }
        Move move = Steps.legal(game, new Move(step.from(), step.to())).orElseThrow();
        return making(move, new Advice(Message.of("coach.play", Phrases.journey(move)), story, move.squares()));
    }

    private Message whoseTurn() {
        Side side = state.toMove();
        Message whose = view.record().seats().equals(Seats.PEOPLE)
                ? Message.of("coach.sides-turn", side.label())
                : Message.of("coach.your-turn");
        if (state.inCheck()) {
            return Message.of("coach.check", whose);
        }
        return state.uncertain()
                ? Message.of("coach.lift-token", whose, side.colour())
                : Message.of("coach.lift-piece", whose, side.colour());
    }
}
