package qboard.bench;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import qboard.chess.Move;
import qboard.chess.Position;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.variant.OpenState;
import qboard.variant.Ply;

/** Stockfish playing cat as if it were chess: it does not know about the coin. */
record StockfishPlayer(Stockfish stockfish, long moveMs) implements Player {
    private static final Pattern SCORE = Pattern.compile("score (cp|mate) (-?\\d+)");
    private static final int MATE = 100_000;
    private static final String FIRST_LOOK = "depth 3";
    private static final List<Integer> FINALISTS = List.of(8, 4, 2);

    /** It is given the moves since the last one that chess does not have, so that it sees repetitions. */
    @Override
    public Move move(Game game) {
        Deque<String> moves = new ArrayDeque<>();
        Game start = game;
        for (; start.lastPly().orElse(null) instanceof Ply.Played played; start = start.previous()) {
            moves.addFirst(played.toString());
        }
        List<String> answer = search(position(start) + " moves " + String.join(" ", moves), "movetime " + moveMs);
        String best = answer.get(answer.size() - 1).split(" ", -1)[1];
        return ((Ply.Played) game.state().read(best)).move();
    }

    /**
     * No one search can choose among the landings, so they are weeded out in rounds. A first look at each is free, and
     * a move's whole time then goes to the best eight, four and two.
     */
    @Override
    public int landing(Game game, Move attempt) {
        List<Integer> landings = IntStream.of(Squares.each(game.state().teleports(attempt.from())))
                .boxed()
                .toList();
        landings = bestFirst(game, attempt, landings, FIRST_LOOK);
        for (int finalists : FINALISTS) {
            landings = landings.subList(0, Math.min(finalists, landings.size()));
            long ms = (long) Math.ceil((double) moveMs / FINALISTS.size() / landings.size());
            landings = bestFirst(game, attempt, landings, "movetime " + ms);
        }
        return landings.get(0);
    }

    private List<Integer> bestFirst(Game game, Move attempt, List<Integer> landings, String limit) {
        Map<Integer, Integer> forEnemy = new HashMap<>();
        for (int landing : landings) {
            Position next = position(game).relocate(attempt.from(), landing);
            forEnemy.put(landing, lastScore(search(next.toString(), limit)));
        }
        return landings.stream().sorted(Comparator.comparing(forEnemy::get)).toList();
    }

    @Override
    public ProcessHandle process() {
        return stockfish.process();
    }

    private List<String> search(String position, String limit) {
        return stockfish.ask("position fen " + position + "\ngo " + limit, "bestmove");
    }

    private static int lastScore(List<String> answer) {
        int score = 0;
        for (Matcher found = SCORE.matcher(String.join("\n", answer)); found.find(); ) {
            int number = Integer.parseInt(found.group(2));
            score = found.group(1).equals("cp") ? number : (number > 0 ? MATE : -MATE) - number;
        }
        return score;
    }

    private static Position position(Game game) {
        return ((OpenState) game.state()).position();
    }
}
