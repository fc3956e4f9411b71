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
import qboard.text.Message;

/** Runs games for two players at one board: takes inputs and the passing of time, and gives the view. */
public final class Referee implements RunningMode {
    private static final long NOTICE_MS = 4_000;

    private final Timers timers;
    private final Match match;
    private final Captures captures;
    private final NextGame nextGame;
    private final MenuDriver menu;
    private final Play play;
    private final Offers offers;
    private final Hinting hinting;
    private final Timekeeper timekeeper;
    private final RemoteSide remote;
    private final Debouncer reeds;
    private final PushButton button;

    private long nowMs;
    private long sensed;
    private boolean heardFromBoard;
    private Optional<String> linkTrouble = Optional.empty();
    private Optional<Message> storageTrouble = Optional.empty();
    private String lightsTrouble = "";
    private Optional<InputException> notice = Optional.empty();
    private long noticeUntilMs;

    private @Nullable View view;

    /** Takes up a game with its pieces standing right. Its clocks and opponent outrank the settings'. */
    public Referee(GameRecord start, Settings preferred) {
        Settings settings = preferred.forGame(start);
        timers = settings.timers();
        match = new Match(start, settings);
        captures = new Captures(match);
        nextGame = new NextGame(match);
        menu = new MenuDriver(timers.menuMs());
        offers = new Offers(match);
        timekeeper = new Timekeeper(match);
        hinting = new Hinting(match);
        play = new Play(match, captures, nextGame, menu, offers, hinting);
        remote = new RemoteSide(match, captures, offers, play::begin);
        sensed = settings.oriented(start.game().state().occupied());
        reeds = new Debouncer(timers.bounceMs(), sensed);
        button = new PushButton(timers);
    }

    /** A new game as the settings would have it. */
    public static GameRecord fresh(Game game, Settings settings) {
        Clocks clocks = settings.get(Setting.CLOCK).map(Clocks::fresh).orElse(null);
        return new GameRecord(0, settings.get(Setting.SEATS), game, null, List.of(), null, clocks);
    }

    /** Whether the menu or the page asked for demo mode since the last call. */
    public boolean takeDemoWish() {
        return takeModeRequest().isPresent();
    }

    Optional<Request.ForMode> takeModeRequest() {
        return play.takeModeRequest();
    }

    @Override
    public Optional<InputException> take(long atMs, Input input) {
        advanceTo(atMs);
        Optional<InputException> refusal = input instanceof Input.Command command && command.sender() != Sender.OPERATOR
                ? fromElsewhere(command)
                : guarded(() -> hear(input));
        update();
        return refusal;
    }

    /** What is refused to someone elsewhere is no business of the person at the board. */
    private Optional<InputException> fromElsewhere(Input.Command command) {
        try {
            remote.take(command.sender().side().orElseThrow(), command.request(), nowMs);
            return Optional.empty();
        } catch (InputException e) {
            return Optional.of(e);
        }
    }

