package qboard.bench;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import qboard.chess.Move;
import qboard.chess.Side;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.variant.Ply;

/** Games between two players, each random opening once with each colour, scored for the first player. */
final class Match {
    private static final int RANDOM_PLIES = 2;
    private static final int WARM_UP_GAMES = 4;
    private static final double Z_95 = 1.96;

    private final Variant variant;
    private final List<Player> players;
    private final Random random = new Random(1);
    private final double[] cpuSeconds = new double[2];
    private final int[] turns = new int[2];
    private int wins;
    private int draws;
    private int losses;

    Match(Variant variant, Player first, Player second) {
        this.variant = variant;
        this.players = List.of(first, second);
    }

    Match play(int games) {
        while (games() < Math.max(1, games)) {
            Game opening = opening();
            for (Side first : Side.values()) {
                Game game = opening;
                while (game.ending().isEmpty()) {
                    game = game.play(timedTurn(game, game.state().toMove() == first ? 0 : 1));
                }
                Side winner = game.ending().orElseThrow().winner();
                wins += winner == first ? 1 : 0;
                draws += winner == null ? 1 : 0;
                losses += winner == first.other() ? 1 : 0;
            }
        }
        return this;
    }

    /** Plays without counting, so that no side is scored before its code is compiled. */
    Match warmedUp() {
        new Match(variant, players.get(0), players.get(1)).play(WARM_UP_GAMES);
        return this;
    }

    private Game opening() {
        Game game = Game.start(variant);
        while (game.length() < RANDOM_PLIES) {
            List<Move> moves = game.state().legalMoves();
            game = game.play(new Ply.Played(moves.get(random.nextInt(moves.size()))));
        }
        return game;
    }

    private Ply timedTurn(Game game, int player) {
        ProcessHandle process = players.get(player).process();
        double before = Cpu.seconds(process);
        Ply ply = turn(game, players.get(player));
        cpuSeconds[player] += Cpu.seconds(process) - before;
        turns[player]++;
        return ply;
    }

    /** The coin is tossed only once the move is chosen. */
    private Ply turn(Game game, Player player) {
        Move move = player.move(game);
        if (!game.state().needsToss(move) || random.nextBoolean()) {
            return game.state().read(move.toString());
        }
        String landing = game.state().teleports(move.from()) == 0 ? "" : Squares.name(player.landing(game, move));
        return game.state().read(move.withoutPromotion() + "~" + landing);
    }

    private int games() {
        return wins + draws + losses;
    }

    double score() {
        return (wins + draws / 2.0) / games();
    }

    /** Wilson's interval, which stays honest near 100%. Draws make it a little too wide. */
    private double bound(int sign) {
        double pull = Z_95 * Z_95 / games();
        double spread = Z_95 * Math.sqrt((score() * (1 - score()) + pull / 4) / games());
        return (score() + pull / 2 + sign * spread) / (1 + pull);
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "+%d =%d -%d, %.1f against %.1f ms of CPU a turn, 95%% interval %.1f to %.1f, score in percent %.1f",
                wins,
                draws,
                losses,
                1000 * cpuSeconds[0] / turns[0],
                1000 * cpuSeconds[1] / turns[1],
                100 * bound(-1),
                100 * bound(1),
                100 * score());
    }
}
