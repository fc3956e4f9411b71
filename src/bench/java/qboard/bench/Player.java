package qboard.bench;

import qboard.chess.Move;
import qboard.game.Game;
import qboard.opponent.Opponent;

/** One side of a match. */
interface Player {
    Move move(Game game);

    /** Asked after tails, unless the teleport is blocked. */
    int landing(Game game, Move attempt);

    /** Where it thinks. */
    default ProcessHandle process() {
        return ProcessHandle.current();
    }

    static Player ours(int level, long moveMs) {
        Opponent opponent = new Opponent(level);
        return new Player() {
            @Override
            public Move move(Game game) {
                return opponent.choose(game, level, moveMs, () -> false);
            }

            @Override
            public int landing(Game game, Move attempt) {
                return opponent.chooseTeleport(game, attempt, level, moveMs, () -> false);
            }
        };
    }
}
