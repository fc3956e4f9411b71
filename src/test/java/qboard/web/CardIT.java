package qboard.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.lights.Role;
import qboard.lights.Signal;
import qboard.testing.Browser;
import qboard.testing.RunningService;

/** The printed cards, the page's legend and the reference. */
class CardIT {
    /** Adds a third to every text, as German does. */
    private static final String LENGTHEN = """
            () => {
              const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
              while (texts.nextNode()) {
                const text = texts.currentNode;
                if (!text.parentElement.closest('svg')) {
                  text.data += text.data.slice(0, Math.round(text.data.trim().length / 3));
                }
              }
            }""";

    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path data;

    @Test
    void everyCardPrintsOnTwoSidesEvenWithAThirdMoreText() {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CAT))) {
            Page page = browser.open(
                    service.url() + "card",
                    new NewContextOptions().setViewportSize(740, 1000).setDeviceScaleFactor(2));
            for (Variant variant : Variant.values()) {
                page.navigate(service.url() + "card?variant=" + variant.id());
                printsOnTwoSides(page, "card-" + variant.id());
            }
            service.command("set lamps corners-mono-750");
            page.navigate(service.url() + "card");
            assertThat(page.locator(".key")).containsText("all four of its corners");
            assertThat(page.locator(".entry .swatch")).hasCount(0);
            printsOnTwoSides(page, "card-corners");
        }
    }

    private static void printsOnTwoSides(Page page, String name) {
        assertThat(page.locator(".side")).hasCount(2);
        Browser.fullScreenshot(page, name);
        page.evaluate(LENGTHEN);
        assertEquals(true, page.evaluate("document.body.scrollWidth <= document.body.clientWidth"), name);
        assertEquals(List.of(2L, 2L), Fit.printedSides(page), name);
    }

    @Test
    void theCardFollowsTheBoardAndSaysOnlyWhatHoldsInItsVariant() {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.ENTANGLEMENT))) {
            service.command("set colours king=ff0000");
            Page page = browser.open(service.url() + "card");
            Locator body = page.locator("body");
            assertThat(page.locator(".colours rect").first()).hasAttribute("fill", "#d90000");
            assertThat(body).containsText("A world is one way to say which token is which piece");
            assertThat(body).containsText("would settle as the piece of this colour");
            assertThat(body).not().containsText(Pattern.compile("get a queen|teleport|toss", Pattern.CASE_INSENSITIVE));
            assertThat(page.locator("table")).containsText("take back");

            page.click("nav >> text=Cat Chess");
            assertThat(body).containsText("you get a queen");
            assertThat(body).not().containsText("token");

            page.click("nav >> text=Every light");
            assertThat(page.locator(".lines li")).hasCount(Role.values().length + Signal.values().length);
            Browser.screenshot(page, "every-light");

            assertEquals(400, service.get("/card?variant=go").statusCode());
            assertTrue(service.get("/card?variant=go").body().contains("entanglement"));
        }
    }

    @Test
    void theLegendFollowsTheVariantAndExplainsASettlingMove() {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.ENTANGLEMENT))) {
            Page page = browser.open(service.url());
            BoardPage board = new BoardPage(page).ready();
            board.click("g1");
            board.shows("#lit", "A move here settles it: knight");

            board.button("How to play").click();
            assertThat(page.locator("#legend .entry")).hasCount(10);
            board.shows("#legend", "Linked tokens");
            Browser.screenshot(page, "legend");
            service.command("new cat");
            board.shows("#legend", "Tails: teleport");

            page.setViewportSize(360, 740);
            page.locator("#legend .entry").nth(1).scrollIntoViewIfNeeded();
            Browser.screenshot(page, "legend-phone");
            assertEquals(true, page.locator("#legend").evaluate("list => list.scrollWidth <= list.clientWidth"));
        }
    }

    @Test
    void thePageShowsTheSameColoursAtEveryBrightness() {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.ENTANGLEMENT))) {
            Page page = browser.open(service.url());
            BoardPage board = new BoardPage(page).ready();
            for (int brightness : new int[] {1, 2, 3, 100}) {
                service.command("set brightness " + brightness);
                board.click("g1");
                board.glows("f3", "r > 254 && g > 90 && g < 115 && b < 20");
                board.glows("a1", "b > 220 && glow.style.opacity < 0.25");
                board.click("g1");
                assertThat(board.square("f3").locator(".glow")).hasCSS("opacity", "0");
            }
        }
    }
}
