package qboard.referee;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Clocks;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.hands.Debouncer;
import qboard.hands.Glance;
import qboard.hands.Timers;
import qboard.text.InputException;
import qboard.text.Words;

/** Runs games for two players at one board: takes inputs and the passing of time, and gives the view. */
public final class Referee implements Host {
    private static final long NOTICE_MS = 4_000;

    private final Timers timers;
    private final Match match;
    private final Captures captures;
    private final NextGame nextGame;
    private final Play play;
    private final Debouncer reeds;
    private final PushButton button;

    private long nowMs;
    private long sensed;
    private boolean heardFromBoard;
    private Optional<String> linkTrouble = Optional.empty();
    private String storageTrouble = "";
    private Optional<String> notice = Optional.empty();
    private long noticeUntilMs;
    private long menuUntilMs;
    private @Nullable View view;

    /** Takes up a game with its pieces standing right. Its clocks and opponent outrank the settings'. */
    public Referee(GameRecord start, Settings preferred) {
        Settings settings = preferred
                .with(Setting.CLOCK, Optional.ofNullable(start.clocks()).map(Clocks::control))
                .with(Setting.OPPONENT, Optional.ofNullable(start.computer()));
        timers = settings.timers();
        match = new Match(start, settings);
        captures = new Captures(match);
        nextGame = new NextGame(match);
        play = new Play(match, captures, nextGame);
        sensed = settings.oriented(start.game().state().occupied());
        reeds = new Debouncer(timers.bounceMs(), sensed);
        button = new PushButton(timers);
    }

    /** A new game as the settings would have it. */
    public static GameRecord fresh(Game game, Settings settings) {
        Clocks clocks = settings.get(Setting.CLOCK).map(Clocks::fresh).orElse(null);
        return new GameRecord(
                0,
                game,
                null,
                List.of(),
                null,
                clocks,
                settings.get(Setting.OPPONENT).orElse(null));
    }

    /** Whether the menu or the page asked for demo mode since the last call. */
    public boolean takeDemoWish() {
        return play.takeDemoWish();
    }

    @Override
    public Optional<String> accept(long atMs, Input input) {
        advanceTo(atMs);
        Optional<String> refusal = guarded(() -> take(input));
        update();
        return refusal;
    }

    private void take(Input input) {
        if (input instanceof Input.Edge edge) {
            reeds.set(edge.square(), edge.occupied());
            heardFromBoard = true;
        } else if (input instanceof Input.Snapshot snapshot) {
            snapshot(snapshot.occupied());
        } else if (input instanceof Input.Button edge) {
            button.set(edge.down());
        } else if (input instanceof Input.Link link) {
            linkTrouble = link.up() ? Optional.empty() : Optional.of(link.detail());
            button.reset();
        } else if (input instanceof Input.Storage storage) {
            storageTrouble = storage.trouble();
        } else if (input instanceof Input.Tossed tossed) {
            captures.tossed(tossed, nowMs);
        } else if (input instanceof Input.CoinFailed failed) {
            captures.failed(failed.why());
        } else if (input instanceof Input.Choice choice) {
            match.propose(choice.ply(), nowMs);
        } else if (input instanceof Input.Command command) {
            notice = Optional.empty();
            play.command(command, nowMs);
        }
    }

    private void snapshot(long occupied) {
        reeds.reset(occupied);
        if (!heardFromBoard) {
            heardFromBoard = true;
            match.facing().discover(occupied, nowMs);
        }
        if (occupied != sensed) {
            sense(occupied);
        }
    }

    private void sense(long occupied) {
        if ((sensed & ~occupied & ~match.settings().ignored()) != 0) {
            play.pieceLifted();
        }
        sensed = occupied;
        notice = Optional.empty();
        match.facing().sense(occupied, nowMs);
        nextGame.sensed(nowMs);
    }

    @Override
    public void advanceTo(long targetMs) {
        for (long due = nextDeadlineMs(); due <= targetMs && captures.wish().isEmpty(); due = nextDeadlineMs()) {
            nowMs = Math.max(nowMs, due);
            update();
        }
        if (captures.wish().isEmpty()) {
            nowMs = Math.max(nowMs, targetMs);
        }
    }

    /** Does whatever is due now. */
    private void update() {
        view = null;
        View.Change before = match.change();
        for (int square : Squares.each(reeds.changes(nowMs))) {
            sense(sensed ^ Squares.bit(square));
        }
        match.hands().advanceTo(nowMs);
        match.follow(nowMs);
        pollButton();
        if (nowMs >= menuUntilMs) {
            play.closeMenu();
        }
        if (nowMs >= noticeUntilMs) {
            notice = Optional.empty();
        }
        if (nextGame.due(nowMs)) {
            play.begin(Game.start(match.shown().variant()), nowMs);
        }
        // A press may have let through a move whose pieces came to rest long ago.
        match.hands().advanceTo(nowMs);
        match.follow(nowMs);
        match.runClocks(heardFromBoard && linkTrouble.isEmpty(), nowMs);
        if (!match.change().equals(before)) {
            play.moveAnnounced();
        }
    }

