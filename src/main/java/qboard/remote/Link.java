package qboard.remote;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qboard.chess.Side;
import qboard.coin.Coin;
import qboard.coin.CoinFailure;
import qboard.coin.SystemCoin;
import qboard.game.GameRecord;
import qboard.game.Names;
import qboard.game.Seat;
import qboard.referee.Input;
import qboard.referee.Offer;
import qboard.referee.PeerOrder;
import qboard.referee.Request;
import qboard.referee.Sender;
import qboard.referee.Setting;
import qboard.referee.View;
import qboard.remote.Statement.Verb;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.text.Words;

/**
 * One game with another board, from the code to the result. Whenever anything has changed it compares the table with the
 * logs and does the next thing that is due, so after a restart it simply goes on. It belongs to one thread.
 */
final class Link {
    private static final Logger LOG = LoggerFactory.getLogger(Link.class);

    /** How far it has got. */
    enum Phase {
        WAITING,
        OFFERED,
        PLAYING,
        OVER
    }

    private final Correspondence letters;
    private final LocalGame local;
    private final Coin coin;
    private final String boardName;

    /** The serial of the linked game in this run of the service, once it has been seen. */
    private @Nullable Integer serial;

    /** Whether a result is on the table without the other side's final time. */
    private boolean timeAwaited;

    private Message trouble = Message.NONE;
    private Message brokerTrouble = Message.NONE;

    Link(Correspondence letters, LocalGame local, Coin coin, String boardName) {
        this.letters = letters;
        this.local = local;
        this.coin = coin;
        this.boardName = boardName;
    }

    Correspondence letters() {
        return letters;
    }

    Phase phase() {
        if (!letters.misdeed().isEmpty()
                || letters.isPassedOver()
                || letters.own().gaveUp(Integer.MAX_VALUE).isPresent()
                || (letters.terms().isPresent() && letters.ledger().isOver())) {
            return Phase.OVER;
        }
        return isReady(letters.own())
                ? Phase.PLAYING
                : (letters.hosting() ? isReady(letters.peer()) : letters.terms().isPresent())
                        ? Phase.OFFERED
                        : Phase.WAITING;
    }

    private static boolean isReady(Said said) {
        return said.at(0, Verb.READY).isPresent();
    }

    /** Whether either board may still need something of the other's. */
    boolean needsBroker() {
        return phase() != Phase.OVER
                || timeAwaited
                || (!letters.peersKey().isEmpty()
                        && letters.misdeed().isEmpty()
                        && !letters.isPassedOver()
                        && !letters.isDelivered());
    }

    void brokerTrouble(Message why) {
        brokerTrouble = why;
    }

    /** What has stopped the game, or holds it up; {@link Message#NONE} if nothing. */
    Message trouble() {
        Object who = letters.peersName().isEmpty() ? Message.of("link.other-board") : letters.peersName();
        Ledger ledger = letters.terms().isPresent() ? letters.ledger() : null;
        Ledger.Breach breach = ledger == null ? null : ledger.breach();
        if (breach != null || !letters.misdeed().isEmpty()) {
            Object culprit = breach != null && breach.side() == letters.ownSide() ? Message.of("link.this-board") : who;
            return Message.of("link.caught", culprit, breach == null ? letters.misdeed() : breach.what());
        } else if (letters.isPassedOver()) {
            return Message.of("link.taken", who);
        } else if (ledger != null && ledger.left() == letters.ownSide().other()) {
            return Message.of("link.left", who);
        }
        return trouble.equals(Message.NONE) && needsBroker() ? brokerTrouble : trouble;
    }

    /** {@code lastLinked} is the latest view that had a game with another board, which may have left the table since. */
    void work(@Nullable View lastLinked, Runnable send) {
        trouble = Message.NONE;
        try {
            while (advance(local.view(), lastLinked)) {
                send.run();
            }
        } catch (InputException e) {
            trouble = e.message();
        } catch (CoinFailure e) {
            trouble = Message.of("link.coin", String.valueOf(e.getMessage()));
        }
        View view = local.view();
        timeAwaited = isLinked(view)
                && view.record().clocks() != null
                && letters.ledger().ending() != null
                && letters.peer().finalTime().isEmpty();
        Message words = trouble();
        String told = Words.printable(words.text());
        String shown =
                String.join(" ", Words.split(told.substring(0, Math.min(told.length(), Input.Command.MAX_LENGTH / 2))));
        if (isLinked(view)
                && view.record().ending() == null
                && !shown.equals(view.remote().trouble())) {
            if (!shown.isEmpty()) {
                LOG.warn("Against the other board: {}", shown);
            }
            give(new PeerOrder(
                    PeerOrder.Verb.TROUBLE, shown, shown.equals(words.text()) ? words : Message.verbatim(shown)));
        }
    }

