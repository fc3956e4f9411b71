package qboard.wall;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static qboard.testing.RunningService.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import qboard.game.Variant;

/** What a wall makes of messages that no board of its version would send. */
class IntakeTest {
    private final Venue venue = new Venue();
    private final Venue.Board attic =
            venue.new Board("Attic").play("e2e4 d7d5 e4d5").tell();
    private final String topic = Topics.now(attic.journal.id()).name();
    private final String sound = new String(attic.journal.now(), UTF_8);

    private String faults() {
        return venue.hall.boards().path("faults").toString();
    }

    private void assertPassedOver(String where, String message, String fault) {
        List<Object> before = List.of(venue.boards(), venue.hall.results(), venue.hall.pgn());
        venue.send(where, message);

        assertThat(faults()).isEqualTo("[\"" + fault + "\"]");
        assertThat(List.of(venue.boards(), venue.hall.results(), venue.hall.pgn()))
                .isEqualTo(before);
    }

    static Stream<String> nonsense() {
        return Stream.of("x", " ", "null", "[]", "{}", "{\"version\":1}", "[".repeat(100_000), "{\"version\":1,");
    }

    @ParameterizedTest
    @MethodSource
    void nonsense(String message) {
        assertPassedOver(topic, message, "unreadable");
        attic.tell();
        assertThat(faults()).isEqualTo("[]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            e2e4 d7d5 e4d5     | e2e4 d7d5 e4d5 e8e1
            e2e4 d7d5 e4d5     | e2e4 d7d5 e4d5~a3
            "side":"heads"     | "side":"edge"
            "ply":3            | "ply":2
            "ply":3            | "ply":9
            "capture":"e4d5"   | "capture":"z9"
            "variant":"cat"    | "variant":"go"
            "variant":"cat"    | "variant":"classic"
            "variant":"cat"    | "variant":"cat","fen":"8/8/8/8/8/8/8/8 w - - 0 1"
            "variant":"cat"    | "variant":"cat","ending":"checkmate 1-0"
            "variant":"cat"    | "variant":"cat","ending":"resignation 1/2-1/2"
            "variant":"cat"    | "variant":"cat","owed":"a7a6"
            "doing":"play"     | "doing":"scene"
            "name":"Attic"     | "name":" "
            "age":0            | "age":-5
            "sides":"H"        | "sides":"HX"
            """)
    void whatIsIllegalOrUntrueChangesNothing(String right, String wrong) {
        assertThat(sound).contains(right);
        assertPassedOver(topic, sound.replace(right, wrong), "unreadable");
    }

    @Test
    void aMessageOrAGamePastItsLimitIsRefused() {
        assertPassedOver(topic, sound + " ".repeat(Topics.MAX_BYTES), "unreadable");
        attic.tell();
        String tooLong = "e2e4 d7d5 e4d5" + " g8f6 g1f3 f6g8 f3g1".repeat(GameText.MAX_PLIES / 4);
        assertPassedOver(topic, sound.replace("e2e4 d7d5 e4d5", tooLong), "unreadable");
    }

    @Test
    void aBoardTellsAsMuchOfAnEndlessGameAsFits() {
        attic.play(" g8f6 g1f3 f6g8 f3g1".repeat(GameText.MAX_PLIES / 4)).tell();

        assertThat(faults()).isEqualTo("[]");
        assertThat(venue.boards().at("/0/moves")).hasSize(GameText.MAX_PLIES);
    }

    @Test
    void aLaterVersionIsNamedAsSuchAndMoreKeysAreWelcome() {
        assertPassedOver(topic, sound.replace("\"version\":1", "\"version\":2"), "newer");
        venue.send(topic, sound.replace("\"version\":1", "\"version\":1,\"clocks\":[]"));
        assertThat(faults()).isEqualTo("[]");
        assertPassedOver("qboard/2/board/abc/whatever", "?", "newer");
    }

    @Test
    void oneBadGameKeepsNoOtherOut() {
        attic.next(Variant.CAT).play("a2a3").next(Variant.CAT).play("h2h3").next(Variant.CAT);
        venue.send(
                Topics.day(attic.journal.id()).name(), new String(attic.journal.day(), UTF_8).replace("a2a3", "a2a6"));

        assertThat(faults()).contains("unreadable");
        assertThat(venue.hall.pgn()).contains("1. h3");
        assertThat(venue.gamesInPgn()).isEqualTo(2);
    }

    @Test
    void aFullWallSaysSoAndKeepsWhatItHas() {
        for (int board = 1; board < Hall.MAX_BOARDS; board++) {
            venue.send(Topics.online("b" + board).name(), "1");
        }
        assertPassedOver(Topics.now("late").name(), sound, "full");

        attic.play("g8f6").tell();
        assertThat(venue.boards().at("/0/moves")).hasSize(4);
        String run = "{\"version\":1,\"tosses\":[{\"id\":\"a\",\"revision\":1,\"age\":0,\"sides\":\"%s\"}]}";
        venue.send(Topics.now("late").name(), "");
        assertThat(faults()).isEqualTo("[]");
        assertPassedOver(Topics.day("b1").name(), run.formatted("H".repeat(TossCount.MAX)), "full");
    }

    @Test
    void aNameStaysTextAndIsNoPartOfATopic() {
        Venue.Board odd =
                venue.new Board("a/+/#\"]\n<b>" + "x".repeat(200)).play("e2e4").tell();

        assertThat(Topics.now(odd.journal.id()).name()).matches("qboard/1/board/[0-9a-f]{16}/now");
        assertThat(venue.hall.pgn()).contains("[Site \"a/+/#\\\"] <b>xxx");
        assertThat(venue.boards().findValuesAsText("name"))
                .anyMatch(name -> name.startsWith("a/+/#\"] <b>x") && name.length() == Fields.MAX_NAME);
    }

    @Test
    void noValueOfAnyKindInAnyPlaceIsAFaultOfTheWalls() {
        Random random = new Random(1);
        JsonNode values = json("[null, true, -1, 1.5, 99999999999, \"\", \"e2e4\", \"--\", \"\\u0000\", [], [[]], {}]");
        List<String> keys = List.of(
                "version name doing game tosses id revision age variant moves white fen owed ending ply capture side source sides board"
                        .split(" "));
        for (int trial = 0; trial < 600; trial++) {
            JsonNode message = json(sound);
            String place = List.of("", "/game", "/tosses", "/game/tosses/0").get(random.nextInt(4));
            ((ObjectNode) message.at(place))
                    .set(keys.get(random.nextInt(keys.size())), values.get(random.nextInt(values.size())));
            venue.send(topic, message.toString());
            assertThat(json(venue.hall.follow().get()).path("boards")).hasSize(1);
            assertThat(venue.hall.pgn()).startsWith("[Event ");
        }
    }
}
