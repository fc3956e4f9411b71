package qboard.demo;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Ending;
import qboard.game.Game;
import qboard.referee.View;
import qboard.text.Message;
import qboard.text.Words;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** Where a visitor has got to in a script. Steps only suggest: any other move is as welcome. */
final class Steps {
    private final Script script;
    private final Game start;
    private final Set<Script.Step> lifted = new HashSet<>();
    private Script.@Nullable Step inHand;

    Steps(Script script, Game start) {
        this.script = script;
        this.start = start;
    }

    static boolean possible(Script.Step step, GameState state) {
        return step.lifts()
                ? Squares.has(state.occupied(), step.from())
                : state.legalMoves().stream().anyMatch(step::names);
    }

    /** A piece counts as lifted once it is down again, so that there is time to look. */
    void follow(View view) {
        if (inHand != null && view.hands().held() != inHand.from()) {
            lifted.add(inHand);
        }
        inHand = next(view.shown())
                .filter(step -> step.lifts() && view.hands().held() == step.from())
                .orElse(null);
    }

    /** The script's first possible step after the last one that was made. */
    Optional<Script.Step> next(Game game) {
        return script.steps().stream()
                .skip(made(game))
                .filter(step -> possible(step, game.state()))
                .findFirst();
    }

    private int made(Game game) {
        List<Move> moves = game.plies().stream()
                .skip(start.length())
                .flatMap(ply -> ply.attempted().stream())
                .toList();
        int made = script.steps().size();
        while (made > 0 && !isMade(script.steps().get(made - 1), moves)) {
            made--;
        }
        return made;
    }

    private boolean isMade(Script.Step step, List<Move> moves) {
        return lifted.contains(step) || moves.stream().anyMatch(step::names);
    }

    /** The move to suggest: a mate where that is the goal, the script's, or a capture to toss for. */
    Optional<Script.Step> suggestion(Game game) {
        GameState state = game.state();
        boolean wantsMate = script.goal() == Script.Goal.MATE;
        return state.legalMoves().stream()
                .filter(move -> wantsMate && !state.needsToss(move) && mates(state, new Ply.Played(move)))
                .findFirst()
                .map(move -> new Script.Step(
                        move.from(), move.to(), Message.of("coach.mate-in-one", Phrases.journey(move)), ""))
                .or(() -> next(game))
                .or(() -> state.legalMoves().stream()
                        .filter(move -> (wantsMate || script.goal() == Script.Goal.TOSS) && state.needsToss(move))
                        .findFirst()
                        .map(move -> new Script.Step(move.from(), move.to(), liftToCapture(state, move), "")));
    }

    private static Message liftToCapture(GameState state, Move move) {
        int target = state.victim(move);
        return Message.of(
                "coach.attack", Phrases.kind(state, move.from()), Phrases.kind(state, target), Squares.name(target));
    }

    static boolean mates(GameState state, Ply ply) {
        GameState after = state.after(ply);
        return after.inCheck() && after.legalMoves().isEmpty();
    }

    /** What has just happened, in the script's words if it has any for that. */
    Message story(Game game) {
        if (game.length() == start.length()) {
            int made = made(game);
            return Message.verbatim(
                    made == 0 ? script.about() : script.steps().get(made - 1).then());
        }
        Optional<Move> last = game.lastPly().flatMap(Ply::attempted);
        return script.steps().stream()
                .filter(step ->
                        last.filter(step::names).isPresent() && !step.then().isEmpty())
                .findFirst()
                .map(step -> Message.verbatim(step.then()))
                .orElseGet(() -> Narrator.lastPly(game));
    }

    /** Once a game for captures is under way, its score takes the place of its name. */
    Message title(Game game) {
        int plies = game.length() - start.length();
        return script.goal() != Script.Goal.CAPTURES || plies == 0
                ? Message.verbatim(script.title())
                : Message.of(
                        "scene.score",
                        Math.min(script.turns(), plies / 2 + 1),
                        script.turns(),
                        captures(Side.WHITE, game),
                        captures(Side.BLACK, game));
    }

    boolean over(View view) {
        boolean outOfTurns = view.shown().length() - start.length() >= 2 * script.turns();
        return view.owed() == null && (view.record().ending() != null || outOfTurns || reached(view));
    }

    /** Whether the script's own goal has been met. */
    boolean reached(View view) {
        Ending ending = view.record().ending();
        return switch (script.goal()) {
            case STEPS -> made(view.shown()) == script.steps().size();
            case TOSS ->
                view.record().tosses().stream()
                        .anyMatch(toss -> script.level() == 0
                                || visitorsTurn(Words.split(toss.before()).size()));
            case MATE -> ending != null && ending.winner() == visitor();
            case CAPTURES -> false;
        };
    }

    private boolean visitorsTurn(int plies) {
        return (plies - start.length()) % 2 == 0;
    }

    Side visitor() {
        return start.state().toMove();
    }

    int captures(Side side, Game game) {
        return Long.bitCount(start.state().pieces(side.other()))
                - Long.bitCount(game.state().pieces(side.other()));
    }
}
