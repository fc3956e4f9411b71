package qboard.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import qboard.game.Variant;

class BeginnerTest {
    /** Level 1 stops at its depth, so the games do not depend on the machine. */
    private static final long NO_LIMIT_MS = 600_000;

    @ParameterizedTest
    @EnumSource
    void aBeginnerBeatsLevelOne(Variant variant) {
        Match match = new Match(variant, new Beginner(new Random(1)), Player.ours(1, NO_LIMIT_MS)).play(12);

        assertThat(match.score()).isGreaterThan(0.5);
    }
}