    private void hear(Input input) {
        if (input instanceof Input.Edge edge) {
            reeds.set(edge.square(), edge.occupied());
            heardFromBoard = true;
        } else if (input instanceof Input.Snapshot snapshot) {
            snapshot(snapshot.occupied());
        } else if (input instanceof Input.Button edge) {
            button.set(edge);
        } else if (input instanceof Input.Fitted fitted) {
            match.configure(match.settings().withFitted(fitted), nowMs);
        } else if (input instanceof Input.Link link) {
            linkTrouble = link.up() ? Optional.empty() : Optional.of(link.detail());
            button.reset();
        } else if (input instanceof Input.Storage storage) {
            storageTrouble = storage.trouble().isEmpty() ? Optional.empty() : Optional.of(storage.reason());
        } else if (input instanceof Input.Lights lights) {
            lightsTrouble = lights.trouble();
        } else if (input instanceof Input.Tossed tossed) {
            captures.tossed(tossed, nowMs);
        } else if (input instanceof Input.CoinFailed failed) {
            captures.failed(failed.why());
        } else if (input instanceof Input.Choice choice) {
            match.proposals().take(choice.ply(), nowMs);
        } else if (input instanceof Input.ChoiceFailed failed) {
            match.proposals().fail(failed.reason());
        } else if (input instanceof Input.Hinted hinted) {
            hinting.take(hinted.ply());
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
        match.promotionWait().piecesMoved(nowMs);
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
        menu.advanceTo(nowMs);
        if (nowMs >= noticeUntilMs) {
            notice = Optional.empty();
        }
        if (nextGame.due(nowMs)) {
            play.begin(Game.start(match.shown().variant()), nowMs);
        }
        // A press may have let through a move whose pieces came to rest long ago.
        match.hands().advanceTo(nowMs);
        match.follow(nowMs);
        match.promotionWait().follow(nowMs);
        timekeeper.runClocks(heardFromBoard && linkTrouble.isEmpty() && !remote.troubled(), nowMs);
        captures.follow(nowMs);
        hinting.follow();
        if (!match.change().equals(before)) {
            play.moveAnnounced();
        }
    }

    private void pollButton() {
        PushButton.Act act = button.poll(nowMs);
        if (act != PushButton.Act.NOTHING || button.down()) {
            menu.touched(nowMs);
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
    private Optional<InputException> guarded(Runnable action) {
        try {
            action.run();
            return Optional.empty();
        } catch (InputException e) {
            notice = Optional.of(e);
            noticeUntilMs = nowMs + NOTICE_MS;
            return notice;
        }
    }

    @Override
    public long nextDeadlineMs() {
        long next = Math.min(reeds.nextDeadlineMs(), button.nextDeadlineMs());
        next = Math.min(next, Math.min(match.nextDeadlineMs(nowMs), nextGame.nextDeadlineMs()));
        next = Math.min(
                next, Math.min(menu.nextDeadlineMs(), match.promotionWait().nextDeadlineMs()));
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

        Set<View.Alert> alerts = EnumSet.noneOf(View.Alert.class);
        linkTrouble.ifPresent(why -> alerts.add(View.Alert.LINK_LOST));
        coinFailure(declared).ifPresent(why -> alerts.add(View.Alert.COIN_FAILED));
        notice.ifPresent(why -> alerts.add(View.Alert.REFUSED));
        storageTrouble.ifPresent(why -> alerts.add(View.Alert.NOT_STORED));
        match.proposals().failure().ifPresent(why -> alerts.add(View.Alert.OPPONENT_FAILED));
        View.Remote elsewhere = remote.view();
        if (!elsewhere.trouble().isEmpty()) {
            alerts.add(View.Alert.OPPONENT_FAILED);
        }
        offers.awaitingTheBoard().ifPresent(offer -> alerts.add(View.Alert.OFFER));
        if (timekeeper.paused()) {
            alerts.add(View.Alert.PAUSED);
        }
        if (!lightsTrouble.isEmpty()) {
            alerts.add(View.Alert.LIGHTS);
        }
        if (match.clock().lowTime(nowMs)) {
            alerts.add(View.Alert.LOW_TIME);
        }
        Wish wish = captures.wish().or(hinting::wish).orElseGet(match.proposals()::wish);
        boolean quiet = match.hands().quiet()
                && alerts.isEmpty()
                && wish.equals(Wish.NOTHING)
                && declared == null
                && captures.quiet()
                && !hinting.asked()
                && !match.promotionWait().lasts()
                && match.proposals().ply() == null
                && !match.clockWaits()
                && elsewhere.offer() == null
                && (elsewhere.sealed() || !match.linked())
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
                match.proposals().ply(),
                match.change(),
                captures.flip(),
                play.overlay(),
                play.spotlight(),
                Collections.unmodifiableSet(alerts),
                withNews(prompt(hands, declared), elsewhere),
                wish,
                match.settings(),
                quiet,
                null,
                elsewhere,
                hinting.hint(hands));
    }

    private Prompt withNews(Prompt prompt, View.Remote elsewhere) {
        Offer offer = elsewhere.offer();
        return prompt.followedBy(Message.sentences(
                offer == null || offer.answer() != Offer.Answer.NONE ? Message.NONE : offer.words(),
                offers.awaitingTheBoard().isPresent() && !menu.isOpen() ? Message.of("prompt.answer") : Message.NONE,
                elsewhere.trouble().isEmpty()
                        ? Message.NONE
                        : elsewhere.obstacle().asSentence(),
                timekeeper.paused() ? Message.of("prompt.paused") : Message.NONE));
    }

    /** What the game waits for, whatever is shown over it. */
    public Prompt.Topic situation() {
        View now = view();
        return coin(now.declared())
                .orElseGet(() -> Prompts.of(match, now.hands(), now.declared(), now.spotlight()))
                .topic();
    }

    private Optional<String> coinFailure(@Nullable Move declared) {
        return captures.coinFailure().filter(why -> declared != null);
    }

    private Optional<Prompt> coin(@Nullable Move declared) {
        return captures.wish()
                .map(toss -> Prompt.of(Prompt.Topic.TOSSING, Message.of("prompt.tossing")))
                .or(() -> coinFailure(declared)
                        .map(why -> Prompt.of(
                                Prompt.Topic.COIN_FAILED,
                                Message.of("prompt.coin-failed", why),
                                Message.of("prompt.other-coin"))));
    }

    private Prompt prompt(Glance hands, @Nullable Move declared) {
        Prompt prompt = linkTrouble
                .map(why -> Prompt.of(Prompt.Topic.LINK_LOST, Message.of("prompt.link-lost", why)))
                .or(play::overlayPrompt)
                .or(() -> coin(declared))
                .or(() -> notice.map(
                        why -> Prompt.of(Prompt.Topic.REFUSED, why.message().asSentence())))
                .orElseGet(() -> {
                    Prompt game = Prompts.of(match, hands, declared, play.spotlight());
                    // With a capture declared, a press would toss.
                    return hinting.added(declared == null ? Questions.added(game, match, hands) : game, hands);
                });
        View.Flip flip = captures.flip();
        if (flip != null
                && !flip.fresh()
                && (prompt.topic() == Prompt.Topic.TELEPORT || prompt.topic() == Prompt.Topic.PUT_DOWN)) {
            prompt = prompt.followedBy(Message.of("prompt.tossed-before"));
        }
        if (storageTrouble.isPresent()) {
            prompt = prompt.followedBy(Message.of("prompt.not-stored", storageTrouble.get()));
        }
        return lightsTrouble.isEmpty()
                ? prompt
                : prompt.followedBy(
                        Message.of("prompt.no-lights", lightsTrouble).closed());
    }
}
