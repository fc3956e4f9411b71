package qboard.review;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static qboard.testing.RunningService.ok;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import qboard.testing.Await;
import qboard.testing.Browser;
import qboard.testing.RunningService;
import qboard.text.Json;

class ReviewIT {
    /** The queen's capture fails, she lands on f7, and that is mate. */
    private static final String CAT = "e2e4 e7e5 g1f3 f7f6 f3e5 g7g5 d1g4 b8c6 g4g5~f7";

    private static RunningService service;

    @RegisterExtension
    final Browser browser = new Browser();

    /** The empty game on the board is number 1, so these are 2 to 4. */
    @BeforeAll
    static void serve(@TempDir Path data) throws IOException {
        service = RunningService.process(data, "play");
        Await.until(
                "the first game to be stored", () -> service.get("/api/games/1").statusCode() == 200);
        ok(service.post("/api/games/import", """
                [Variant "Cat"] [White "<i>Ann</i>"] %s 1-0
                [Variant "Entanglement"] %s *
                [FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 30"] Kh8 h3 h6 *
                """.formatted(CAT, Samples.PROMOTION)));
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    private static Locator button(Page page, String name) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name));
    }

    /** A busy machine takes longer over a search than over anything else that a page waits for. */
    private static Page reviewed(Page page) {
        page.waitForSelector("#chances:visible, #error:visible", new Page.WaitForSelectorOptions().setTimeout(180_000));
        return page;
    }

    private static void has(Page page, String square, String piece) {
        assertThat(page.locator("#board [data-square=" + square + "]"))
                .hasAttribute("aria-label", Pattern.compile("^" + square + ", " + piece + "(,|$)"));
    }

    private static void picture(Page page, String name) {
        page.evaluate("scrollTo(0, 0)");
        Browser.fullScreenshot(page, name);
    }

    private static List<String> movesOnTheBoard() {
        return Json.texts(service.state().get("moves"));
    }

    @Test
    void aGameOfCatIsReviewedAndPlayedOnFromItsWorstMove() {
        service.command("new classic moves a2a3");
        long filed = ok(service.get("/api/games")).at("/games/0/id").asLong();
        Page page = reviewed(browser.open(service.url() + "review?game=2"));
        Locator commentary = page.locator("#commentary");

        assertThat(page.locator("#about")).containsText("<i>Ann</i> – Black");
        assertThat(page.locator("#luck-story")).containsText("to 100%. ");
        assertThat(page.locator("#totals")).containsText("1 of 2");
        assertThat(page.getByRole(AriaRole.IMG, new Page.GetByRoleOptions().setName("Chart of White's chances")))
                .hasAttribute("aria-label", Pattern.compile("end at 100%"));
        page.keyboard().press("End");
        assertThat(commentary).containsText("5. Qxg5~f7#");
        assertThat(commentary).containsText("tails 100%. The coin fell tails: good luck");
        assertThat(page.locator("#play")).isDisabled();
        has(page, "f7", "white queen");
        page.keyboard().press("ArrowLeft");
        assertThat(page).hasURL(service.url() + "review?game=2&ply=8");
        has(page, "g4", "white queen");
        page.locator("#chances-chart .field").click(new Locator.ClickOptions().setPosition(1, 70));
        assertThat(commentary).containsText("The start");

        int worst = ok(service.get("/api/games/2/review")).at("/worst/0").asInt();
        page.locator("#worst-list a").first().click();
        assertThat(page.locator("#board .lines path")).hasCount(2);
        picture(page, "review-cat");
        page.click("#play");
        page.click("#ask [value=yes]");

        assertThat(page).hasURL(service.url());
        assertEquals(List.of(CAT.split(" ")).subList(0, worst - 1), movesOnTheBoard());
        assertEquals("[]", service.state().at("/hands/missing").toString());
        assertEquals(
                "Unfinished",
                ok(service.get("/api/games/" + filed)).get("outcome").asText());
        assertEquals(9, ok(service.get("/api/games/2")).get("plies").asInt());
    }

    @Test
    void aGameOfEntanglementIsReplayedWithHindsightOnAPhone() {
        service.command("new cat");
        Page page = reviewed(browser.openOnPhone(service.url() + "review?game=3&ply=0"));

        assertThat(page.locator("#commentary")).containsText("3,569,751,808,623,000 worlds are left");
        has(page, "a2", "white piece of any kind");
        page.locator("#settled a").last().tap();
        assertThat(page.locator("#commentary")).containsText("Settled by this move: white knight on c7");
        picture(page, "review-entanglement-on-a-phone");
        assertEquals(true, page.evaluate("document.documentElement.scrollWidth <= 360"));

        button(page, "Replay with the final identities").tap();
        assertThat(page.locator("#commentary")).containsText("1. a2a4");
        page.keyboard().press("Home");
        has(page, "a2", "white pawn");
        page.locator("#moves a").last().tap();
        has(page, "c7", "white knight");
        page.locator("#play").tap();

        assertThat(page).hasURL(service.url());
        assertEquals(List.of(Samples.PROMOTION.split(" ")), movesOnTheBoard());
        assertEquals("entanglement", service.state().get("variant").asText());
    }

    @Test
    void aSpectatorFollowsALinkToAMissedMateButCannotPlayFromIt() {
        Page page = browser.open(service.url() + "review?game=99");
        assertThat(page.locator("#error")).containsText("There is no game 99");

        page.setExtraHTTPHeaders(Map.of("X-Forwarded-For", "192.0.2.2"));
        page.navigate(service.url() + "review?game=4&ply=2&better");
        reviewed(page);

        assertThat(page.locator("#commentary")).containsText("31. h3 Missed mate");
        assertThat(page.locator("#commentary")).containsText("Ra8# would have been checkmate.");
        has(page, "h2", "white pawn");
        assertThat(page.locator("#play")).isHidden();
        assertThat(page.locator("#luck")).isHidden();
        assertThat(page.locator("#worlds")).isHidden();
    }
}
