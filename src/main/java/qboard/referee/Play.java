package qboard.referee;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.hands.Gesture;
import qboard.hands.Hands;
import qboard.hands.Question;
import qboard.referee.Input.Command;
import qboard.text.InputException;
import qboard.text.Words;
import qboard.variant.Ply;

/** What presses and holds mean, and what they open over the game. A refusal is an {@link InputException}. */
final class Play {
    private final Match match;
    private final Captures captures;
    private final NextGame nextGame;
    private final MenuDriver menu;
    private final Offers offers;
    private final Hinting hinting;
    private final Commands commands;
    private @Nullable PositionTour tour;
    private @Nullable Kind spotlight;
    private Request.@Nullable ForMode forMode;

    Play(Match match, Captures captures, NextGame nextGame, MenuDriver menu, Offers offers, Hinting hinting) {
        this.menu = menu;
        this.offers = offers;
        this.hinting = hinting;
        this.match = match;
        this.captures = captures;
        this.nextGame = nextGame;
        commands = new Commands(match, captures, offers, this::begin);
    }

    @Nullable
    Kind spotlight() {
        return spotlight;
    }

    View.@Nullable Overlay overlay() {
        return menu.isOpen() ? menu.view() : tour != null ? tour.group() : null;
    }

    Optional<Prompt> overlayPrompt() {
        return menu.prompt().or(() -> Optional.ofNullable(tour).map(PositionTour::prompt));
    }

    /** What was asked of another mode since the last call. */
    Optional<Request.ForMode> takeModeRequest() {
        Optional<Request.ForMode> asked = Optional.ofNullable(forMode);
        forMode = null;
        return asked;
    }

    void pieceLifted() {
        menu.close();
        spotlight = null;
    }

    void moveAnnounced() {
        tour = null;
        spotlight = null;
    }

    /** A press has the first of these meanings that applies: menu, toss, confirm or switch, promotion, offer, new game, hints. */
    void press(long beganMs, long nowMs) {
        if (menu.isOpen()) {
            menu.take(PushButton.Act.PRESS);
        } else if (tour != null) {
            tour = tour.step() ? tour : null;
        } else if (match.hands().tossSettling() && !match.hands().atStartingPattern()) {
            throw InputException.of("refused.in-the-air");
        } else if (!match.proposals().askAgain() && !match.turn()) {
            Gesture gesture = match.hands().addressPress();
            match.follow(nowMs);
            if (!toss(gesture, beganMs, nowMs)
                    && !conclude(nowMs)
                    && !changeMove(nowMs)
                    && !openOffer(nowMs)
                    && !nextGame.press(nowMs)
                    && !hinting.press(nowMs)
                    && !stepSpotlight(nowMs)) {
                throw whyNothing(gesture);
            }
        }
    }

    private boolean toss(Gesture gesture, long beganMs, long nowMs) {
        Settings settings = match.settings();
        if (gesture instanceof Gesture.Capture meant && meant.aim().touched() && endedByTheRules()) {
            match.reopen(nowMs);
            match.follow(nowMs);
        }
        Move capture = captures.declared(gesture);
        if (capture != null) {
            if (!captures.toss(capture, nowMs)) {
                menu.open(MenuTree.toss(), nowMs);
            }
            return true;
        }
        if (gesture instanceof Gesture.Invalid invalid
                && match.ending() == null
                && !match.computersTurn()
                && match.tossing() == null
                && settings.get(Setting.DECLARATIONS) == Setting.Declarations.OFFICIAL
                && beganMs - invalid.sinceMs() >= warningMs(settings)) {
            match.hands()
                    .recordFinal(
                            new Ply.Forfeited(),
                            Squares.bit(invalid.attacker()) | Squares.bit(invalid.target()),
                            nowMs);
            return true;
        }
        return false;
    }

    /** Slow lights may begin to warn a whole picture late. */
    private static long warningMs(Settings settings) {
        return (long) settings.timers().warningMs() + settings.lamps().frameMs();
    }

