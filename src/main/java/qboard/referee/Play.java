package qboard.referee;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.hands.Gesture;
import qboard.hands.Hands;
import qboard.hands.Question;
import qboard.referee.Input.Command;
import qboard.text.InputException;
import qboard.text.Words;
import qboard.variant.OpenState;
import qboard.variant.Ply;

/** What presses, holds and commands mean. Whatever cannot be done is thrown as an {@link InputException}. */
final class Play {
    private final Match match;
    private final Captures captures;
    private final NextGame nextGame;
    private @Nullable Menu menu;
    private @Nullable PositionTour tour;
    private @Nullable Kind spotlight;
    private boolean demoWanted;

    Play(Match match, Captures captures, NextGame nextGame) {
        this.match = match;
        this.captures = captures;
        this.nextGame = nextGame;
    }

    @Nullable
    Kind spotlight() {
        return spotlight;
    }

    boolean menuOpen() {
        return menu != null;
    }

    View.@Nullable Overlay overlay() {
        return menu != null ? menu.view() : tour != null ? tour.group() : null;
    }

    Optional<Prompt> overlayPrompt() {
        return Optional.ofNullable(menu != null ? menu.prompt() : tour != null ? tour.prompt() : null);
    }

    /** Whether demo mode was asked for since the last call. */
    boolean takeDemoWish() {
        boolean wanted = demoWanted;
        demoWanted = false;
        return wanted;
    }

    void closeMenu() {
        menu = null;
    }

    void pieceLifted() {
        menu = null;
        spotlight = null;
    }

    void moveAnnounced() {
        tour = null;
        spotlight = null;
    }

    /** A press has the first of these meanings that applies: menu, toss, confirm or switch, promotion, new game, hints. */
    void press(long beganMs, long nowMs) {
        if (menu != null) {
            menu.step();
        } else if (tour != null) {
            tour = tour.step() ? tour : null;
        } else if (match.hands().tossSettling() && !match.hands().atStartingPattern()) {
            throw new InputException("put the pieces down first");
        } else if (!match.turn()) {
            Gesture gesture = match.hands().addressPress();
            match.follow(nowMs);
            if (!toss(gesture, beganMs, nowMs)
                    && !conclude(nowMs)
                    && !changeMove(nowMs)
                    && !nextGame.press(nowMs)
                    && !stepSpotlight(nowMs)) {
                throw new InputException(whyNothing(gesture));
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
                menu = new Menu(MenuTree.toss());
            } else {
                captures.askForBit(capture, coin == Setting.Coin.SYSTEM);
            }
            return true;
        }
        if (gesture instanceof Gesture.Invalid invalid
                && match.ending() == null
                && !match.computersTurn()
                && settings.get(Setting.DECLARATIONS) == Setting.Declarations.OFFICIAL
                && beganMs - invalid.sinceMs() >= settings.timers().warningMs()) {
            match.hands()
                    .recordFinal(
                            new Ply.Forfeited(),
                            Squares.bit(invalid.attacker()) | Squares.bit(invalid.target()),
                            nowMs);
            return true;
        }
        return false;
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
        if (match.shown().state() instanceof OpenState || match.hands().holding(nowMs)) {
            return false;
        }
        int next = spotlight == null ? 0 : spotlight.ordinal() + 1;
        spotlight = next < Kind.ALL.size() ? Kind.ALL.get(next) : null;
        return true;
    }

    private String whyNothing(Gesture gesture) {
        if (match.ending() != null) {
            return "the game is over; set up the pieces, or hold the button for the menu";
        }
        if (match.owed() != null) {
            return "the toss stands: teleport to a lit square";
        }
        if (gesture instanceof Gesture.Invalid) {
            return "that piece cannot capture the other; put them back";
        }
        return match.shown().state().declaresCaptures() && !(gesture instanceof Gesture.Unclear)
                ? "to capture, lift your piece and its target, then press"
                : "to capture, lift the target too; for the menu, hold the button";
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
        if (menu != null) {
            Optional<MenuItem> chosen = menu.choose();
            if (chosen.isPresent()) {
                menu = null;
                Command command = chosen.get().command();
                if (command != null) {
                    command(command, nowMs);
                }
            }
        } else if (tour != null) {
            tour = null;
        } else if (coinHasFailed(nowMs)) {
            menu = new Menu(MenuTree.toss());
        } else {
            menu = new Menu(MenuTree.main(match));
        }
    }

