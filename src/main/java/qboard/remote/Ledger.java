package qboard.remote;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.game.Toss;
import qboard.game.Variant;
import qboard.referee.Offer;
import qboard.remote.Statement.Verb;
import qboard.text.InputException;
import qboard.text.Message;
import qboard.text.Words;
import qboard.variant.Ply;

/**
 * The game that follows from the two boards' logs, by the rules here. Both boards work it out alike, so once each has the
 * other's log they agree, in whatever order and however often the messages came.
 */
final class Ledger {
    /** A side has broken the rules, and the game stops before it. */
    record Breach(Side side, Message what) {}

    private final Map<Side, Said> logs;
    private final List<Toss> tosses = new ArrayList<>();
    private Game game;
    private int step = 1;
    private int takeBacks;
    private int takenBackTo;
    private @Nullable Move owed;
    private @Nullable Move attempt;
    private @Nullable Ending ending;
    private @Nullable Side left;
    private @Nullable Breach breach;

    Ledger(Variant variant, Said white, Said black) {
        logs = Map.of(Side.WHITE, white, Side.BLACK, black);
        game = Game.start(variant);
        while (!isOver() && advance()) {
            step++;
            ending = ending != null || owed != null ? ending : game.ending().orElse(null);
        }
    }

    /** Says whether this step is done. Where statements cross, a mate or a finished toss stands, and any other move gives way. */
    private boolean advance() {
        Side mover = game.state().toMove();
        Optional<String> move = said(mover).at(step, Verb.MOVE);
        Ply ply = move.flatMap(this::legal).orElse(null);
        Move capture = ply instanceof Ply.Played played && game.state().needsToss(played.move()) ? played.move() : null;
        if (capture == null && ply != null && game.play(ply).ending().isPresent()) {
            return play(ply);
        }
        Optional<String> white = said(Side.WHITE).at(step, Verb.REVEAL);
        Optional<String> black = said(Side.BLACK).at(step, Verb.REVEAL);
        boolean accepted = !(capture != null && white.isPresent() && black.isPresent()) && (givenUp() || agreed());
        if (accepted) {
            return !isOver();
        } else if (move.isPresent() && ply == null) {
            breach = new Breach(mover, Message.of("link.illegal", Words.quoted(move.get())));
            return false;
        }
        return capture != null ? toss(capture) : ply != null && play(ply);
    }

    private Optional<Ply> legal(String text) {
        try {
            Ply ply = game.state().read(text);
            return Optional.of(ply)
                    .filter(read -> read.toString().equals(text)
                            && (read.isChoice(owed) || (owed == null && read instanceof Ply.Forfeited)));
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    private boolean play(Ply ply) {
        game = game.play(ply);
        owed = null;
        return true;
    }

    private boolean givenUp() {
        for (Side side : Side.values()) {
            Verb how = said(side).gaveUp(step).orElse(null);
            if (how != null) {
                left = how == Verb.LEAVE ? side : null;
                ending = how == Verb.LEAVE
                        ? null
                        : how == Verb.FLAG
                                ? Ending.onTime(game.state(), side)
                                : new Ending(Ending.Cause.RESIGNATION, side.other());
                return true;
            }
        }
        return false;
    }

    private boolean agreed() {
        String draw = Words.id(Offer.Kind.DRAW);
        String takeBack = Words.id(Offer.Kind.TAKEBACK);
        for (Side side : Side.values()) {
            Said other = said(side.other());
            Optional<Game> before = game.takenBack(side, owed != null);
            if (said(side).has(step, Verb.OFFER, draw) && other.accepts(step, draw)) {
                ending = Ending.draw(Ending.Cause.AGREEMENT);
                return true;
            } else if (said(side).has(step, Verb.OFFER, takeBack)
                    && other.accepts(step, takeBack)
                    && before.isPresent()) {
                game = before.get();
                owed = null;
                takeBacks++;
                takenBackTo = game.length();
                return true;
            }
        }
        return false;
    }

    private boolean toss(Move capture) {
        Optional<Share> white = share(Side.WHITE);
        Optional<Share> black = share(Side.BLACK);
        if (white.isEmpty() || black.isEmpty()) {
            attempt = breach == null ? capture : null;
            return false;
        }
        // As at one board, a capture that was taken back keeps its toss.
        Toss toss = Toss.find(tosses, game, capture).orElse(null);
        if (toss == null) {
            toss = Toss.of(
                    game, capture, white.get().bit() != black.get().bit(), Share.evidence(white.get(), black.get()));
            tosses.add(toss);
        }
        game.state().tossed(capture, toss.heads()).ifPresentOrElse(this::play, () -> owed = capture.withoutPromotion());
        return true;
    }

    private Optional<Share> share(Side side) {
        Optional<String> revealed = said(side).at(step, Verb.REVEAL);
        Optional<Share> share = revealed.flatMap(text -> Share.revealed(
                side, step, text, said(side).at(step, Verb.COMMIT).orElse("")));
        if (revealed.isPresent() && share.isEmpty()) {
            breach = new Breach(side, Message.of("link.lied"));
        }
        return share;
    }

    Said said(Side side) {
        return Objects.requireNonNull(logs.get(side));
    }

    /** What a side offers now, and the other has not answered. */
    Optional<Offer.Kind> offer(Side side) {
        Said other = said(side.other());
        return Stream.of(Offer.Kind.DRAW, Offer.Kind.TAKEBACK)
                .filter(kind -> attempt == null
                        && said(side).has(step, Verb.OFFER, Words.id(kind))
                        && !other.has(step, Verb.DECLINE, Words.id(kind))
                        && !other.has(step, Verb.ACCEPT, Words.id(kind)))
                .findFirst();
    }

    boolean isOver() {
        return ending != null || left != null || breach != null;
    }

    Game game() {
        return game;
    }

    List<Toss> tosses() {
        return tosses;
    }

    /** The step that is not done yet. */
    int step() {
        return step;
    }

    int takeBacks() {
        return takeBacks;
    }

    /** The number of plies that the latest take-back left. */
    int takenBackTo() {
        return takenBackTo;
    }

    @Nullable
    Move owed() {
        return owed;
    }

    /** The capture whose toss is under way. */
    @Nullable
    Move attempt() {
        return attempt;
    }

    @Nullable
    Ending ending() {
        return ending;
    }

    @Nullable
    Side left() {
        return left;
    }

    @Nullable
    Breach breach() {
        return breach;
    }
}
