package qboard.board.pi;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import qboard.board.BoardEvent.Lights;
import qboard.text.InputException;

class LightsNewsTest {
    /** A letter a second: a fault of that name, or a dot for none. */
    private static List<Lights> news(String seconds) {
        LightsNews news = new LightsNews();
        return IntStream.range(0, seconds.length())
                .mapToObj(second -> news.at(
                        1000L * second,
                        Optional.of(seconds.substring(second, second + 1))
                                .filter(name -> !name.equals("."))
                                .map(name -> new InputException(name, "mend"))))
                .flatMap(Optional::stream)
                .toList();
    }

    @Test
    void aBusThatComesAndGoesIsToldOfOnce() {
        assertThat(news(".......aaa.a..a......."))
                .containsExactly(new Lights(7_000, false, "a", "mend"), new Lights(19_000, true, "", ""));
    }

    @Test
    void anotherCauseIsNews() {
        assertThat(news("aabb")).extracting(Lights::cause).containsExactly("a", "b");
    }
}
