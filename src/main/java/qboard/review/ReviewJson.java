package qboard.review;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.Hindsight;
import qboard.text.Json;
import qboard.text.Words;
import qboard.variant.GameState;
import qboard.variant.UncertainState;

/** A review as it is kept and given out. It holds no words, and other programs rely on its keys. */
final class ReviewJson {
    private static final int WORST_OF_A_SIDE = 3;
    private static final Comparator<Verdict> WORST_FIRST =
            Comparator.comparingInt(Verdict::gravity).reversed();

    private ReviewJson() {}

    /** {@code pace} is run for each ply, since counting worlds takes a while. */
    static ObjectNode of(Valuation.Result result, Runnable pace) {
        Game game = result.game();
        GameState start = game.upTo(0).state();
        ObjectNode json = Json.object()
                .put("version", Reviews.VERSION)
                .put("variant", game.variant().id())
                .put("startFen", game.fen().orElse(null))
                .put("hasTosses", start.hasTosses())
                .put("over", game.ending().isPresent())
                .put("start", Chances.fraction(result.score(0)));
        ArrayNode plies = json.putArray("plies");
        for (Verdict verdict : result.verdicts()) {
            pace.run();
            ObjectNode ply = ply(verdict, result.score(verdict.after().length()));
            if (game.state() instanceof UncertainState end) {
                addWorlds(ply, verdict, end);
            }
            plies.add(ply);
        }
        ObjectNode totals = json.putObject("totals");
        for (Side side : Side.values()) {
            totals.set(Words.id(side), totals(of(side, result)));
        }
        ArrayNode worst = json.putArray("worst");
        Stream.of(Side.values())
                .flatMap(side -> of(side, result).stream()
                        .filter(verdict -> verdict.grade().isPresent())
                        .sorted(WORST_FIRST)
                        .limit(WORST_OF_A_SIDE))
                .sorted(WORST_FIRST)
                .forEach(verdict -> worst.add(verdict.after().length()));
        if (start instanceof UncertainState uncertain) {
            json.put("startWorlds", Long.toString(uncertain.worlds()));
            ObjectNode identities = json.putObject("identities");
            Hindsight.tokens(game)
                    .forEach(token -> identities.put(Squares.name(token.home()), Kind.letters(token.born())));
        }
        return json;
    }

    private static List<Verdict> of(Side side, Valuation.Result result) {
        return result.verdicts().stream()
                .filter(verdict -> verdict.mover() == side)
                .toList();
    }

    private static ObjectNode ply(Verdict verdict, int score) {
        GameState before = verdict.after().previous().state();
        ObjectNode json = Json.object()
                .put("move", verdict.ply().toString())
                .put("best", verdict.best().toString())
                .put("score", Chances.fraction(score))
                .put("loss", Chances.fraction(verdict.loss()))
                .put("luck", Chances.fraction(verdict.luck()))
                .put("side", Words.id(verdict.mover()))
                .put("number", before.moveNumber())
                .put("notation", before.write(verdict.ply()))
                .put("bestNotation", before.write(verdict.best()))
                .put("grade", verdict.grade().map(Words::id).orElse(null));
        Verdict.Toss toss = verdict.toss();
        if (toss != null) {
            json.putObject("toss")
                    .put("side", toss.fellHeads() ? "heads" : "tails")
                    .put("heads", Chances.fraction(toss.heads()))
                    .put("tails", Chances.fraction(toss.tails()))
                    .put("choiceLoss", Chances.fraction(verdict.choiceLoss()))
                    .put("landingLoss", Chances.fraction(toss.landingLoss()))
                    .put("bestLanding", toss.bestLanding() == Squares.NONE ? null : Squares.name(toss.bestLanding()));
        }
        return json;
    }

    private static void addWorlds(ObjectNode json, Verdict verdict, UncertainState end) {
        UncertainState state = (UncertainState) verdict.after().state();
        GameState before = verdict.after().previous().state();
        Move move = verdict.ply().attempted().orElseThrow();
        json.put("worlds", Long.toString(state.worlds()));
        json.put("identity", Kind.letters(end.inHindsight(state, move.to())));
        ArrayNode settled = json.putArray("settled");
        for (int square : Squares.each(state.occupied())) {
            int was = before.identities(square == move.to() ? move.from() : square);
            if (Kind.only(state.identities(square)).isPresent() && state.identities(square) != was) {
                settled.addObject()
                        .put("square", Squares.name(square))
                        .put("side", Words.id(Squares.has(state.pieces(Side.WHITE), square) ? Side.WHITE : Side.BLACK))
                        .put("kinds", Kind.letters(state.identities(square)));
            }
        }
    }

    private static ObjectNode totals(List<Verdict> verdicts) {
        return Json.object()
                .put("loss", sum(verdicts, Verdict::loss))
                .put("luck", sum(verdicts, Verdict::luck))
                .put(
                        "tosses",
                        verdicts.stream().filter(each -> each.toss() != null).count())
                .put(
                        "heads",
                        verdicts.stream()
                                .map(Verdict::toss)
                                .filter(toss -> toss != null && toss.fellHeads())
                                .count());
    }

    private static double sum(List<Verdict> verdicts, ToIntFunction<Verdict> part) {
        return Chances.fraction(verdicts.stream().mapToInt(part).sum());
    }
}
