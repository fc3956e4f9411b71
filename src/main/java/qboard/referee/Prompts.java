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
import qboard.text.Words;
import qboard.variant.GameState;
import qboard.variant.Ply;
import qboard.variant.cat.Declaration;

/** Puts the state of play into words. */
final class Prompts {
    private static final int SQUARES_NAMED = 4;

    private Prompts() {}

    /** What the game itself has to say. */
    static Prompt of(Match match, Glance hands, @Nullable Move declared, @Nullable Kind spotlight) {
        Prompt state = result(match)
                .or(() -> misplaced(match, hands))
                .or(() -> afterToss(match, hands))
                .or(() -> declaring(match, hands, declared, match.settings()))
                .or(() -> computer(match))
                .or(() -> promotion(match, hands))
                .orElseGet(() -> turn(match, hands, spotlight));
        // With a capture declared, a press would toss.
        return declared == null ? Questions.added(state, match, hands) : state;
    }

    private static Optional<Prompt> result(Match match) {
        return Optional.ofNullable(match.ending())
                .map(ending -> new Prompt(
                        Prompt.Topic.RESULT,
                        ending + ". Set up the pieces for the next game"
                                + (Result.claimed(ending) ? ", or both play on." : ".")));
    }

    private static Optional<Prompt> misplaced(Match match, Glance hands) {
        if (hands.stray() == 0 && (hands.missing() == 0 || match.hands().afterToss())) {
            return Optional.empty();
        }
        GameState state = match.shown().state();
        String newGame = hands.occupied() == Squares.START ? " Or press the button for a new game." : "";
        List<String> faults = new ArrayList<>();
        if (hands.stray() != 0) {
            faults.add("nothing should stand on " + some(hands.stray(), Squares::name));
        }
        if (hands.missing() != 0) {
            faults.add("put "
                    + some(
                            hands.missing(),
                            square -> piece(state, square) + " on " + Squares.name(square)
                                    + (Squares.has(hands.occupied(), square) ? " in place of the piece there" : "")));
        }
        String belief = match.shown().lastPly().isEmpty() ? "" : " The last move was " + lastMove(match.shown()) + ".";
        return prompt(
                Prompt.Topic.MISPLACED,
                Words.capitalised(String.join("; ", faults)) + "." + belief + " "
                        + state.toMove().title()
                        + (match.owed() == null ? " is to move." : " must teleport to a lit square.")
                        + halfMade(state, hands) + newGame);
    }

    /** Castling and en passant fit nothing until their second piece has moved. */
    private static String halfMade(GameState state, Glance hands) {
        return state.legalMoves().stream()
                .filter(move -> Squares.has(hands.missing(), move.from()) && Squares.has(hands.stray(), move.to()))
                .filter(move -> !state.needsToss(move))
                .map(Ply.Played::new)
                .filter(ply -> (state.after(ply).occupied() ^ state.occupied()) != ply.squares())
                .map(ply -> " Or finish " + state.write(ply) + ".")
                .findFirst()
                .orElse("");
    }

    private static Optional<Prompt> afterToss(Match match, Glance hands) {
        GameState state = match.shown().state();
        Move owed = match.owed();
        String back = hands.missing() == 0
                ? ""
                : " Put " + some(hands.missing(), square -> piece(state, square) + " on " + Squares.name(square)) + ".";
        if (owed != null) {
            String where = match.proposal() instanceof Ply.Teleported teleport
                    ? Squares.name(teleport.landing()) + ", the computer's choice"
                    : match.computersTurn() ? "the square that the computer picks" : "any lit square";
            return prompt(
                    Prompt.Topic.TELEPORT,
                    "Tails! Teleport " + piece(state, owed.from()) + " to " + where + "." + back);
        }
        if (back.isEmpty() || !hands.gesture().equals(Gesture.NOTHING)) {
            return Optional.empty();
        }
        Ply last = match.shown().lastPly().orElse(new Ply.Forfeited());
        String outcome = last instanceof Ply.Forfeited
                ? "Invalid declaration: the turn is forfeited."
                : last instanceof Ply.Blocked
                        ? "Tails, and nowhere to teleport to: the turn passes."
                        : last instanceof Ply.Teleported ? "Teleported." : "Heads! The capture stands.";
        return prompt(Prompt.Topic.PUT_DOWN, outcome + back);
    }

