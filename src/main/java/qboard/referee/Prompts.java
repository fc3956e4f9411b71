package qboard.referee;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.hands.Gesture;
import qboard.hands.Glance;
import qboard.referee.Prompt.Topic;
import qboard.text.Message;
import qboard.variant.GameState;
import qboard.variant.Ply;
import qboard.variant.cat.Declaration;

/** Says what the game is waiting for. Its topic is the situation, which other modes put in their own words. */
final class Prompts {
    private static final int SQUARES_NAMED = 4;

    private Prompts() {}

    /** What the game itself has to say. */
    static Prompt of(Match match, Glance hands, @Nullable Move declared, @Nullable Kind spotlight) {
        return result(match)
                .or(() -> misplaced(match, hands))
                .or(() -> match.proposals()
                        .failure()
                        .flatMap(why -> prompt(
                                Topic.COMPUTER, Message.of("prompt.no-move", why), Message.of("prompt.ask-again"))))
                .or(() -> afterToss(match, hands))
                .or(() -> declaring(match, hands, declared, match.settings()))
                .or(() -> computer(match))
                .or(() -> promotion(match, hands))
                .orElseGet(() -> turn(match, hands, spotlight));
    }

    private static Optional<Prompt> result(Match match) {
        return Optional.ofNullable(match.ending())
                .map(ending -> Prompt.of(
                        Topic.RESULT,
                        ending.message().closed(),
                        Result.claimed(ending)
                                ? Message.of("prompt.next-or-play-on")
                                : Message.of("prompt.next-game")));
    }

    private static Optional<Prompt> misplaced(Match match, Glance hands) {
        if (hands.stray() == 0 && (hands.missing() == 0 || match.hands().afterToss())) {
            return Optional.empty();
        }
        Game game = match.shown();
        Message side = game.state().toMove().label();
        return prompt(
                Topic.MISPLACED,
                faults(game.state(), hands).asSentence(),
                game.length() == 0 ? Message.NONE : Message.of("prompt.last-move", lastMove(game)),
                match.owed() == null ? Message.of("prompt.is-to-move", side) : Message.of("prompt.must-teleport", side),
                halfMade(game.state(), hands),
                hands.occupied() == Squares.START ? Message.of("prompt.or-new-game") : Message.NONE);
    }

    private static Message faults(GameState state, Glance hands) {
        List<Message> faults = new ArrayList<>();
        if (hands.stray() != 0) {
            faults.add(Message.of("prompt.stray", some(hands.stray(), Squares::name)));
        }
        if (hands.missing() != 0) {
            faults.add(put(state, hands.missing(), hands.occupied()));
        }
        return faults.size() == 1 ? faults.get(0) : Message.of("prompt.both", faults.toArray());
    }

    private static Message put(GameState state, long squares, long taken) {
        return Message.of(
                "prompt.put",
                some(
                        squares,
                        square -> Squares.has(taken, square)
                                ? Message.of("piece.in-place-of", piece(state, square), Squares.name(square))
                                : Message.of("piece.on", piece(state, square), Squares.name(square))));
    }

    private static Message halfMade(GameState state, Glance hands) {
        return hands.halfMade(state)
                .map(move -> Message.of("prompt.or-finish", state.write(new Ply.Played(move))))
                .findFirst()
                .orElse(Message.NONE);
    }

    private static Optional<Prompt> afterToss(Match match, Glance hands) {
        GameState state = match.shown().state();
        Move owed = match.owed();
        Message back = hands.missing() == 0
                ? Message.NONE
                : put(state, hands.missing(), 0).asSentence();
        if (owed != null) {
            return prompt(Topic.TELEPORT, Message.of("toss.tails"), teleport(match, piece(state, owed.from())), back);
        }
        if (hands.missing() == 0 || !hands.gesture().equals(Gesture.NOTHING)) {
            return Optional.empty();
        }
        return prompt(Topic.PUT_DOWN, outcome(match.shown().lastPly().orElse(new Ply.Forfeited())), back);
    }

    private static Message teleport(Match match, Message piece) {
        Optional<Message> remote = match.remoteMover();
        if (match.proposals().ply() instanceof Ply.Teleported teleport) {
            String square = Squares.name(teleport.landing());
            return remote.map(who -> Message.of("prompt.teleport-theirs", piece, square, who))
                    .orElseGet(() -> Message.of("prompt.teleport-chosen", piece, square));
        }
        if (remote.isPresent()) {
            return Message.of("prompt.teleport-awaited-from", piece, remote.get());
        }
        return match.computersTurn()
                ? Message.of("prompt.teleport-awaited", piece)
                : Message.of("prompt.teleport", piece);
    }

    private static Message outcome(Ply last) {
        if (last instanceof Ply.Forfeited) {
            return Message.of("prompt.forfeited");
        }
        if (last instanceof Ply.Blocked) {
            return Message.of("prompt.blocked");
        }
        return last instanceof Ply.Teleported
                ? Message.of("prompt.teleported")
                : Message.sentences(Message.of("toss.heads"), Message.of("prompt.captured"));
    }

