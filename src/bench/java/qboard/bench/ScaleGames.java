package qboard.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import qboard.chess.Move;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Toss;
import qboard.game.Variant;
import qboard.testing.RandomGames;
import qboard.text.Words;
import qboard.variant.GameState;
import qboard.variant.Ply;

/** The games of {@link ScaleBenchmark}. */
final class ScaleGames {
    private static final int ORDINARY_PLIES = 80;

    private static final String KNIGHTS = "g1f3 g8f6 f3g1 f6g8";

    /** Two failed captures that lead back to the start. */
    private static final String TOSSES = "g1f3 g8f6 f3e5 f6e4 e5d7~g1 e4d2~g8";

    /** With no capture, so that nothing cuts short a look back for repetitions. */
    private static final String OPENING =
            "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d3 d7d6 b1d2 a7a6 h2h3 h7h6 a2a4 c8e6";

    private ScaleGames() {}

    /** A random game of 80 plies. */
    static GameRecord ordinary(Variant variant, long seed) {
        Random random = new Random(seed);
        Game game = Game.start(variant);
        while (game.length() < ORDINARY_PLIES) {
            game = RandomGames.play(Game.start(variant), ORDINARY_PLIES, random);
        }
        return withTosses(game);
    }

    /**
     * The same position after 20 plies, or after more in steps of 36. A real game would have few pieces left by then,
     * and its moves would be cheap for that reason. In cat, one of nine of the further plies has a toss.
     */
    static GameRecord reaching(Variant variant, int plies) {
        Game game = Game.start(variant).play(KNIGHTS);
        String lap = (variant.hasTosses() ? (" " + TOSSES + (" " + KNIGHTS).repeat(3)) : " " + KNIGHTS);
        while (game.length() + Words.split(OPENING).size() < plies) {
            game = game.play(lap);
        }
        return withTosses(game.play(OPENING));
    }

    /** A random move that is one lift and one landing, and does not end the game. */
    static Move quietMove(Game game, Random random) {
        GameState state = game.state();
        List<Move> quiet = state.legalMoves().stream()
                .filter(move -> move.promotion() == null && !Squares.has(state.occupied(), move.to()))
                .filter(move -> {
                    Game after = game.play(new Ply.Played(move));
                    return (after.state().occupied() ^ state.occupied()) == move.squares()
                            && !after.state().inCheck()
                            && after.ending().isEmpty();
                })
                .toList();
        return quiet.get(random.nextInt(quiet.size()));
    }

    private static GameRecord withTosses(Game game) {
        List<Toss> tosses = new ArrayList<>();
        for (Game step : game.steps()) {
            Ply ply = step.lastPly().orElseThrow();
            ply.attempted()
                    .filter(step.previous().state()::needsToss)
                    .ifPresent(move -> tosses.add(Toss.of(step.previous(), move, ply instanceof Ply.Played, "system")));
        }
        return new GameRecord(0, game, null, tosses, null, null, null);
    }
}
