package qboard.opponent;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import qboard.game.Game;
import qboard.game.Variant;

/**
 * Tunes a variant's weights by self-play, starting from the present ones, and rewrites their file after each round.
 * Arguments: the variant, the rounds, the games in a round, and the nodes for a move.
 */
public final class Tuner {
    private static final Path FOLDER = Path.of("src/main/resources/qboard/opponent");

    /** Older games were played with worse weights. */
    private static final int ROUNDS_KEPT = 3;

    private Tuner() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 4) {
            System.err.println("usage: src/bench/run tune VARIANT ROUNDS GAMES NODES");
            System.exit(2);
        }
        Variant variant = Variant.parse(args[0]);
        Weights file = Weights.of(Game.start(variant).state());
        Fit fit = new Fit(file.pairs());
        Random random = new Random(Arrays.hashCode(fit.pairs()));
        List<List<Sample>> rounds = new ArrayList<>();
        for (int round = 1; round <= Integer.parseInt(args[1]); round++) {
            SelfPlay play = new SelfPlay(fit.pairs(), Integer.parseInt(args[3]), random.nextLong());
            List<Sample> fresh = new ArrayList<>();
            for (int game = 0; game < Integer.parseInt(args[2]); game++) {
                // Haft has the same weights as entanglement.
                fresh.addAll(play.game(file == Weights.ENTANGLEMENT && game % 5 == 0 ? Variant.HAFT : variant));
            }
            double unseen = fit.error(fresh);
            rounds.add(0, fresh);
            rounds = new ArrayList<>(rounds.subList(0, Math.min(rounds.size(), ROUNDS_KEPT)));
            fit.train(rounds.stream().flatMap(List::stream).toList(), random);
            write(file, fit.pairs());
            System.out.printf(
                    Locale.ROOT,
                    "round %d: %d new positions, on which the error in points was %.2f and is now %.2f%n",
                    round,
                    fresh.size(),
                    unseen,
                    fit.error(fresh));
        }
    }

    private static void write(Weights file, int[] pairs) throws IOException {
        List<String> lines = new ArrayList<>();
        lines.add("# Written by `src/bench/run tune`. Centipawns, as opening/ending.");
        for (Term term : file.terms()) {
            lines.add(IntStream.range(term.first(), term.first() + term.size())
                    .mapToObj(place -> Tally.opening(pairs[place]) + "/" + Tally.ending(pairs[place]))
                    .collect(Collectors.joining(" ", term.name() + " = ", "")));
        }
        Files.write(FOLDER.resolve(file.file()), lines);
    }
}