    private boolean isLinked(View view) {
        GameRecord record = view.record();
        return view.mode() == null
                && letters.terms()
                        .filter(terms -> terms.variant() == record.game().variant())
                        .isPresent()
                && record.seats().at(letters.ownSide().other()).equals(Seat.BOARD)
                && (serial == null
                        ? isReady(letters.own()) || (record.ending() == null && !record.begun())
                        : serial == record.serial());
    }

    /** Does one thing, and says whether there was one. */
    private boolean advance(View view, @Nullable View lastLinked) throws CoinFailure {
        if (view.mode() != null || letters.terms().isEmpty()) {
            return false;
        } else if (!isReady(letters.own())) {
            return offer(view);
        } else if (isLinked(view)) {
            serial = view.record().serial();
            return play(view);
        } else if (serial == null || phase() == Phase.OVER) {
            // Another game was resumed, as by --variant. This one may yet come back.
            return false;
        }
        return (lastLinked != null && isLinked(lastLinked) && tell(lastLinked)) || leave();
    }

    private boolean offer(View view) {
        Terms terms = letters.terms().orElseThrow();
        Offer shown = view.remote().offer();
        boolean challenged = shown != null && shown.kind() == Offer.Kind.GAME;
        if (phase() == Phase.WAITING) {
            return false;
        } else if (phase() == Phase.OVER) {
            return challenged && give(new PeerOrder(PeerOrder.Verb.OFFER, ""));
        } else if (letters.hosting() && letters.own().at(0, Verb.WITH).isEmpty()) {
            letters.say(0, Verb.WITH, letters.peersKey());
        } else if (isLinked(view)) {
            introduce(view);
            letters.say(0, Verb.READY, "");
        } else if (!challenged) {
            give(new PeerOrder(
                    PeerOrder.Verb.CHALLENGE,
                    terms.variant().id() + " " + Setting.CLOCK.format(terms.clock()) + " " + letters.peersName()));
        } else if (shown != null && shown.answer() == Offer.Answer.DECLINED) {
            return leave();
        } else if (letters.hosting() && (!view.record().begun() || view.record().ending() != null)) {
            // The host has asked for this game, so it is asked again only if that would end another.
            return local.take(new Input.Command(new Request.Answer(true))).isEmpty();
        } else {
            return false;
        }
        return true;
    }

    /** By the player's name, or else the board's. */
    void introduce(View view) {
        String player = view.kept().nextNames().of(letters.ownSide());
        String name = player.isEmpty() ? Names.tidy(boardName) : player;
        if (letters.own().at(0, Verb.NAME).isEmpty() && !name.isEmpty()) {
            letters.say(0, Verb.NAME, name);
        }
    }

    private boolean play(View view) throws CoinFailure {
        Ledger ledger = letters.ledger();
        Side own = letters.ownSide();
        if (!letters.misdeed().isEmpty() || letters.isPassedOver()) {
            return false;
        } else if (ledger.takeBacks() > letters.takeBacks()) {
            give(new PeerOrder(PeerOrder.Verb.BACK, String.valueOf(ledger.takenBackTo())));
            give(new PeerOrder(PeerOrder.Verb.OFFER, ""));
            letters.tookBack(ledger.takeBacks());
            return true;
        } else if (tell(view)) {
            return true;
        }
        Optional<PeerOrder> order = new Following(ledger, own, view).next();
        return order.isPresent() ? give(order.get()) : ledger.attempt() != null && toss(ledger, view);
    }

    private boolean tell(View view) {
        Optional<Statement> next = new Telling(letters.ledger(), letters.ownSide(), view).next();
        next.ifPresent(statement -> letters.say(statement.step(), statement.verb(), statement.text()));
        return next.isPresent();
    }

    /** Neither reveals until both have committed. */
    private boolean toss(Ledger ledger, View view) throws CoinFailure {
        int step = ledger.step();
        if (letters.own().at(step, Verb.COMMIT).isEmpty()) {
            boolean system = view.settings().get(Setting.COIN) == Setting.Coin.SYSTEM;
            letters.commit(Share.draw(letters.ownSide(), step, system ? new SystemCoin() : coin));
            return true;
        } else if (letters.peer().at(step, Verb.COMMIT).isPresent()
                && letters.own().at(step, Verb.REVEAL).isEmpty()) {
            letters.reveal(step);
            return true;
        }
        return false;
    }

    /** Says whether there was a game to leave. */
    boolean leave() {
        boolean open = phase() != Phase.OVER;
        if (open) {
            letters.say(isReady(letters.own()) ? letters.ledger().step() : 0, Verb.LEAVE, "");
        }
        return open;
    }

    private boolean give(PeerOrder order) {
        Input.Command command =
                new Input.Command(order).from(Sender.of(letters.ownSide().other()));
        local.take(command).ifPresent(refusal -> {
            throw refusal;
        });
        return true;
    }
}
