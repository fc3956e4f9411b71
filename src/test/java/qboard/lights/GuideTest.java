package qboard.lights;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import qboard.chess.Squares;
import qboard.game.Variant;
import qboard.referee.Settings;

class GuideTest {
    private static List<Glow> pictured(Guide.Entry entry) {
        return entry.diagram().cells().stream()
                .map(Diagram.Cell::glow)
                .filter(Objects::nonNull)
                .toList();
    }

    /** A token of the waiting side is dimmer, so those of identities are compared by their kinds. */
    private static boolean alike(Glow one, Glow other) {
        return one.motion() == other.motion()
                && (one.kinds() != 0 ? other.kinds() != 0 : one.colours().equals(other.colours()));
    }

    @ParameterizedTest
    @CsvSource({"CAT, 10", "ENTANGLEMENT, 10", "HAFT, 10", "CLASSIC, 8"})
    void eachPictureShowsTheLightThatItsEntryBeginsWith(Variant variant, int entries) {
        for (String palette : List.of("standard", "colour-blind")) {
            assertThat(Guide.of(variant, Settings.DEFAULT.with("palette " + palette))
                            .entries())
                    .hasSize(entries)
                    .allSatisfy(entry -> assertThat(pictured(entry))
                            .as(entry.title().text())
                            .anyMatch(glow -> alike(entry.lines().get(0).glow(), glow)));
        }
    }

    @ParameterizedTest
    @EnumSource
    void thePlayersOtherSettingsLeaveItAlone(Variant variant) {
        Settings settings =
                Settings.DEFAULT.with("hints off").with("opponent white 2").with("brightness 1");

        assertThat(Guide.of(variant, settings)).isEqualTo(Guide.of(variant, Settings.DEFAULT));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CAT          | guide.toss      | signal.declared    | c3 d5*
            CAT          | guide.opponent  | signal.proposal    | c3 d5*
            CAT          | guide.misplaced | signal.misplaced   | a1 d2*
            CAT          | guide.question  | signal.coin-failed | d4* e4* d5* e5*
            ENTANGLEMENT | guide.links     | signal.linked      | a5 c5 d7
            HAFT         | guide.links     | signal.linked      | a3 c3
            HAFT         | guide.hint      | signal.suggested   | b1* c3
            """)
    void onFewLightsAnEntryIsTheBoardsOwnSignal(Variant variant, String title, String words, String litAndBlinking) {
        Guide guide = Guide.of(variant, Settings.DEFAULT.with("lamps squares-mono-750"));
        Guide.Entry entry = guide.entries().stream()
                .filter(each -> each.title().key().equals(title))
                .findFirst()
                .orElseThrow();

        assertThat(guide.colours()).isEmpty();
        assertThat(entry.lines().get(0).words().key()).isEqualTo(words);
        assertThat(entry.diagram().cells().stream()
                        .filter(cell -> cell.glow() != null)
                        .map(cell -> Squares.name(cell.square()) + (cell.glow().motion() == Motion.BLINK ? "*" : ""))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(litAndBlinking);
    }
}