    private @Nullable Move declared(long nowMs) {
        return captures.declared(match.hands().glance(nowMs).gesture());
    }

    void command(Command command, long nowMs) {
        String argument = command.argument();
        Runnable action = switch (command.action()) {
            case NEW -> () -> begin(newGame(argument), nowMs);
            case TAKEBACK -> () -> match.takeBack(nowMs);
            case DRAW -> () -> live().end(Ending.draw(Ending.Cause.AGREEMENT), nowMs);
            case RESIGN -> () -> resign(argument, nowMs);
            case MOVE -> () -> enterMove(argument, nowMs);
            case DECLARE -> () -> declare(argument, nowMs);
            case TOSS -> () -> enterToss(argument, nowMs);
            case SHOW ->
                () -> tour = tour == null ? new PositionTour(match.shown().state()) : null;
            case SET -> () -> set(match.settings().with(argument), nowMs);
            case CLOCKS -> () -> restartClocks(argument, nowMs);
            case DEMO -> () -> demoWanted = true;
        };
        if (command.action() != Input.Action.SET) {
            menu = null;
            match.hands().addressPress();
            match.follow(nowMs);
        }
        action.run();
    }

    private Match live() {
        if (match.ending() != null) {
            throw new InputException("the game is over", "start a new one, or take back");
        }
        return match;
    }

    /** The side to move, unless one is named or that is the computer's. */
    private void resign(String named, long nowMs) {
        Side toMove = live().shown().state().toMove();
        Side loser =
                !named.isEmpty() ? Words.choice(Side.class, named) : match.computersTurn() ? toMove.other() : toMove;
        match.end(new Ending(Ending.Cause.RESIGNATION, loser.other()), nowMs);
    }

    private Game newGame(String variantAndFen) {
        String[] parts = variantAndFen.split(" ", 2);
        Variant variant = parts[0].isEmpty() ? match.shown().variant() : Variant.parse(parts[0]);
        return Game.start(variant, parts.length > 1 ? parts[1] : null);
    }

    void begin(Game game, long nowMs) {
        nextGame.cancel();
        match.begin(game, nowMs);
        captures.newGame();
        moveAnnounced();
    }

    private void declare(String text, long nowMs) {
        live();
        captures.declare(text, match.settings(), nowMs);
    }

    private void enterMove(String text, long nowMs) {
        Game after = live().shown().playOne(text);
        Ply ply = after.lastPly().orElseThrow();
        if (match.computersTurn() && !ply.equals(match.proposal())) {
            throw new InputException("it is the computer's turn", "make its move");
        }
        if (match.owed() != null ? !match.isOwedTeleport(ply) : !(ply instanceof Ply.Played)) {
            throw new InputException(
                    match.owed() != null
                            ? "the toss stands; enter a teleport, as in " + match.owed() + "~SQUARE"
                            : "only a toss or an invalid declaration leads to that; enter the capture itself");
        }
        if (ply instanceof Ply.Played played && match.shown().state().needsToss(played.move())) {
            captures.speak(played.move());
        } else {
            match.jumpTo(after, nowMs);
        }
    }

    private void enterToss(String result, long nowMs) {
        Move capture = declared(nowMs);
        if (capture == null) {
            throw new InputException("no capture is declared", "lift your piece and its target first");
        }
        if (captures.recall(capture, nowMs)) {
            return;
        }
        if (result.equalsIgnoreCase("system")) {
            captures.askForBit(capture, true);
        } else {
            captures.enter(capture, result, nowMs);
        }
    }

    private void set(Settings changed, long nowMs) {
        if (changed.get(Setting.COIN) != match.settings().get(Setting.COIN)) {
            captures.forgetFailure();
        }
        match.configure(changed, nowMs);
    }

    private void restartClocks(String control, long nowMs) {
        live().configure(match.settings().withText(Setting.CLOCK, control), nowMs);
        match.restartClocks();
    }
}
