package qboard.wall;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import qboard.game.GameRecord;
import qboard.text.Json;
import qboard.text.Words;

/**
 * All that a board has to tell a wall: what is on it now, and its last day's games and tosses. It is told whole, again
 * and again, so neither the broker nor the wall need keep anything. Any thread may use it.
 */
final class Journal {
    static final int FILE_VERSION = 1;

    /** Of games, and of runs of tosses. Past it, or past the size of a message, the oldest go. */
    static final int MAX_PAST = 500;

    /** A run of tosses is dated by its first, so it is closed before long. */
    private static final long RUN_MS = 600_000;

    /** A power cut may come between the storing of a move and its entry here. */
    private static final int PLIES_UNNOTED = 2;

    /** What a change has made out of date. */
    enum Stale {
        NOTHING,
        /** Only what is shown, which is not stored. */
        SHOWN,
        NOW,
        ALL
    }

    private final String id;
    private final String name;
    private final String machine;
    private final Dating dating;
    private final List<Entry> pastGames = new ArrayList<>();
    private final List<Entry> pastRuns = new ArrayList<>();
    private Entry run;
    private @Nullable Entry game;
    private @Nullable Sight seen;

    /** Whether the games that were stored are this board's, and not those of the one that its card was copied from. */
    private final boolean own;

    /** {@code machine} tells this board from another with a copy of its files. An empty {@code stored} begins anew. */
    Journal(JsonNode stored, String name, String machine, Dating dating) {
        this.name = Fields.shortened(name);
        this.machine = machine;
        this.dating = dating;
        own = stored.path("machine").asText().equals(machine);
        id = own ? Fields.id(stored) : Entry.freshId();
        stored.path("games").forEach(entry -> pastGames.add(Entry.restored(entry)));
        stored.path("tosses").forEach(entry -> pastRuns.add(Entry.restored(entry)));
        game = stored.hasNonNull("game") ? Entry.restored(stored.path("game")) : null;
        run = stored.has("run") ? Entry.restored(stored.path("run")) : freshRun();
        if (!own) {
            fileGame();
            fileRun();
        }
    }

    String id() {
        return id;
    }

    /** It must be shown every change, in order. */
    synchronized Stale see(Sight sight) {
        Sight before = seen;
        if (before != null && sight.sameAs(before)) {
            return Stale.NOTHING;
        }
        seen = sight;
        GameRecord record = sight.players();
        ObjectNode content = GameText.write(record).put("board", name);
        if (before == null) {
            resume(record, content);
            fileRun();
        } else if (game == null || record.serial() != before.players().serial()) {
            // Any tosses that it begins with are those of the game that it is a copy of.
            fileGame();
            Entry fresh = Entry.fresh(dating.now(), content);
            game = record.begun() ? fresh.changed(dating.now(), content) : fresh;
        } else {
            String tossed = sides(record, before.players().tosses().size()) + sight.visitorsTossSince(before);
            count(tossed);
            if (content.equals(game.content())) {
                return tossed.isEmpty() ? Stale.SHOWN : Stale.NOW;
            }
            game = game.changed(dating.now(), content);
            return Stale.NOW;
        }
        forget();
        return Stale.ALL;
    }

    /** A game that the journal does not know was played out of any wall's sight, and counts only from its next move. */
    private void resume(GameRecord record, ObjectNode content) {
        if (game == null || !isNear(game.content(), content, PLIES_UNNOTED)) {
            fileGame();
            game = pastGames.stream()
                    .filter(past -> own && record.begun() && isNear(past.content(), content, 0))
                    .reduce((earlier, later) -> later)
                    .orElseGet(() -> Entry.fresh(dating.now(), content));
            pastGames.remove(game);
        }
        Entry known = game;
        int counted = known.content().path("tosses").size();
        count(counted < GameText.MAX_TOSSES ? sides(record, counted) : "");
        if (!content.equals(known.content())) {
            boolean played = !known.content().path("moves").equals(content.path("moves"))
                    || !known.content().path("ending").equals(content.path("ending"));
            game = played || known.revision() > 0
                    ? known.changed(known.revision() > 0 ? known.at() : dating.now(), content)
                    : Entry.fresh(dating.now(), content);
        }
    }

