package qboard.demo;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import qboard.chess.Kind;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.text.Message;
import qboard.variant.GameState;
import qboard.variant.Ply;

/**
 * Where a game has got to in a script. Immutable: all follows from the game, but for the pieces that were lifted.
 *
 * @param lifted the length of the game when each lifting step was made
 */
record Steps(Script script, Game start, Map<Script.Step, Integer> lifted) {
    Steps(Script script, Game start) {
        this(script, start, Map.of());
    }

    static boolean possible(Script.Step step, GameState state) {
        return step.lifts()
                ? Squares.has(state.occupied(), step.from())
                : state.legalMoves().stream().anyMatch(step::names);
    }

    /** The move that was made or tried last, without its promotion. Scenes have no forfeits. */
    static Move lastMove(Game game) {
        return game.lastPly().flatMap(Ply::attempted).orElseThrow().withoutPromotion();
    }

    static boolean tossed(Game game) {
        return game.previous().state().needsToss(lastMove(game));
    }

    static boolean mates(GameState state, Ply ply) {
        return state.after(ply).mated();
    }

    static long matingLandings(GameState state, Move attempt) {
        return Squares.setOf(Arrays.stream(Squares.each(state.teleports(attempt.from())))
                .filter(landing -> mates(state, new Ply.Teleported(attempt, landing))));
    }

    Steps withLifted(Script.Step step, Game game) {
        Map<Script.Step, Integer> more = new HashMap<>(lifted);
        more.put(step, game.length());
        return new Steps(script, start, Map.copyOf(more));
    }

    Side visitor() {
        return start.state().toMove();
    }

    /** Whether a person chooses the next move. */
    boolean visitorsTurn(Game game) {
        return script.level() == 0 || game.state().toMove() == visitor();
    }

    /** The game after each of the scene's plies. */
    List<Game> played(Game game) {
        return game.steps().subList(start.length(), game.length());
    }

    private Stream<Game> own(Game game) {
        return played(game).stream().filter(after -> visitorsTurn(after.previous()));
    }

    private boolean holds(Condition condition, Game game) {
        return condition.equals(Condition.ALWAYS) || condition.holds(moment(game, false));
    }

    private Condition.Moment moment(Game game, boolean met) {
        return new Condition.Moment(game, played(game), own(game).reduce((earlier, later) -> later), met);
    }

    Optional<Message> say(List<Saying> sayings, Game game) {
        return Saying.first(sayings, moment(game, met(game)));
    }

    /** The script's first possible step after the last one that was made. */
    Optional<Script.Step> next(Game game) {
        return open(game).findFirst();
    }

    private Stream<Script.Step> open(Game game) {
        return script.steps().stream()
                .skip(made(game))
                .filter(step -> possible(step, game.state()) && holds(step.when(), game));
    }

    private int made(Game game) {
        int made = script.steps().size();
        while (made > 0 && !isMade(script.steps().get(made - 1), game)) {
            made--;
        }
        return made;
    }

    private boolean isMade(Script.Step step, Game game) {
        return step.lifts()
                ? lifted.getOrDefault(step, Integer.MAX_VALUE) <= game.length()
                : played(game).stream().anyMatch(after -> ledTo(step, after));
    }

    private boolean ledTo(Script.Step step, Game after) {
        return step.names(lastMove(after)) && holds(step.when(), after.previous());
    }

    /** Whether the visitor may make this move here. As a rule steps only suggest, and any other move is as welcome. */
    boolean allows(Game game, Move move) {
        if (script.puzzle() && game.length() == start.length()) {
            return script.solution().contains(move.withoutPromotion());
        }
        return !script.strict()
                || !visitorsTurn(game)
                || open(game)
                        .filter(step -> !step.lifts())
                        .findFirst()
                        .map(step -> step.names(move))
                        .orElse(true);
    }

    /** The other side's move, if the script has one for it. */
    Optional<Script.Reply> reply(Game game) {
        return script.replies().stream()
                .filter(reply -> reply.stepsMade() == made(game) && holds(reply.when(), game))
                .filter(reply -> legal(game, reply.move()).isPresent())
                .findFirst();
    }

    /** The legal move between these two squares, which promotes to a queen if at all. */
    static Optional<Move> legal(Game game, Move squares) {
        return game.state().legalMoves().stream()
                .filter(move -> move.withoutPromotion().equals(squares))
                .filter(move -> move.promotion() == null || move.promotion() == Kind.QUEEN)
                .findFirst();
    }

