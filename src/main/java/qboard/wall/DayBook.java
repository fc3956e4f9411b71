package qboard.wall;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import qboard.game.Ending;
import qboard.text.Json;

/** The day's games, each once. It belongs to the {@link Hall}'s lock. */
final class DayBook {
    /** Room for some ten thousand games. */
    static final int MAX_BYTES = 20 << 20;

    /** A page is sent no more than this of the results that it lacks. */
    static final int RESULTS_PUSHED = 100;

    /** An age is told in whole seconds and takes a while to come, so a smaller difference is none. */
    private static final Duration SAME_TIME = Duration.ofMinutes(1);

    /** {@code toldIn} is the revision in which its result was last news, or 0. */
    private record Line(ListedGame game, Instant at, long toldIn) {
        ObjectNode json() {
            return game.result().put("at", at.getEpochSecond());
        }
    }

    private final Map<String, Line> lines = new LinkedHashMap<>();

    /** The ids of the results, and of those that were taken back, by when they were news. */
    private final NavigableMap<Long, String> news = new TreeMap<>();

    private final Map<String, Integer> scores = new TreeMap<>(Map.of("1-0", 0, "0-1", 0, "1/2-1/2", 0));
    private long bytes;

    Optional<ListedGame> find(String id) {
        return Optional.ofNullable(lines.get(id)).map(Line::game);
    }

    boolean hasRoomFor(ListedGame game) {
        return bytes
                        + game.bytes()
                        - find(game.told().id()).map(ListedGame::bytes).orElse(0)
                <= MAX_BYTES;
    }

    /** Says whether its result is news, which spectators will then be told in this revision. */
    boolean put(ListedGame game, Instant at, long revision) {
        String id = game.told().id();
        Line before = lines.get(id);
        boolean isNews = (before == null || before.game.ending() == null)
                ? game.ending() != null
                : !before.game.result().equals(game.result())
                        || Duration.between(before.at, at).abs().compareTo(SAME_TIME) > 0;
        Line line = new Line(game, at, isNews ? revision : before == null ? 0 : before.toldIn);
        Optional.ofNullable(lines.put(id, line)).ifPresent(this::uncount);
        count(game, 1);
        if (line.toldIn > 0) {
            news.put(line.toldIn, id);
        }
        return isNews;
    }

    /** Says whether spectators had been told of it. */
    boolean remove(String id) {
        Line line = lines.remove(id);
        Optional.ofNullable(line).ifPresent(this::uncount);
        return line != null && line.toldIn > 0;
    }

    void removeBefore(Instant dayStart) {
        List.copyOf(lines.values()).stream()
                .filter(line -> line.at.isBefore(dayStart))
                .forEach(line -> remove(line.game.told().id()));
    }

    private void uncount(Line line) {
        news.remove(line.toldIn);
        count(line.game, -1);
    }

    private void count(ListedGame game, int sign) {
        bytes += (long) sign * game.bytes();
        Optional.ofNullable(game.ending())
                .map(Ending::result)
                .ifPresent(result -> scores.merge(result, sign, Integer::sum));
    }

    /** Adds the keys {@code results} and {@code scores}, if someone who has that revision lacks any result. */
    void addSince(long revision, ObjectNode push) {
        NavigableMap<Long, String> lacking = news.tailMap(revision, false);
        if (lacking.isEmpty() && revision > 0) {
            return;
        }
        ArrayNode results = push.putArray("results");
        lacking.values().stream()
                .flatMap(id -> Optional.ofNullable(lines.get(id)).stream())
                .sorted(Comparator.comparing(Line::at).reversed())
                .limit(RESULTS_PUSHED)
                .forEach(line -> results.add(line.json()));
        scores.forEach(push.putObject("scores")::put);
    }

    /** Of every finished game, the latest first. */
    ObjectNode results() {
        ObjectNode json = Json.object();
        ArrayNode results = json.putArray("results");
        lines.values().stream()
                .filter(line -> line.game.ending() != null)
                .sorted(Comparator.comparing(Line::at).reversed())
                .forEach(line -> results.add(line.json()));
        scores.forEach(json.putObject("scores")::put);
        return json;
    }

    /** In the order of their last moves. */
    List<ListedGame> games() {
        return lines.values().stream()
                .sorted(Comparator.comparing(Line::at))
                .map(Line::game)
                .toList();
    }
}