    private void pollButton() {
        PushButton.Act act = button.poll(nowMs);
        if (act != PushButton.Act.NOTHING || button.down()) {
            menuUntilMs = nowMs + timers.menuMs();
        }
        if (act == PushButton.Act.PRESS) {
            notice = Optional.empty();
            guarded(() -> play.press(button.pressBeganMs(), nowMs));
        } else if (act == PushButton.Act.HOLD && play.wantsHold(nowMs)) {
            button.spend();
            guarded(() -> play.hold(nowMs));
        }
    }

    /** What cannot be done is told to the players, and costs nothing. */
    private Optional<String> guarded(Runnable action) {
        try {
            action.run();
            return Optional.empty();
        } catch (InputException e) {
            notice = Optional.of(Words.capitalised(String.valueOf(e.getMessage())) + ".");
            noticeUntilMs = nowMs + NOTICE_MS;
            return notice;
        }
    }

    @Override
    public long nextDeadlineMs() {
        long next = Math.min(reeds.nextDeadlineMs(), button.nextDeadlineMs());
        next = Math.min(next, Math.min(match.nextDeadlineMs(nowMs), nextGame.nextDeadlineMs()));
        next = play.menuOpen() ? Math.min(next, menuUntilMs) : next;
        return notice.isPresent() ? Math.min(next, noticeUntilMs) : next;
    }

    @Override
    public View view() {
        if (view == null) {
            view = look();
        }
        return view;
    }

    private View look() {
        Glance hands = match.facing().glance(nowMs);
        Move declared = captures.declared(hands.gesture());
        Optional<String> coinFailure = declared == null ? Optional.empty() : captures.coinFailure();
        Set<View.Alert> alerts = EnumSet.noneOf(View.Alert.class);
        linkTrouble.ifPresent(why -> alerts.add(View.Alert.LINK_LOST));
        coinFailure.ifPresent(why -> alerts.add(View.Alert.COIN_FAILED));
        notice.ifPresent(why -> alerts.add(View.Alert.REFUSED));
        if (!storageTrouble.isEmpty()) {
            alerts.add(View.Alert.NOT_STORED);
        }
        if (match.clock().lowTime(nowMs)) {
            alerts.add(View.Alert.LOW_TIME);
        }
        Wish wish = captures.wish().orElseGet(match::wish);
        boolean quiet = match.hands().quiet()
                && alerts.isEmpty()
                && wish.equals(Wish.NOTHING)
                && declared == null
                && match.proposal() == null
                && !match.clockWaits()
                && play.overlay() == null
                && play.spotlight() == null
                && !button.down()
                && match.ending() == null
                && reeds.nextDeadlineMs() == Long.MAX_VALUE;
        return new View(
                match.record(),
                match.shown(),
                match.owed(),
                hands,
                declared,
                match.proposal(),
                match.change(),
                captures.flip(),
                play.overlay(),
                play.spotlight(),
                Collections.unmodifiableSet(alerts),
                prompt(hands, declared, coinFailure),
                wish,
                match.settings(),
                quiet,
                null);
    }

    private Prompt prompt(Glance hands, @Nullable Move declared, Optional<String> coinFailure) {
        Prompt prompt = linkTrouble
                .map(why -> new Prompt(Prompt.Topic.LINK_LOST, "The board does not answer: " + why))
                .or(play::overlayPrompt)
                .or(() -> captures.wish().map(toss -> new Prompt(Prompt.Topic.TOSSING, "Tossing the coin.")))
                .or(() -> coinFailure.map(why -> new Prompt(
                        Prompt.Topic.COIN_FAILED,
                        "The coin failed, and nothing was drawn (" + why
                                + "). Press to try again, or hold the button to"
                                + " use a real coin or the system's generator.")))
                .or(() -> notice.map(why -> new Prompt(Prompt.Topic.REFUSED, why)))
                .orElseGet(() -> Prompts.of(match, hands, declared, play.spotlight()));
        View.Flip flip = captures.flip();
        if (flip != null
                && !flip.fresh()
                && (prompt.topic() == Prompt.Topic.TELEPORT || prompt.topic() == Prompt.Topic.PUT_DOWN)) {
            prompt = new Prompt(
                    prompt.topic(), prompt.text() + " This capture was tossed for before, and that toss stands.");
        }
        return storageTrouble.isEmpty()
                ? prompt
                : new Prompt(prompt.topic(), prompt.text() + " This game is not being stored: " + storageTrouble + ".");
    }
}
