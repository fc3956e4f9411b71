package qboard.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Locale;
import qboard.game.Variant;

/** What long files, many games and long games cost. Arguments: the PGN files to replay. */
public final class ScaleBenchmark {
    private ScaleBenchmark() {}

    public static void main(String[] args) throws IOException, SQLException {
        Path work = Files.createTempDirectory(Path.of("target"), "scale");
        ScalePgn.run(Arrays.stream(args).map(Path::of).toList());
        double reviewSeconds = reviews();
        ScaleLists.Ratios lists = ScaleLists.run(work);
        double moveRatio = moves(work);
        System.out.printf(
                Locale.ROOT,
                "slowest review %.1f s; 10,000 games / 100: page %.2f, command's first game %.2f, its last %.2f;"
                        + " ply 2,000 / ply 20, worst variant: %.2f%n",
                reviewSeconds,
                lists.page(),
                lists.firstLine(),
                lists.everyLine(),
                moveRatio);
    }

    /** Each has a fresh Java, as a board's first review has. Gives the slowest. */
    private static double reviews() throws IOException {
        double slowest = 0;
        for (Variant variant : Variant.values()) {
            try (Program review = Program.of(ScaleReview.class)) {
                double seconds = Double.parseDouble(review.ask(variant.id()));
                System.out.printf(Locale.ROOT, "review of 80 plies, %s: %.1f s of one core%n", variant.id(), seconds);
                slowest = Math.max(slowest, seconds);
            }
        }
        return slowest;
    }

    /** Gives the worst ratio. */
    private static double moves(Path work) throws IOException {
        double worst = 0;
        try (Program table = Program.of(ScaleMoves.class, work.toString())) {
            ScaleMoves.warmUp(table);
            for (Variant variant : Variant.values()) {
                worst = Math.max(worst, ScaleMoves.compare(table, variant));
            }
        }
        return worst;
    }
}
