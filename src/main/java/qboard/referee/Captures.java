package qboard.referee;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.game.Game;
import qboard.game.Toss;
import qboard.hands.Gesture;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.variant.GameState;
import qboard.variant.Ply;
import qboard.variant.cat.Declaration;

/** A capture in cat, from its declaration to its toss. */
final class Captures {
    private static final String REAL_COIN = "real coin";

    private final Match match;
    private final Spoken spoken;

    private @Nullable Move tossingFor;
    private boolean fromSystem;
    private @Nullable String coinFailure;
    private View.@Nullable Flip flip;
    private Game flippedIn;

    Captures(Match match) {
        this.match = match;
        this.spoken = new Spoken(match);
        this.flippedIn = match.shown();
    }

    /** The capture that a press would toss for. */
    @Nullable
    Move declared(Gesture gesture) {
        GameState state = match.shown().state();
        if (match.ending() != null || match.owed() != null) {
            return null;
        }
        if (match.tossing() != null) {
            return match.tossing();
        }
        if (match.computersTurn()) {
            return match.proposals().ply() instanceof Ply.Played played && state.needsToss(played.move())
                    ? played.move()
                    : null;
        }
        Move inWords = spoken.over(gesture);
        return inWords == null
                        && gesture instanceof Gesture.Capture capture
                        && state.legalMoves().contains(capture.move())
                ? capture.move()
                : inWords;
    }

    /** The same, as the hands are now. */
    @Nullable
    Move declaredAt(long nowMs) {
        return declared(match.hands().glance(nowMs).gesture());
    }

    /** Declares a legal capture without lifting a piece. */
    void speak(Move capture, long nowMs) {
        spoken.declare(capture, nowMs);
    }

    /** A guest declares {@code remotely}, on their own turn, and the capture is then lit as their move. */
    void declare(Declaration declaration, boolean remotely, long nowMs) {
        GameState state = match.shown().state();
        if (match.owed() != null) {
            throw InputException.of("declare.owed");
        } else if (match.computersTurn() != remotely) {
            throw InputException.of("declare.computers-turn");
        } else if (!state.declaresCaptures()) {
            throw InputException.of("declare.no-toss");
        }
        Optional<Message> fault = declaration.objection(state);
        if (fault.isEmpty()) {
            state.legalMoves().stream()
                    .filter(move -> move.withoutPromotion().equals(declaration.move()))
                    .findFirst()
                    .ifPresent(
                            remotely
                                    ? move -> match.proposals().take(move.toString(), nowMs)
                                    : move -> speak(move, nowMs));
        } else if (spoken.late(declaration)) {
            throw InputException.of(
                    "declare.late",
                    state.toMove().other().label(),
                    state.toMove().label());
        } else if (match.settings().get(Setting.DECLARATIONS) == Setting.Declarations.LENIENT) {
            throw new InputException(fault.get(), Message.of("declare.again"));
        } else {
            match.hands().recordFinal(new Ply.Forfeited(), 0, nowMs);
            spoken.forfeited(declaration);
            throw InputException.of(
                    "declare.forfeit", fault.get(), state.toMove().label());
        }
    }

    /** Acts on a press for a declared capture. False if a person must throw a real coin. */
    boolean toss(Move capture, long nowMs) {
        Setting.Coin coin = match.settings().get(Setting.COIN);
        if (match.linked()) {
            if (!match.computersTurn()) {
                match.awaitToss(capture);
            }
        } else if (!recall(capture, nowMs)) {
            if (coin == Setting.Coin.REAL) {
                return false;
            }
            askForBit(capture, coin == Setting.Coin.SYSTEM);
        }
        return true;
    }

    /** Shows the remembered result, if this capture was tossed for before. */
    boolean recall(Move capture, long nowMs) {
        Optional<Toss> remembered = match.remembered(capture);
        remembered.ifPresent(toss -> show(capture, toss, false, nowMs));
        return remembered.isPresent();
    }

    void askForBit(Move capture, boolean system) {
        tossingFor = capture;
        fromSystem = system;
    }

    /** Takes the result of a coin or die thrown by hand. */
    void enter(Move capture, boolean heads, long nowMs) {
        enter(capture, heads, REAL_COIN, nowMs);
    }

    void enter(Move capture, boolean heads, String source, long nowMs) {
        if (!recall(capture, nowMs)) {
            show(capture, Toss.of(match.shown(), capture, heads, source), true, nowMs);
        }
    }

    void tossed(Input.Tossed result, long nowMs) {
        Move capture = tossingFor;
        tossingFor = null;
        if (capture != null) {
            show(capture, Toss.of(match.shown(), capture, result.heads(), result.source()), true, nowMs);
        }
    }

    void failed(String why) {
        coinFailure = tossingFor == null ? coinFailure : why;
        tossingFor = null;
    }

    private void show(Move capture, Toss toss, boolean fresh, long nowMs) {
        coinFailure = null;
        flippedIn = match.shown();
        flip = new View.Flip(toss, fresh, nowMs);
        match.resolve(capture, toss, nowMs);
    }

    /** Lets go of whatever the announced game has left behind. */
    void follow(long nowMs) {
        spoken.follow(nowMs);
        if (flip != null && !stands(flip.toss())) {
            flip = null;
        }
    }

    private boolean stands(Toss toss) {
        Game game = match.shown();
        Optional<Move> attempt = game.length() > flippedIn.length()
                ? game.upTo(flippedIn.length() + 1).lastPly().flatMap(Ply::attempted)
                : Optional.ofNullable(match.hands().owed());
        return game.continues(flippedIn) && attempt.map(Move::withoutPromotion).equals(Optional.of(toss.capture()));
    }

    boolean quiet() {
        return spoken.silent();
    }

    void forgetFailure() {
        coinFailure = null;
    }

    void newGame() {
        coinFailure = null;
        flip = null;
    }

    Optional<Wish> wish() {
        return tossingFor == null ? Optional.empty() : Optional.of(new Wish.Toss(fromSystem));
    }

    Optional<String> coinFailure() {
        return Optional.ofNullable(coinFailure);
    }

    View.@Nullable Flip flip() {
        return flip;
    }
}
