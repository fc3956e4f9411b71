package qboard.referee;

import java.util.Objects;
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

/** What presses, holds and commands mean. Whatever cannot be done is thrown as an {@link InputException}. */
final class Play {
    private final Match match;
    private final Captures captures;
    private final NextGame nextGame;
    private final MenuDriver menu;
    private @Nullable PositionTour tour;
    private @Nullable Kind spotlight;
    private Request.@Nullable ForMode forMode;

    Play(Match match, Captures captures, NextGame nextGame, MenuDriver menu) {
        this.menu = menu;
        this.match = match;
        this.captures = captures;
        this.nextGame = nextGame;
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

    /** A press has the first of these meanings that applies: menu, toss, confirm or switch, promotion, new game, hints. */
    void press(long beganMs, long nowMs) {
        if (menu.isOpen()) {
            menu.take(PushButton.Act.PRESS);
        } else if (tour != null) {
            tour = tour.step() ? tour : null;
        } else if (match.hands().tossSettling() && !match.hands().atStartingPattern()) {
            throw InputException.of("refused.in-the-air");
        } else if (!match.askAgain() && !match.turn()) {
            Gesture gesture = match.hands().addressPress();
            match.follow(nowMs);
            if (!toss(gesture, beganMs, nowMs)
                    && !conclude(nowMs)
                    && !changeMove(nowMs)
                    && !nextGame.press(nowMs)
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
            Setting.Coin coin = settings.get(Setting.COIN);
            if (captures.recall(capture, nowMs)) {
                return true;
            }
            if (coin == Setting.Coin.REAL) {
                menu.open(MenuTree.toss(), nowMs);
            } else {
                captures.askForBit(capture, coin == Setting.Coin.SYSTEM);
            }
            return true;
        }
        if (gesture instanceof Gesture.Invalid invalid
                && match.ending() == null
                && !match.computersTurn()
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
            match.end(new Ending(winner == null ? Ending.Cause.AGREEMENT : Ending.Cause.RESIGNATION, winner), nowMs);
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
        return captures.coinFailure().isPresent() && declared(nowMs) != null;
    }

    void hold(long nowMs) {
        if (menu.isOpen()) {
            menu.take(PushButton.Act.HOLD).ifPresent(command -> command(command, nowMs));
        } else if (tour != null) {
            tour = null;
        } else {
            menu.open(coinHasFailed(nowMs) ? MenuTree.toss() : MenuTree.main(match), nowMs);
        }
    }

    private @Nullable Move declared(long nowMs) {
        return captures.declared(match.hands().glance(nowMs).gesture());
    }

    void command(Command command, long nowMs) {
        Request request = command.request();
        command.sender().check(request, match.record().game().state().toMove());
        if (!command.verb().equals(Words.id(Input.Action.SET)) && !(request instanceof Request.Name)) {
            menu.close();
            match.hands().addressPress();
            match.follow(nowMs);
        }
        carryOut(request, command.sender(), nowMs);
    }

    private void carryOut(Request request, Sender sender, long nowMs) {
        if (request instanceof Request.Unreadable unreadable) {
            throw unreadable.refusal();
        } else if (request instanceof Request.Change<?> change) {
            change.check(match.settings());
            set(change.applyTo(match.settings()), nowMs);
        } else if (request instanceof Request.NewGame game) {
            begin(
                    Game.start(
                            Objects.requireNonNullElse(
                                    game.variant(), match.shown().variant()),
                            game.fen()),
                    nowMs);
        } else if (request instanceof Request.TakeBack) {
            match.takeBack(nowMs);
        } else if (request instanceof Request.Draw) {
            live().end(Ending.draw(Ending.Cause.AGREEMENT), nowMs);
        } else if (request instanceof Request.Resign resign) {
            resign(Optional.ofNullable(resign.side()).or(sender::side), nowMs);
        } else if (request instanceof Request.EnterMove entered) {
            enterMove(entered.move(), nowMs);
        } else if (request instanceof Request.Declare declare) {
            live();
            captures.declare(declare.declaration(), nowMs);
        } else if (request instanceof Request.EnterToss toss) {
            untossed(nowMs).ifPresent(capture -> captures.enter(capture, toss.heads(), nowMs));
        } else if (request instanceof Request.SystemToss) {
            untossed(nowMs).ifPresent(capture -> captures.askForBit(capture, true));
        } else if (request instanceof Request.Name name) {
            match.name(name.side(), name.name());
        } else if (request instanceof Request.ShowPosition) {
            tour = tour == null ? new PositionTour(match.shown().state()) : null;
        } else if (request instanceof Request.RestartClocks clocks) {
            live().configure(match.settings().with(Setting.CLOCK, clocks.control()), nowMs);
            match.restartClocks();
        } else if (request instanceof Request.ForMode order) {
            forMode = order;
        } else {
            throw new IllegalArgumentException("a host is given the edges of " + request + ", not the command");
        }
    }

    private Match live() {
        if (match.ending() != null) {
            throw InputException.of("refused.over");
        }
        return match;
    }

    /** The side to move, unless one is named or that is the computer's. */
    private void resign(Optional<Side> named, long nowMs) {
        Side toMove = live().shown().state().toMove();
        Side loser = named.orElse(match.computersTurn() ? toMove.other() : toMove);
        match.end(new Ending(Ending.Cause.RESIGNATION, loser.other()), nowMs);
    }

    void begin(Game game, long nowMs) {
        nextGame.cancel();
        match.begin(game, nowMs);
        captures.newGame();
        moveAnnounced();
    }

    private void enterMove(String text, long nowMs) {
        Game after = live().shown().playOne(text);
        Ply ply = after.lastPly().orElseThrow();
        if (match.computersTurn() && !ply.equals(match.proposal())) {
            throw InputException.of("refused.computers-turn");
        }
        if (!ply.isChoice(match.owed())) {
            throw match.owed() != null
                    ? InputException.of("refused.enter-teleport", match.owed().toString())
                    : InputException.of("refused.enter-capture");
        }
        if (ply instanceof Ply.Played played && match.shown().state().needsToss(played.move())) {
            captures.speak(played.move());
        } else {
            match.jumpTo(after, nowMs);
        }
    }

    /** The declared capture, unless it was tossed for before: then that toss is shown again. */
    private Optional<Move> untossed(long nowMs) {
        Move capture = declared(nowMs);
        if (capture == null) {
            throw InputException.of("refused.undeclared");
        }
        return captures.recall(capture, nowMs) ? Optional.empty() : Optional.of(capture);
    }

    private void set(Settings changed, long nowMs) {

        if (changed.get(Setting.COIN) != match.settings().get(Setting.COIN)) {
            captures.forgetFailure();
        }
        match.configure(changed, nowMs);
    }
}
