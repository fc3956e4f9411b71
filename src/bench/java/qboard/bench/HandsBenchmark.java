package qboard.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import qboard.game.Variant;
import qboard.testing.Release;
import qboard.testing.SloppyHands;
import qboard.text.Words;

/**
 * The loop's processor time from an edge to its frame, beside that of an earlier release. Each build runs a {@link
 * HandsTable} in a Java of its own. The argument is the number of games of each variant and kind.
 */
public final class HandsBenchmark {
    private static final String RELEASE = "fb29868";
    private static final int GAMES = 15;
    private static final int WARM_UP_GAMES = 3;
    private static final int PLIES = 60;

    /** What a {@link HandsTable} says of one game. Times are in microseconds. */
    private record Played(List<Double> edges, List<Double> timers, List<String> moves) {
        static Played of(String answer) {
            String[] parts = answer.split(HandsTable.FIELDS, -1);
            return new Played(micros(parts[0]), micros(parts[1]), Words.split(parts[2]));
        }

        private static List<Double> micros(String nanos) {
            return Words.split(nanos).stream()
                    .map(each -> Long.parseLong(each) / 1e3)
                    .toList();
        }

        /** The edges of the turns before the first that it misread. */
        int edgesFollowed(SloppyHands hands) {
            List<String> meant = hands.game().moves();
            int right = 0;
            while (right < Math.min(moves.size(), meant.size())
                    && moves.get(right).equals(meant.get(right))) {
                right++;
            }
            return (int) hands.turns().subList(0, right).stream()
                    .flatMap(turn -> turn.events().stream())
                    .filter(event -> HandsBoard.isEdge(event.text()))
                    .count();
        }
    }

    /** One build's times. A release that has lost a game searches in vain, so the edges before that count apart. */
    private static final class Tally {
        private final List<Double> all = new ArrayList<>();
        private final List<Double> followed = new ArrayList<>();
        private final List<Double> timers = new ArrayList<>();
        private int games;
        private int exact;

        void add(Played played, SloppyHands hands, int edgesFollowed) {
            all.addAll(played.edges);
            followed.addAll(played.edges.subList(0, edgesFollowed));
            timers.addAll(played.timers);
            games++;
            exact += played.moves.equals(hands.game().moves()) ? 1 : 0;
        }

        void print(String name) {
            System.out.printf("%s: %d of %d games exact%n", name, exact, games);
            System.out.println("  all edges: " + summary(all));
            System.out.println("  edges that the release follows: " + summary(followed));
            System.out.println("  timers between edges: " + summary(timers));
        }
    }

    private HandsBenchmark() {}

    public static void main(String[] args) throws IOException {
        int games = args.length > 0 ? Integer.parseInt(args[0]) : GAMES;
        try (Program release = Program.on(Release.of(RELEASE).jar(), HandsTable.class, folder());
                Program today = Program.of(HandsTable.class, folder())) {
            compare("warming up", today, release, 0, WARM_UP_GAMES);
            compare("warm", today, release, WARM_UP_GAMES, games);
        }
    }

    /** The two take turns game by game, so that a busy moment slows both. */
    private static void compare(String stage, Program today, Program release, int first, int games) throws IOException {
        Tally ours = new Tally();
        Tally theirs = new Tally();
        for (int seed = first; seed < first + games; seed++) {
            for (Variant variant : Variant.values()) {
                for (SloppyHands hands : List.of(
                        new SloppyHands(variant, PLIES, 7919L * seed + 1),
                        SloppyHands.pushed(variant, PLIES, 7919L * seed + 2))) {
                    String trace = hands.trace().lines().collect(Collectors.joining(HandsTable.FIELDS));
                    Played now = Played.of(today.ask(trace));
                    Played then = Played.of(release.ask(trace));
                    ours.add(now, hands, then.edgesFollowed(hands));
                    theirs.add(then, hands, then.edgesFollowed(hands));
                }
            }
        }
        ours.print("qboard, " + stage);
        theirs.print(RELEASE + ", " + stage);
        System.out.printf("qboard / %s, %s, all edges: %s%n", RELEASE, stage, ratios(ours.all, theirs.all));
        System.out.printf(
                "qboard / %s, %s, edges that it follows: %s%n", RELEASE, stage, ratios(ours.followed, theirs.followed));
    }

    private static String summary(List<Double> micros) {
        return String.format(
                Locale.ROOT,
                "median %.0f us, 99th percentile %.0f us, slowest %.0f us, of %d",
                Times.percentile(micros, 50),
                Times.percentile(micros, 99),
                Times.percentile(micros, 100),
                micros.size());
    }

    private static String ratios(List<Double> ours, List<Double> theirs) {
        return String.format(
                Locale.ROOT,
                "medians %.2f, 99th percentiles %.2f",
                Times.percentile(ours, 50) / Times.percentile(theirs, 50),
                Times.percentile(ours, 99) / Times.percentile(theirs, 99));
    }

    private static String folder() throws IOException {
        return Files.createTempDirectory(Path.of("target"), "hands").toString();
    }
}
