package qboard.store;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import qboard.chess.Move;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.PgnGame;
import qboard.game.Toss;
import qboard.text.InputException;
import qboard.text.Words;
import qboard.variant.Ply;

/**
 * Tosses as PGN comments that name their sources, both ways. One whose capture was taken back, or still owes its
 * teleport, follows the last move.
 */
record TossComments(List<Toss> tosses, @Nullable Move owed) {
    /** Each toss is stored with all the moves before it, so their product is what a game costs. */
    private static final long MAX_TOSSES_TIMES_PLIES = 4_000_000;

    private static final String OWED = "teleport owed for ";
    private static final String NOT_PLAYED = "not played: ";
    private static final Pattern NEXT = Pattern.compile("; (?=" + OWED + "|" + NOT_PLAYED + ")");
    private static final Pattern TOSS = Pattern.compile(
            "(?:(" + OWED + "|" + NOT_PLAYED + ")([a-h][1-8][a-h][1-8]) )?(heads|tails), ?(.*)", Pattern.DOTALL);

    /** By the number of plies before each. */
    static Map<Integer, String> write(GameRecord record) {
        Map<Integer, String> comments = new HashMap<>();
        List<Toss> others = new ArrayList<>(record.tosses());
        record.tossesByPly().forEach((ply, toss) -> {
            comments.put(ply, words(toss));
            others.remove(toss);
        });
        for (Toss toss : others) {
            boolean owed = toss.capture().equals(record.owed())
                    && Toss.find(List.of(toss), record.game(), toss.capture()).isPresent();
            comments.merge(
                    record.game().length(),
                    (owed ? OWED : NOT_PLAYED) + toss.capture() + " " + words(toss),
                    (first, next) -> first + "; " + next);
        }
        return comments;
    }

    private static String words(Toss toss) {
        return toss.side() + ", " + toss.source();
    }

    /** Other comments are passed over. PGN does not say where a toss that was not played was drawn. */
    static TossComments read(PgnGame pgn) {
        Game game = pgn.game();
        List<Toss> tosses = new ArrayList<>();
        Move owed = null;
        List<Game> steps = game.length() == 0 ? List.of(game) : game.steps();
        for (Game step : game.state().hasTosses() ? steps : List.<Game>of()) {
            for (String part : NEXT.split(pgn.commentAfter(step.length()), -1)) {
                Matcher said = TOSS.matcher(part);
                if (!said.matches()) {
                    continue;
                }
                boolean heads = said.group(3).equals("heads");
                if (said.group(1) == null) {
                    tosses.add(Toss.of(step.previous(), tossedFor(step, heads, part), heads, said.group(4)));
                } else if (said.group(1).equals(NOT_PLAYED)) {
                    tosses.add(new Toss("", RowReader.capture(said.group(2)), heads, said.group(4)));
                } else {
                    owed = game.owed(said.group(2));
                    tosses.add(Toss.of(game, owed, heads, said.group(4)));
                }
                if ((long) tosses.size() * game.length() > MAX_TOSSES_TIMES_PLIES) {
                    throw new InputException(
                            "a game of " + game.length() + " plies may have " + (tosses.size() - 1) + " tosses",
                            "remove the comments that name them");
                }
            }
        }
        return new TossComments(tosses, owed);
    }

    private static Move tossedFor(Game step, boolean heads, String comment) {
        return step.lastPly()
                .filter(ply -> heads == ply instanceof Ply.Played)
                .flatMap(Ply::attempted)
                .filter(step.previous().state()::needsToss)
                .orElseThrow(() -> new InputException(
                        "the toss " + Words.quoted(comment) + " does not fit ply " + step.length(),
                        "correct the move or remove the comment"));
    }
}
