package qboard.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.game.Variant;
import qboard.store.GameOutline;
import qboard.text.Json;

class KeptReviewsTest {
    private static final String FEN = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1";
    private static final GameOutline GAME = Samples.outline(Variant.CAT, FEN, "Ra8");

    @TempDir
    Path data;

    private int pliesSearched;

    private String review(Reviews reviews, GameOutline game) {
        return Json.write(reviews.of(game, done -> pliesSearched++));
    }

    @Test
    void aReviewOutlastsARestartAndFollowsItsMovesToAnotherNumber() {
        String first = review(new Reviews(data), GAME);

        assertThat(review(new Reviews(data), GAME)).isEqualTo(first);
        assertThat(review(new Reviews(data), new GameOutline(7, GAME.variant(), FEN, GAME.moves(), false)))
                .isEqualTo(first.replace("\"id\":1", "\"id\":7"));
        assertThat(pliesSearched).isOne();
    }

    @Test
    void otherMovesAnotherStartOrOtherRulesAreAnotherReview() {
        Reviews reviews = new Reviews(data);
        review(reviews, GAME);

        assertThat(List.of(
                        Samples.outline(Variant.CAT, FEN, "Ra7"),
                        Samples.outline(Variant.CAT, FEN.replace("R5K1", "R6K"), "Ra8"),
                        Samples.outline(Variant.CLASSIC, FEN, "Ra8"),
                        GAME.upTo(0)))
                .allMatch(other -> reviews.find(other).isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"version\":1,\"pli", "{\"version\":1}", "{\"version\":0,\"plies\":[{}]}"})
    void aSpoiltOrStaleFileIsReplaced(String text) throws IOException {
        String first = review(new Reviews(data), GAME);
        Files.writeString(data.resolve("reviews/" + Reviews.name(GAME) + ".json"), text);

        assertThat(review(new Reviews(data), GAME)).isEqualTo(first);
        assertThat(new Reviews(data).find(GAME)).isPresent();
    }

    @Test
    void whatCannotBeWrittenIsKeptInMemory() throws IOException {
        Files.writeString(data.resolve("reviews"), "in the way");
        Reviews reviews = new Reviews(data);

        assertThat(review(reviews, GAME)).isEqualTo(review(reviews, GAME));
        assertThat(pliesSearched).isOne();
    }

    @Test
    void theOldestMakeRoom() throws IOException {
        KeptFiles files = new KeptFiles(data, 8);
        List<String> names = List.of("b", "a", "c");
        for (String name : names) {
            files.write(name, "1234".getBytes(UTF_8));
            Files.setLastModifiedTime(
                    data.resolve("reviews/" + name + ".json"), FileTime.fromMillis(1_000L * names.indexOf(name)));
        }

        assertThat(data.resolve("reviews").toFile().list()).containsExactlyInAnyOrder("a.json", "c.json");
        assertThat(files.read("a").map(JsonNode::asInt)).contains(1234);
    }
}
