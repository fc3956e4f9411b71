package qboard.wall;

import static org.assertj.core.api.Assertions.assertThat;
import static qboard.testing.RunningService.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.game.GameRecord;
import qboard.game.Names;
import qboard.game.Variant;
import qboard.text.Json;

/** Whatever is lost, repeated or restarted, the wall ends with each game and toss of the day once. */
class CatchUpTest {
    private static final String HEADS = "e2e4 d7d5 e4d5";
    private static final String TAILS = "e2e4 d7d5 e4d5~a3";

    private final Venue venue = new Venue();
    private final Venue.Board attic = venue.new Board("Attic");

    @Test
    void aMoveOrAResultThatIsTakenBackGoesButItsTossStays() {
        attic.play(HEADS).resign().tell();
        assertThat(venue.results()).containsExactly("1-0");

        attic.show(Records.at(attic.record, attic.record.game().upTo(2))).tell();
        assertThat(venue.results()).isEmpty();
        assertThat(venue.boards().at("/0/moves")).hasToString("[\"e2e4\",\"d7d5\"]");
        assertThat(venue.hall.pgn()).contains("1. e4 d5 {not played: e4d5 heads, system} *");

        attic.play("e4d5").tell();
        assertThat(venue.tosses()).isEqualTo("H");
        assertThat(venue.hall.pgn()).contains("[Site \"Attic\"]", "2. exd5 {heads, system} *");
    }