    private boolean endedByTheRules() {
        Ending ending = match.ending();
        return ending != null && ending.cause().byTheRules();
    }

    private boolean conclude(long nowMs) {
        if (match.ending() == null && match.hands().glance(nowMs).question() instanceof Question.Conclude sign) {
            Side winner = sign.winner();
            if (winner == null) {
                commands.draw(nowMs);
            } else {
                commands.resign(Optional.of(winner.other()), nowMs);
            }
            return true;
        }
        return false;
    }

    /** After a result, only while the pieces still stand as the game ended. */
    private boolean changeMove(long nowMs) {
        Hands hands = match.hands();
        if (match.ending() != null
                && !(endedByTheRules() && hands.announced().sameMovesAs(match.shown()) && hands.fit())) {
            return false;
        }
        boolean changed = hands.confirmOrSwitch(nowMs) || hands.stepPromotion();
        if (changed) {
            match.reopen(nowMs);
        }
        return changed;
    }

    /** An offer blinks as a question, and a press is how people answer those. */
    private boolean openOffer(long nowMs) {
        boolean opens = offers.awaitingTheBoard().isPresent() && !match.hands().holding(nowMs);
        if (opens) {
            menu.open(MenuTree.offer(), nowMs);
        }
        return opens;
    }

    private boolean stepSpotlight(long nowMs) {
        if (!match.shown().state().uncertain() || match.hands().holding(nowMs)) {
            return false;
        }
        int next = spotlight == null ? 0 : spotlight.ordinal() + 1;
        spotlight = next < Kind.ALL.size() ? Kind.ALL.get(next) : null;
        return true;
    }

    private InputException whyNothing(Gesture gesture) {
        if (match.ending() != null) {
            return InputException.of("refused.press-over");
        }
        if (match.owed() != null) {
            return InputException.of("refused.press-owed");
        }
        if (gesture instanceof Gesture.Invalid) {
            return InputException.of("refused.press-invalid");
        }
        return match.shown().state().declaresCaptures() && !(gesture instanceof Gesture.Unclear)
                ? InputException.of("refused.press-undeclared")
                : InputException.of("refused.press-unclear");
    }

    /** With a piece in hand a hold is just a slow press, unless the coin has failed. */
    boolean wantsHold(long nowMs) {
        return overlay() != null
                || match.ending() != null
                || coinHasFailed(nowMs)
                || !match.hands().holding(nowMs);
    }

    private boolean coinHasFailed(long nowMs) {
        return captures.coinFailure().isPresent() && captures.declaredAt(nowMs) != null;
    }

    void hold(long nowMs) {
        if (menu.isOpen()) {
            menu.take(PushButton.Act.HOLD).ifPresent(command -> command(command, nowMs));
        } else if (tour != null) {
            tour = null;
        } else {
            menu.open(
                    coinHasFailed(nowMs)
                            ? MenuTree.toss()
                            : offers.awaitingTheBoard().isPresent() ? MenuTree.offer() : MenuTree.main(match),
                    nowMs);
        }
    }

    void command(Command command, long nowMs) {
        Request request = command.request();
        if (match.linked() && match.ending() == null) {
            commands.requireFair(request);
        }
        if (!command.verb().equals(Words.id(Input.Action.SET)) && !(request instanceof Request.Name)) {
            menu.close();
            match.hands().addressPress();
            match.follow(nowMs);
        }
        if (request instanceof Request.ShowPosition) {
            tour = tour == null ? new PositionTour(match.shown().state()) : null;
        } else if (request instanceof Request.Hint) {
            hinting.ask();
            tour = null;
            spotlight = null;
        } else if (request instanceof Request.ForMode order) {
            forMode = order;
        } else {
            commands.carryOut(request, nowMs);
        }
    }

    void begin(Game game, long nowMs) {
        nextGame.cancel();
        match.begin(game, nowMs);
        captures.newGame();
        moveAnnounced();
    }
}
