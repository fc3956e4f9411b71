package qboard.demo;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qboard.referee.Show;

class VolunteerGestureTest {
    /** The scene has pieces on d3 and d6, and none in the corners. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            press +a8 -a8 +h1 -h1             | true
            -d3 press +a8 -a8 +h1 -h1 +d3     | true
            press -d3 +a8 -a8 +h1             | true
            press -d3 +a8 -a8 +h1 -h1 +e4     | true
            press -d3 +a8 -d6 +h1             | true
            press                             | false
            press -d3 +a8 -a8 +a8             | false
            press -d3 +e4 -e4 +a8 -a8 +h1     | false
            press -d3 -d6 +a8 +h1             | false
            press +a8 +b8 +h1                 | false
            press +a8 +h1 +b2 +c2             | false
            press +a8 +h1 -d3                 | false
            +a8 press +h1                     | false
            """)
    void aPieceMayBeFetchedForTheCornersAndPutAway(String events, boolean opens) {
        Booth booth = Booth.playing("first-toss").hands(events).pass(2_000).hands("release");

        assertThat(booth.phase() == Show.Phase.VOLUNTEER).isEqualTo(opens);
    }
}