    @Test
    void playThatGoesOnFromAResultIsAnotherGameWithNoNewTosses() {
        attic.play(HEADS).resign();
        attic.show(Records.numbered(Records.after(attic.record, "g8f6"), 1)).tell();

        assertThat(venue.gamesInPgn()).isEqualTo(2);
        assertThat(venue.results()).containsExactly("1-0");
        assertThat(venue.tosses()).isEqualTo("H");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTossThatAPowerCutKeptFromTheJournalCountsOnce(boolean wasTold) {
        String before = attic.play("e2e4 d7d5").tell().disk;
        attic.play("e4d5~a3");
        if (wasTold) {
            attic.tell();
        }
        attic.disk = before;
        attic.start().tell();

        assertThat(venue.tosses()).isEqualTo("T");
        assertThat(venue.gamesInPgn()).isEqualTo(1);
        assertThat(venue.boards()).hasSize(1);
    }

    @Test
    void aGameFromBeforeTheBoardWasNamedIsShownAndNotCounted() {
        attic.play(HEADS).resign();
        attic.disk = "{}";
        attic.start().tell().start().tell();

        assertThat(venue.boards().at("/0/result").asText()).isEqualTo("1-0");
        assertThat(venue.results()).isEmpty();
        assertThat(venue.tosses()).isEmpty();
    }

    @Test
    void aGameThatWasPutAsideAndResumedIsOneGame() {
        GameRecord aside = attic.play(HEADS).tell().record;
        attic.record = Records.fresh(0, Variant.HAFT, Names.NONE);
        attic.start().tell();
        attic.record = aside;
        attic.start().play("g8f6").resign().tell();

        assertThat(venue.gamesInPgn()).isEqualTo(1);
        assertThat(venue.results()).hasSize(1);
        assertThat(venue.tosses()).isEqualTo("H");
    }

    @Test
    void aCopiedCardIsAnotherBoardWhoseHistoryIsNotCountedAgain() {
        attic.play(HEADS).resign().next(Variant.CAT);
        Venue.Board copy = venue.new Board("Attic");
        copy.disk = attic.disk;
        copy.start().play(TAILS).tell();
        attic.play("a2a3").tell();

        assertThat(venue.boards().findValuesAsText("name")).containsExactly("Attic", "Attic");
        assertThat(venue.boards().findValues("moves"))
                .extracting(JsonNode::size)
                .containsOnly(1, 3);
        assertThat(venue.results()).hasSize(1);
        assertThat(venue.tosses()).isEqualTo("HT");
    }

    @ParameterizedTest
    @ValueSource(longs = {-20_000, -1, 1, 4_000})
    void aClockThatIsDaysWrongOrJumpsLosesNothing(long days) {
        attic.clockErrorMs = Duration.ofDays(days).toMillis();
        attic.start().play(HEADS).resign().next(Variant.CAT);
        attic.start().play(TAILS).hearWall();
        attic.clockErrorMs = 0;
        attic.start().hearWall().tell();

        assertThat(venue.results()).hasSize(1);
        assertThat(venue.tosses()).isEqualTo("HT");
    }

    @Test
    void aClockThatStoodStillOvernightBringsNothingOfYesterday() {
        attic.hearWall().play(HEADS).resign().next(Variant.CAT).tell();
        venue.pass(Duration.ofHours(20));
        attic.clockErrorMs = -Duration.ofHours(20).toMillis();
        venue.restartWall();
        Page page = new Page();

        attic.start().play(TAILS).tell();
        assertThat(page.read().tosses).as("until it hears the wall's time").isEqualTo("HT");
        attic.hearWall().tell();

        assertThat(page.read().tosses).isEqualTo("T");
        assertThat(page.results).isEmpty();
        assertThat(venue.gamesInPgn()).isEqualTo(1);
    }

    @Test
    void theDayEndsAtFourAndTakesAbsentBoardsWithIt() {
        attic.play(HEADS).resign().tell();
        Venue.Board cellar = venue.new Board("Cellar");
        venue.pass(Duration.ofHours(16).minusSeconds(10));
        cellar.tell();
        assertThat(venue.boards()).hasSize(2);
        assertThat(venue.results()).hasSize(1);

        byte[] kept = attic.journal.now();
        venue.pass(Duration.ofSeconds(20));
        venue.sendKept(Topics.now(attic.journal.id()), kept, Duration.ofSeconds(20));

        assertThat(venue.boards().findValuesAsText("name")).containsExactly("Cellar");
        assertThat(venue.results()).isEmpty();
        assertThat(venue.tosses()).isEmpty();
        assertThat(venue.hall.pgn()).isEmpty();
    }

    @Test
    void aSilentBoardGoesOfflineAndAnOldMessageTakesNothingBack() {
        byte[] old = attic.play("e2e4").journal.now();
        attic.play("d7d5 e4d5").resign().tell();
        venue.pass(Topics.PRESENCE.minusSeconds(1));
        assertThat(venue.boards().at("/0/online").asBoolean()).isTrue();
        venue.pass(Duration.ofSeconds(1));
        venue.sendKept(Topics.now(attic.journal.id()), old, Duration.ofMinutes(1));

        assertThat(venue.boards().at("/0/online").asBoolean()).isFalse();
        assertThat(venue.boards().at("/0/moves")).hasSize(3);
        assertThat(venue.results()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "SCENE, '', T, T",
        "SCENE, HT, HTH, H",
        "SCENE, HTT, TTH, H",
        "SCENE, HT, HT, ''",
        "SCENE, HT, '', ''",
        "SCENE, '', HTH, ''",
        "PLAY, '', H, ''"
    })
    void aStandsCountBringsOnlyItsNewToss(Sight.Doing doing, String before, String after, String counted) {
        GameRecord scene = Records.ended(Records.after(attic.record, HEADS), "resignation 1-0");
        attic.journal.see(new Sight(doing, attic.record, attic.record, before));
        attic.journal.see(new Sight(Sight.Doing.SCENE, attic.record, scene, after));
        attic.tell();

        assertThat(venue.tosses()).isEqualTo(counted);
        assertThat(venue.results()).isEmpty();
    }

    @Test
    void aBoardForgetsItsOldestGamesBeforeItsMessageGrowsTooLarge() {
        for (int game = 0; game < Journal.MAX_PAST + 3; game++) {
            attic.journal.see(Sight.playing(Records.numbered(Records.after(attic.record, "e2e4"), game + 1)));
        }
        attic.tell();

        assertThat(venue.gamesInPgn()).isEqualTo(Journal.MAX_PAST + 1);
    }

    @Test
    void aMovePushesOnlyWhatItChanged() {
        venue.new Board("Cellar").play(HEADS).resign().tell();
        attic.tell();
        Supplier<String> pushes = venue.hall.follow();
        assertThat(json(pushes.get()).path("boards")).hasSize(2);

        attic.play("e2e4").tell();
        JsonNode push = json(pushes.get());
        assertThat(push.fieldNames()).toIterable().containsExactly("revision", "boards");
        assertThat(push.path("boards")).hasSize(1);
        assertThat(push.at("/boards/0").fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder("id", "pieces", "last", "recent", "turn");
        attic.tell();
        assertThat(json(pushes.get()).path("revision")).as("a repeat").isEqualTo(push.path("revision"));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void anyEveningAddsUpForQuickAndSlowSpectators(long seed) {
        Random random = new Random(seed);
        List<Venue.Board> boards = List.of(attic, venue.new Board("Attic"), venue.new Board("Cellar"));
        List<Page> pages = List.of(new Page(), new Page());
        List<GameRecord> games = new ArrayList<>();
        for (int step = 0; step < 1_000; step++) {
            Venue.Board board = boards.get(random.nextInt(boards.size()));
            GameRecord record = board.record;
            int chance = random.nextInt(100);
            if (chance < 2 || (record.ending() != null && chance < 50)) {
                games.add(record);
                board.next(random.nextInt(4) == 0 ? Variant.ENTANGLEMENT : Variant.CAT);
            } else if (chance < 5) {
                board.start();
            } else if (chance < 8 && record.begun()) {
                board.resign();
            } else if (chance < 12 || record.ending() != null) {
                // Off the line that was tossed for, whose tosses a random move would not repeat.
                board.show(Records.at(
                        record, record.tosses().isEmpty() ? record.game().previous() : record.game()));
            } else {
                board.show(Records.afterAnyMove(record, random));
            }
            venue.pass(Duration.ofSeconds(10));
            board.journal.passTime();
            board.save();
            if (random.nextInt(4) == 0) {
                board.tell();
            }
            if (step == 400) {
                venue.restartWall();
                pages = List.of(new Page(), new Page());
            }
            pages.get(random.nextInt(40) == 0 ? 1 : 0).read();
        }
        boards.forEach(board -> games.add(board.tell().record));

        long tosses = games.stream().mapToLong(game -> game.tosses().size()).sum();
        long heads = games.stream()
                .flatMap(game -> game.tosses().stream())
                .filter(toss -> toss.heads())
                .count();
        assertThat(tosses).isGreaterThan(20);
        assertThat(venue.tosses()).hasSize((int) tosses);
        assertThat(venue.tosses().replace("T", "")).hasSize((int) heads);
        assertThat(venue.gamesInPgn())
                .isEqualTo(games.stream().filter(GameRecord::begun).count());
        assertThat(venue.results()).hasSize((int)
                games.stream().filter(game -> game.ending() != null).count());
        assertThat(venue.hall.boards().path("faults")).isEmpty();
        Page newcomer = new Page().read();
        Stream.of(pages.get(0).read(), pages.get(1).read()).forEach(page -> {
            assertThat(page.boards).isEqualTo(newcomer.boards);
            assertThat(page.results).isEqualTo(newcomer.results);
            assertThat(page.tosses).isEqualTo(venue.tosses());
        });
    }

    /** Applies pushes as docs/broker.md says. */
    private final class Page {
        private final Supplier<String> pushes = venue.hall.follow();
        private final Map<String, ObjectNode> boards = new TreeMap<>();
        private final Map<String, String> results = new TreeMap<>();
        private String tosses = "";

        Page read() {
            JsonNode push = json(pushes.get());
            if (push.path("whole").asBoolean()) {
                boards.clear();
                results.clear();
                tosses = "";
            }
            push.path("boards")
                    .forEach(news -> boards.computeIfAbsent(news.path("id").asText(), id -> Json.object())
                            .setAll((ObjectNode) news));
            push.path("results")
                    .forEach(game -> results.put(
                            game.path("id").asText(), game.path("result").asText()));
            results.values().removeIf("*"::equals);
            tosses += push.path("tosses").asText();
            return this;
        }
    }
}
