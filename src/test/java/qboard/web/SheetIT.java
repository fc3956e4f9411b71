package qboard.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.Map;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.demo.Repertoire;
import qboard.demo.Script;
import qboard.lights.Motion;
import qboard.lights.Role;
import qboard.testing.Browser;
import qboard.testing.RunningService;
import qboard.text.TextReader;
import qboard.text.Words;

/** The volunteer's printed sheet. */
class SheetIT {
    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path data;

    @Test
    void theSheetSaysHowEachLightMoves() {
        try (RunningService service = TestStand.serve(data, Repertoire.BUILT_IN)) {
            Page sheet = browser.open(service.url() + "sheet");
            Map<Motion, String> words = Map.of(Motion.BLINK, "Blinking:", Motion.PULSE, "Pulsing:");
            Assertions.assertThat(sheet.locator("#lights li:has(:first-child)").all())
                    .hasSizeGreaterThan(3)
                    .allSatisfy(light -> Assertions.assertThat(light.textContent())
                            .startsWith(words.get(Words.choice(Role.class, light.getAttribute("data-role"))
                                    .motion())));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4, 10})
    void theSheetIsOnePage(int added) {
        Repertoire repertoire = Repertoire.BUILT_IN;
        for (int scene = 0; scene < added; scene++) {
            String text = "version 1\ntitle <b>A title of full length " + scene;
            repertoire = repertoire.with(Script.read("own" + scene, TextReader.of("own", text)));
        }
        try (RunningService service = TestStand.serve(data, repertoire)) {
            Page sheet = browser.open(service.url() + "sheet", new NewContextOptions().setViewportSize(794, 1123));
            assertThat(sheet.locator("figure")).hasCount(6 + added);
            assertThat(sheet.locator("figcaption b")).hasCount(0);
            assertThat(sheet.locator("#menu")).containsText("h3leave the demo");
            Browser.screenshot(sheet, "sheet-" + added);
            Assertions.assertThat(Fit.printedSides(sheet)).containsExactly(1L, 1L);
        }
    }
}