    private static Optional<Prompt> declaring(Match match, Glance hands, @Nullable Move declared, Settings settings) {
        GameState state = match.shown().state();
        if (declared != null) {
            boolean open = hands.gesture() instanceof Gesture.Capture capture
                    && !capture.aim().touched();
            String who = match.computersTurn() ? "The computer declares: " : "";
            return prompt(
                    Prompt.Topic.DECLARED,
                    who + Declaration.of(state, declared.from(), declared.to()) + ". Press the button to toss"
                            + (open && !match.computersTurn() ? ", or make another move." : "."));
        }
        if (hands.gesture() instanceof Gesture.Invalid invalid && !match.computersTurn()) {
            boolean official = settings.get(Setting.DECLARATIONS) == Setting.Declarations.OFFICIAL;
            return prompt(
                    Prompt.Topic.INVALID,
                    Words.capitalised(piece(state, invalid.attacker())) + " cannot capture on "
                            + Squares.name(invalid.target()) + ". Put the pieces back"
                            + (official ? "; a press now forfeits the turn." : "."));
        }
        return Optional.empty();
    }

    private static Optional<Prompt> computer(Match match) {
        if (!match.computersTurn()) {
            return Optional.empty();
        }
        if (!(match.proposal() instanceof Ply.Played played)) {
            return prompt(Prompt.Topic.COMPUTER, "The computer is thinking.");
        }
        Move move = played.move();
        Kind promotion = move.promotion();
        return prompt(
                Prompt.Topic.COMPUTER,
                "Make the computer's move: " + piece(match.shown().state(), move.from()) + " from "
                        + Squares.name(move.from()) + " to " + Squares.name(move.to())
                        + (promotion == null ? "." : ", where it becomes a " + promotion.word() + "."));
    }

    private static Optional<Prompt> promotion(Match match, Glance hands) {
        return hands.promotionOpen() && (hands.lifted() | hands.landed() | hands.rivals()) == 0
                ? prompt(
                        Prompt.Topic.PROMOTION,
                        "Recorded " + lastMove(match.shown()) + ". Press the button for another piece.")
                : Optional.empty();
    }

    private static Prompt turn(Match match, Glance hands, @Nullable Kind spotlight) {
        if (spotlight != null) {
            return new Prompt(
                    Prompt.Topic.SPOTLIGHT,
                    "Where the " + spotlight.word() + "s can be: the brighter, the likelier. Press to step on.");
        }
        if (hands.landed() != 0) {
            // Check and a change of move wait for the announcement, which a slide never reaches.
            return new Prompt(
                    Prompt.Topic.TURN, match.record().game().state().toMove().title() + " to move.");
        }
        Game game = match.shown();
        Game before = match.change().before();
        String cue = game.continues(before)
                ? ""
                : before.continues(game)
                        ? "Move taken back. "
                        : "Changed to " + lastMove(game.upTo(game.pliesInCommon(before) + 1)) + ". ";
        String dead = hands.dead() == 0
                ? ""
                : " Nothing is sensed on " + some(hands.dead(), Squares::name) + "; play goes on around it.";
        return new Prompt(
                Prompt.Topic.TURN,
                cue
                        + game.state().toMove().title()
                        + (game.state().inCheck() ? " is in check." : " to move.")
                        + dead
                        + (match.clockWaits() ? " The new clock is for the next game." : ""));
    }

    static String lastMove(Game game) {
        return game.lastPly().map(ply -> game.previous().state().write(ply)).orElse("no move");
    }

    private static String piece(GameState state, int square) {
        Side side = Squares.has(state.pieces(Side.WHITE), square) ? Side.WHITE : Side.BLACK;
        return "the " + Words.id(side) + " "
                + Kind.only(state.identities(square)).map(Kind::word).orElse("piece");
    }

    private static String some(long squares, IntFunction<String> describe) {
        List<String> named = new ArrayList<>(Arrays.stream(Squares.each(squares))
                .limit(SQUARES_NAMED)
                .mapToObj(describe)
                .toList());
        if (Long.bitCount(squares) > SQUARES_NAMED) {
            named.add((Long.bitCount(squares) - SQUARES_NAMED) + " more");
        }
        return Words.list(named, "and");
    }

    private static Optional<Prompt> prompt(Prompt.Topic topic, String text) {
        return Optional.of(new Prompt(topic, text));
    }
}
