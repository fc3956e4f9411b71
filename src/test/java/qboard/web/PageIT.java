package qboard.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import qboard.coin.SystemCoin;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.testing.Browser;
import qboard.testing.RunningService;

class PageIT {
    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path data;

    @Test
    void clicksFollowABoardThatIsTurnedRound() {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CLASSIC))) {
            BoardPage board = new BoardPage(browser.open(service.url())).ready();
            board.click("d7 d5");
            board.prompts("If the board is turned round and the game began e4");
            board.screenshot("turned");
            board.press();
            board.has("e4", "white pawn");

            board.click("d7 d5 e4 d5");

            board.shows("#moves", "exd5");
            board.has("d5", "white pawn");
        }
    }

    @Test
    void anotherClockInMidGameTakesAYes() {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CLASSIC))) {
            service.command("set clock 30+20");
            BoardPage board = new BoardPage(browser.open(service.url())).ready();
            board.click("e2 e4");
            board.shows("#moves", "e4");
            Page page = board.page();
            page.click("[data-opens=settings]");

            page.selectOption("[data-setting=clock]", "5+3");
            board.shows("#ask-title", "Restart both clocks at 5+3?");
            board.screenshot("clock-question");
            page.keyboard().press("Escape");
            assertThat(page.locator("[data-setting=clock]")).hasValue("30+20");
            assertEquals("30+20", service.state().at("/settings/clock").asText());

            page.selectOption("[data-setting=clock]", "5+3");
            page.click("#ask [value=yes]");
            service.await(state -> state.at("/clocks/white").asLong() == 300_000);
        }
    }

    @Test
    void aReloadAndALostConnectionHealByThemselves() {
        BoardPage board;
        int port;
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CAT))) {
            port = URI.create(service.url()).getPort();
            board = new BoardPage(browser.open(service.url())).ready();
            board.click("g1");
            board.has("g1", "white knight, in the air");
            board.page().reload();
            board.ready().click("f3");
            board.shows("#moves", "Nf3");
        }
        assertThat(board.page().locator("#offline")).isVisible();

        Referee resumed = new Referee(GameRecord.of(Game.start(Variant.CAT).play("Nf3 d5")), Settings.DEFAULT);
        try (RunningService service = RunningService.inProcess(data, resumed, new SystemCoin(), Extension.NONE, port)) {
            board.shows("#moves", "Nf3 d5");
            assertThat(board.page().locator("#offline")).isHidden();
            board.click("d2 d4");
            service.await(state -> state.get("moves").size() == 3);
        }
    }

    @Test
    void aPhonePlaysByTouchAndNeedsNoSidewaysScrolling() {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.ENTANGLEMENT))) {
            BoardPage board = new BoardPage(browser.openOnPhone(service.url())).ready();
            board.square("b1").tap();
            board.square("c3").tap();
            board.has("c3", "white knight");
            board.shows("#piece-note", "settled");

            assertEquals(360, board.page().evaluate("document.documentElement.scrollWidth"));
            assertThat(board.page().locator("#button")).isInViewport();
            board.screenshot("phone");
        }
    }

    @Test
    void theKeyboardMovesPiecesAndHoldsTheButtonWithTheLightsKeptStill() {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CLASSIC))) {
            Page page = browser.open(service.url(), new NewContextOptions().setReducedMotion(ReducedMotion.REDUCE));
            BoardPage board = new BoardPage(page).ready();
            board.square("e2").press("Enter");
            board.glows("e4", "g > r");
            Stream.of("ArrowUp", "ArrowUp", "Space", "Tab").forEach(page.keyboard()::press);
            board.shows("#moves", "1. e4");

            page.keyboard().down("Space");
            board.prompts("Menu: cancel");
            page.keyboard().up("Space");
            page.keyboard().press("Enter");
            board.prompts("Menu: new game");
            assertThat(board.square("b3")).hasText("new game");
        }
    }

    @Test
    void aSpectatorOnlyLooksUntilGivenTheToken() throws IOException {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.HAFT))) {
            NewContextOptions proxied =
                    new NewContextOptions().setExtraHTTPHeaders(Map.of("X-Forwarded-For", "192.0.2.9"));
            BoardPage board = new BoardPage(browser.open(service.url(), proxied));
            board.shows("#advice", "watching");
            board.click("b1");
            board.shows("#piece-title", "b1");
            assertEquals(32, service.state().get("occupied").size());
            assertThat(board.page().locator("#actions")).isHidden();

            board.button("Unlock").click();
            board.page().fill("#unlock-token", "guess");
            board.page().press("#unlock-token", "Enter");
            board.shows("#unlock-why", "not the operator's token");
            board.page()
                    .navigate(service.url() + "#token="
                            + Files.readString(data.resolve("token")).strip());
            board.ready().click("e2 e4");
            board.shows("#moves", "e2e4");
            assertThat(board.page()).hasURL(service.url());
        }
    }

    @Test
    void aRealBoardTakesCommandsFromThePageButNoTouches() throws IOException {
        String absent = "serial:" + data.resolve("absent");
        try (RunningService service = RunningService.process(data, "play", "--variant", "haft", "--board", absent)) {
            BoardPage board = new BoardPage(browser.open(service.url()));
            board.prompts("The board does not answer");
            board.glows("d4", "r > 2 * g");
            board.type("b1c3");
            board.has("c3", "white knight");
            board.click("g8");
            board.shows("#piece-title", "g8");

            assertThat(board.page().locator("#button")).isHidden();
            assertThat(board.page().locator("#toast")).isHidden();
        }
    }
}