    private static boolean isNear(JsonNode one, JsonNode other, int plies) {
        List<String> ones = GameText.moves(one);
        List<String> others = GameText.moves(other);
        int common = Math.min(ones.size(), others.size());
        return one.path("variant").equals(other.path("variant"))
                && one.path("fen").equals(other.path("fen"))
                && Math.abs(ones.size() - others.size()) <= plies
                && ones.subList(0, common).equals(others.subList(0, common));
    }

    private static String sides(GameRecord record, int counted) {
        return record.tosses().stream()
                .skip(counted)
                .map(toss -> toss.heads() ? "H" : "T")
                .collect(Collectors.joining());
    }

    private void count(String sides) {
        if (!sides.isEmpty()) {
            String all = run.content().path("sides").asText() + sides;
            run = run.changed(
                    run.revision() == 0 ? dating.now() : run.at(), Json.object().put("sides", all));
        }
    }

    private void fileGame() {
        Optional.ofNullable(game).filter(entry -> entry.revision() > 0).ifPresent(pastGames::add);
        game = null;
    }

    /** The next run has its id on the disk before its first toss, so a toss that is entered again is the same toss. */
    private void fileRun() {
        if (run.revision() > 0) {
            pastRuns.add(run);
        }
        run = freshRun();
    }

    private Entry freshRun() {
        return Entry.fresh(dating.now(), Json.object().put("sides", ""));
    }

    /** To be called every minute or so. */
    synchronized Stale passTime() {
        if (seen == null || run.revision() == 0 || dating.ageMs(run.at()) < RUN_MS) {
            return Stale.NOTHING;
        }
        fileRun();
        forget();
        return Stale.ALL;
    }

    synchronized Stale hearWall(long wallsMs) {
        return dating.hearWall(wallsMs) && seen != null ? Stale.ALL : Stale.NOTHING;
    }

    /** A wrong clock alone makes it forget nothing. */
    private void forget() {
        for (List<Entry> past : List.of(pastGames, pastRuns)) {
            past.removeIf(
                    entry -> dating.ageMs(entry.at()) > Topics.MEMORY.toMillis() && !dating.awaitsWall(entry.at()));
            past.subList(0, Math.max(0, past.size() - MAX_PAST)).clear();
        }
        // The ages will gain digits.
        while (day().length > Topics.MAX_BYTES - 20 * MAX_PAST) {
            (pastGames.isEmpty() ? pastRuns : pastGames).remove(0);
        }
    }

    /** Only once it has seen the board. */
    synchronized byte[] now() {
        Sight sight = Optional.ofNullable(seen).orElseThrow();
        ObjectNode json = message().put("name", name).put("doing", Words.id(sight.doing()));
        json.set("game", Optional.ofNullable(game).orElseThrow().told(dating));
        json.set("tosses", run.told(dating));
        if (sight.doing() != Sight.Doing.PLAY) {
            json.set("shown", GameText.write(sight.shown()));
        }
        return bytes(json);
    }

    synchronized byte[] day() {
        return bytes(withPast(message(), entry -> entry.told(dating)));
    }

    synchronized String stored() {
        ObjectNode json =
                Json.object().put("version", FILE_VERSION).put("id", id).put("machine", machine);
        json.set("game", game == null ? null : game.stored(dating));
        json.set("run", run.stored(dating));
        return Json.write(withPast(json, entry -> entry.stored(dating))) + "\n";
    }

    private ObjectNode withPast(ObjectNode json, Function<Entry, JsonNode> form) {
        ArrayNode games = json.putArray("games");
        pastGames.stream().map(form).forEach(games::add);
        ArrayNode tosses = json.putArray("tosses");
        pastRuns.stream().map(form).forEach(tosses::add);
        return json;
    }

    private static ObjectNode message() {
        return Json.object().put("version", Topics.VERSION);
    }

    private static byte[] bytes(JsonNode json) {
        return Json.write(json).getBytes(StandardCharsets.UTF_8);
    }
}