    /** The move to suggest: a puzzle's solution, a mate where that is the goal, the script's, or a capture to toss for. */
    Optional<Script.Step> suggestion(Game game) {
        GameState state = game.state();
        if (script.puzzle() && game.length() == start.length()) {
            return Optional.of(suggest(script.solution().get(0), Message.NONE));
        }
        boolean wantsMate = script.goal() == Script.Goal.MATE;
        List<Move> moves = state.legalMoves().stream()
                .filter(move -> (wantsMate || script.goal() == Script.Goal.TOSS) && allows(game, move))
                .toList();
        return moves.stream()
                .filter(move -> wantsMate && !state.needsToss(move) && mates(state, new Ply.Played(move)))
                .findFirst()
                .map(move -> suggest(move, Message.of("coach.mate-in-one", Phrases.journey(move))))
                .or(() -> next(game))
                .or(() -> moves.stream()
                        .filter(state::needsToss)
                        .filter(move -> !script.puzzle() || matesEitherWay(state, move))
                        .findFirst()
                        .map(move -> suggest(move, liftToCapture(state, move))));
    }

    private static boolean matesEitherWay(GameState state, Move capture) {
        return mates(state, new Ply.Played(capture)) && matingLandings(state, capture.withoutPromotion()) != 0;
    }

    private static Script.Step suggest(Move move, Message instruction) {
        return new Script.Step(move.from(), move.to(), instruction, "");
    }

    private static Message liftToCapture(GameState state, Move move) {
        int target = state.victim(move);
        return Message.of(
                "coach.attack", Phrases.kind(state, move.from()), Phrases.kind(state, target), Squares.name(target));
    }

    /** The script's words for what has just happened, if it has any that are true. */
    Optional<Message> told(Game game) {
        int made = made(game);
        Script.Step latest = made == 0 ? null : script.steps().get(made - 1);
        if (latest != null && lifted.getOrDefault(latest, -1) == game.length()) {
            return say(latest.after(), game);
        }
        if (game.length() == start.length()) {
            return Optional.empty();
        }
        Stream<Saying> ofReply = reply(game.previous()).stream()
                .filter(reply -> !visitorsTurn(game.previous()) && reply.move().equals(lastMove(game)))
                .flatMap(reply -> reply.after().stream());
        Stream<Saying> ofSteps =
                script.steps().stream().filter(step -> ledTo(step, game)).flatMap(step -> step.after().stream());
        return say(Stream.concat(ofReply, ofSteps).toList(), game);
    }

    /** The same, or else the narrator's plain account. */
    Message story(Game game) {
        return told(game)
                .orElseGet(() -> game.length() == start.length() ? script.invitation() : Narrator.lastPly(game));
    }

    /** What is said at the end. */
    Message closing(Game game) {
        boolean scripted =
                script.goal() == Script.Goal.STEPS && met(game) && game.ending().isEmpty();
        return told(game)
                .filter(words -> scripted)
                .or(() -> say(script.closings(), game))
                .orElseGet(() -> story(game));
    }

    /** Once a game for captures is under way, its score takes the place of its name. */
    Message title(Game game) {
        int plies = game.length() - start.length();
        return script.goal() != Script.Goal.CAPTURES || plies == 0
                ? script.heading()
                : Message.of(
                        "scene.score",
                        Math.min(script.turns(), plies / 2 + 1),
                        script.turns(),
                        captures(Side.WHITE, game),
                        captures(Side.BLACK, game));
    }

    /** A learner who has had the last move need not make the answer to it. */
    boolean over(Game game) {
        int plies = 2 * script.turns() - (script.level() > 0 && (script.puzzle() || script.strict()) ? 1 : 0);
        return game.length() - start.length() >= plies || game.ending().isPresent() || met(game);
    }

    /** Whether the script's own goal has been met. */
    boolean met(Game game) {
        return switch (script.goal()) {
            case STEPS -> noStepIsLeft(game);
            case TOSS -> own(game).anyMatch(Steps::tossed);
            case MATE -> game.state().mated() && game.state().toMove() != visitor();
            case CAPTURES -> false;
            case SOLUTION -> game.length() > start.length();
        };
    }

    /** Steps with conditions may be other ways to end. Whether they apply is known only on the visitor's turn. */
    private boolean noStepIsLeft(Game game) {
        int made = made(game);
        return made > 0
                && IntStream.range(made, script.steps().size())
                        .allMatch(index -> visitorsTurn(game)
                                && !holds(script.steps().get(index).when(), game));
    }

    /** Whether a move that the script always asks for was left out. */
    boolean skipped(Game game) {
        return script.steps().stream()
                .anyMatch(step -> !step.lifts() && step.when().equals(Condition.ALWAYS) && !isMade(step, game));
    }

    int captures(Side side, Game game) {
        return Long.bitCount(start.state().pieces(side.other()))
                - Long.bitCount(game.state().pieces(side.other()));
    }
}
