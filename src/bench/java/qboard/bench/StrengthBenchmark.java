package qboard.bench;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import qboard.game.Variant;
import qboard.opponent.Opponent;
import qboard.testing.Release;
import qboard.text.Words;

/** How well the opponent plays. Arguments: one of the {@link #MATCHES}, its games, and the milliseconds for a move. */
public final class StrengthBenchmark {
    private static final List<String> MATCHES = List.of("levels", "entanglement", "cat", "stockfish");
    private static final String RELEASE = "fb29868";
    private static final int TOP = Opponent.LEVELS;

    private StrengthBenchmark() {}

    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        for (String match : args.length > 0 ? List.of(Words.choice(MATCHES, args[0])) : MATCHES) {
            int games = args.length > 1 ? Integer.parseInt(args[1]) : match.equals("levels") ? 40 : 300;
            long moveMs = args.length > 2 ? Long.parseLong(args[2]) : match.equals("stockfish") ? 50 : 20;
            switch (match) {
                case "levels" -> levels(games, moveMs);
                case "stockfish" -> stockfish(games, moveMs);
                default -> release(Variant.parse(match), games, moveMs);
            }
        }
    }

    private static void levels(int games, long moveMs) {
        for (Variant variant : List.of(Variant.CAT, Variant.ENTANGLEMENT)) {
            for (int level = 1; level <= TOP; level++) {
                Player lower = level == 1 ? new Beginner(new Random(1)) : Player.ours(level - 1, moveMs);
                Match match = new Match(variant, Player.ours(level, moveMs), lower).play(games);
                String name = level == 1 ? "a beginner" : "level " + (level - 1);
                System.out.printf("%s, level %d against %s: %s%n", variant.id(), level, name, match);
            }
        }
    }

    private static void release(Variant variant, int games, long moveMs)
            throws IOException, ReflectiveOperationException {
        Player theirs = new ReleasePlayer(Release.of(RELEASE), variant, TOP, moveMs);
        Match match = new Match(variant, Player.ours(TOP, moveMs), theirs).warmedUp();
        System.out.printf("%s against the release %s: %s%n", variant.id(), RELEASE, match.play(games));
    }

    private static void stockfish(int games, long moveMs) {
        try (Stockfish stockfish = new Stockfish()) {
            Player theirs = new StockfishPlayer(stockfish, moveMs);
            Match match = new Match(Variant.CAT, Player.ours(TOP, moveMs), theirs).warmedUp();
            System.out.printf("cat against %s: %s%n", stockfish.name(), match.play(games));
        }
    }
}
