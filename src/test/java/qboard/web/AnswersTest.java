package qboard.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AnswersTest {
    private final Answers answers = new Answers(10);

    private Stream<String> kept() {
        return Stream.of("a", "b", "c", "d").filter(key -> answers.find(key).isPresent());
    }

    @Test
    void theLongestUnusedMakeRoom() {
        answers.keep("a", new byte[4]);
        answers.keep("b", new byte[4]);
        assertThat(answers.find("a")).isPresent();
        answers.keep("c", new byte[4]);
        assertThat(kept()).containsExactly("a", "c");

        answers.keep("d", new byte[11]);
        assertThat(kept()).containsExactly("d");
    }
}
