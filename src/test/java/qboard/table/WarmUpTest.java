package qboard.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import qboard.game.Variant;

class WarmUpTest {
    @ParameterizedTest
    @EnumSource
    void goesThroughMovesAndACapture(Variant variant) {
        assertThat(WarmUp.of(variant).moves()).containsExactly("e2e4", "d7d5", "e4d5");
    }
}