    private static Optional<Prompt> declaring(Match match, Glance hands, @Nullable Move declared, Settings settings) {
        GameState state = match.shown().state();
        if (declared != null) {
            boolean open = hands.gesture() instanceof Gesture.Capture capture
                    && !capture.aim().touched();
            Message words =
                    Declaration.of(state, declared.from(), declared.to()).message();
            if (match.linked() && (match.computersTurn() || match.tossing() != null)) {
                return prompt(Topic.TOSSING, words.closed(), Message.of("prompt.both-toss"));
            }
            // Words have declared for one piece while the player holds another.
            long inHand = Squares.has(hands.lifted(), declared.from()) || match.computersTurn()
                    ? 0
                    : hands.lifted() & state.pieces(state.toMove());
            return prompt(
                    Topic.DECLARED,
                    match.remoteMover()
                            .map(who -> Message.of("prompt.remote-declares", who, words))
                            .orElseGet(() -> match.computersTurn()
                                    ? Message.of("prompt.computer-declares", words)
                                    : words.closed()),
                    inHand == 0 ? Message.NONE : put(state, inHand, 0).asSentence(),
                    open && !match.computersTurn() ? Message.of("prompt.toss-or-move") : Message.of("prompt.toss"));
        }
        if (hands.gesture() instanceof Gesture.Invalid invalid && !match.computersTurn()) {
            boolean official = settings.get(Setting.DECLARATIONS) == Setting.Declarations.OFFICIAL;
            return prompt(
                    Topic.INVALID,
                    Message.of(
                            "prompt.invalid",
                            piece(state, invalid.attacker()).capitalised(),
                            Squares.name(invalid.target())),
                    official ? Message.of("prompt.back-or-forfeit") : Message.of("prompt.back"));
        }
        return Optional.empty();
    }

    private static Optional<Prompt> computer(Match match) {
        if (!match.computersTurn() || match.promotionWait().lasts()) {
            return Optional.empty();
        }
        if (!(match.proposals().ply() instanceof Ply.Played played)) {
            return prompt(
                    Topic.COMPUTER,
                    match.remoteMover()
                            .map(who -> Message.of("prompt.remote-to-move", who))
                            .orElse(Message.of("prompt.thinking")));
        }
        Move move = played.move();
        Kind promotion = move.promotion();
        Message journey = Message.of(
                "prompt.journey",
                piece(match.shown().state(), move.from()),
                Squares.name(move.from()),
                Squares.name(move.to()));
        Optional<Message> remote = match.remoteMover();
        if (remote.isPresent()) {
            return prompt(
                    Topic.COMPUTER,
                    promotion == null
                            ? Message.of("prompt.remote-moves", remote.get(), journey)
                            : Message.of("prompt.remote-promotes", remote.get(), journey, promotion.noun()));
        }
        return prompt(
                Topic.COMPUTER,
                promotion == null
                        ? Message.of("prompt.computer-moves", journey)
                        : Message.of("prompt.computer-promotes", journey, promotion.noun()));
    }

    private static Optional<Prompt> promotion(Match match, Glance hands) {
        return hands.promotionOpen() && (hands.lifted() | hands.landed() | hands.rivals()) == 0
                ? prompt(
                        Topic.PROMOTION,
                        Message.of("prompt.recorded", lastMove(match.shown())),
                        Message.of("prompt.promotion"))
                : Optional.empty();
    }

    private static Prompt turn(Match match, Glance hands, @Nullable Kind spotlight) {
        boolean few = match.settings().lamps().few();
        if (spotlight != null) {
            return Prompt.of(
                    Topic.SPOTLIGHT,
                    few
                            ? Message.of("prompt.spotlight-lit", spotlight.plural())
                            : Message.of("prompt.spotlight", spotlight.plural()),
                    Message.of("prompt.step-on"));
        }
        if (hands.landed() != 0) {
            // Check and a change of move wait for the announcement, which a slide never reaches.
            return Prompt.of(
                    Topic.TURN,
                    Message.of(
                            "prompt.turn",
                            match.record().game().state().toMove().label()));
        }
        GameState state = match.shown().state();
        return Prompt.of(
                Topic.TURN,
                change(match.change().before(), match.shown()),
                state.inCheck()
                        ? Message.of("prompt.check", state.toMove().label())
                        : Message.of("prompt.turn", state.toMove().label()),
                few && state.uncertain() && hands.lifted() == 0 ? Message.of("prompt.identities") : Message.NONE,
                hands.dead() == 0 ? Message.NONE : Message.of("prompt.dead", some(hands.dead(), Squares::name)),
                match.clockWaits() ? Message.of("prompt.clock-waits") : Message.NONE);
    }

    private static Message change(Game before, Game game) {
        if (game.continues(before)) {
            return Message.NONE;
        }
        return before.continues(game)
                ? Message.of("prompt.taken-back")
                : Message.of("prompt.changed", lastMove(game.upTo(game.pliesInCommon(before) + 1)));
    }

    static Message lastMove(Game game) {
        return game.lastPly()
                .map(ply -> Message.verbatim(game.previous().state().write(ply)))
                .orElse(Message.of("move.none"));
    }

    static Message piece(GameState state, int square) {
        Side side = Squares.has(state.pieces(Side.WHITE), square) ? Side.WHITE : Side.BLACK;
        return Message.of(
                "piece.the",
                side.colour(),
                Kind.only(state.identities(square)).map(Kind::noun).orElse(Message.of("kind.piece")));
    }

    private static Message some(long squares, IntFunction<Object> describe) {
        List<Object> named = new ArrayList<>(Arrays.stream(Squares.each(squares))
                .limit(SQUARES_NAMED)
                .mapToObj(describe)
                .toList());
        if (Long.bitCount(squares) > SQUARES_NAMED) {
            named.add(Message.of("list.more", Long.bitCount(squares) - SQUARES_NAMED));
        }
        return Message.and(named);
    }

    private static Optional<Prompt> prompt(Topic topic, Message... sentences) {
        return Optional.of(Prompt.of(topic, sentences));
    }
}
