package qboard.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import qboard.board.Lamps;
import qboard.board.Ticker;
import qboard.board.Wiring;
import qboard.board.virtual.VirtualDevice;
import qboard.chess.Squares;
import qboard.game.Game;
import qboard.game.GameRecord;
import qboard.game.Variant;
import qboard.hands.Timers;
import qboard.referee.Referee;
import qboard.referee.Settings;
import qboard.testing.Browser;
import qboard.testing.PlainBoard;
import qboard.testing.RunningService;
import qboard.testing.TableRig;

/** The page at a board with lesser lights and no button, and the virtual board imitating one. */
class LessIT {
    private static final Game CAPTURE = Game.start(Variant.CAT).play("e2e4 d7d5");

    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path data;

    private final Ticker ticker = Ticker.system();
    private final VirtualDevice pieces =
            new VirtualDevice(Wiring.DEFAULT, ticker, CAPTURE.state().occupied());

    /** With no double-press guard and a patient menu, so that the machine's speed does not matter. */
    private RunningService plainBoard() {
        Settings settings = Settings.DEFAULT.withTimers(Timers.parse("10 40 300 1000 500 0 1500 300000"));
        return RunningService.onBoard(
                data,
                new Referee(GameRecord.of(CAPTURE), settings),
                new PlainBoard(pieces, Lamps.parse("corners-mono-750"), ticker),
                TableRig.coin("tails"),
                ticker);
    }

    private static List<String> commandsOf(Page page) {
        List<String> sent = new CopyOnWriteArrayList<>();
        page.onRequest(request -> {
            if (request.url().endsWith("/api/command")) {
                sent.add(request.postData().split(" ", 2)[0]);
            }
        });
        return sent;
    }

    @Test
    void aPhoneIsTheButtonAndShowsTheFullPicture() {
        try (RunningService service = plainBoard()) {
            Page page = browser.openOnPhone(service.url());
            page.addInitScript(
                    "{ const ask = WakeLock.prototype.request;"
                            + " WakeLock.prototype.request = function (type) { window.awake = type; return ask.call(this, type); }; }");
            page.reload();
            BoardPage board = new BoardPage(page).ready();
            List<String> sent = commandsOf(page);
            pieces.setSquare(Squares.parse("e4"), false);
            pieces.setSquare(Squares.parse("d5"), false);
            board.shows("#button", "Toss");
            board.screenshot("button-phone");

            page.evaluate("scrollTo(0, document.body.scrollHeight)");
            BoundingBox box = page.locator("#button").boundingBox();
            assertTrue(box.width > 320 && box.height > 100 && box.y > 580 && box.y + box.height <= 740);
            assertThat(page.locator("#button")).hasCSS("touch-action", "none");
            assertEquals(
                    false,
                    page.locator("#button")
                            .evaluate("button => button.dispatchEvent(new Event('contextmenu', {cancelable: true}))"));
            assertEquals("screen", page.evaluate("window.awake"));
            page.tap("#button");

            board.prompts("Tails!");
            board.glows("h4", "b > r && r > g");
            board.shows("#signal", "teleport to a lit square");
            assertEquals(List.of("press"), sent);
        }
    }

    @Test
    void keysPressAndHoldButLeaveFieldsAndDialogsAlone() {
        try (RunningService service = plainBoard()) {
            Page page = browser.open(service.url());
            BoardPage board = new BoardPage(page).ready();
            List<String> sent = commandsOf(page);
            page.locator("#typed-text").pressSequentially("a b");
            assertThat(page.locator("#typed-text")).hasValue("a b");
            board.button("Settings").click();
            assertThat(page.locator("[data-setting=lamps]")).isHidden();
            page.keyboard().press("Enter");
            assertThat(page.locator("dialog[open]")).hasCount(0);

            // The focus is back on "Settings", which a click put it on.
            page.keyboard().down("Enter");
            board.prompts("Menu: cancel");
            page.keyboard().down("Enter");
            page.keyboard().up("Enter");
            page.keyboard().press("Space");
            board.prompts("Menu: new game");
            page.keyboard().press("PageDown");
            board.prompts("Menu: variant");
            assertThat(page.locator("dialog[open]")).hasCount(0);

            page.keyboard().press("Shift+Tab");
            page.keyboard().press("Enter");
            assertThat(page.locator("dialog[open]")).hasCount(1);
            assertEquals(List.of("hold", "press", "press"), sent);
        }
    }

    @Test
    void aPressThatIsCutOffDoesNothingAndAFingerHolds() {
        try (RunningService service = plainBoard()) {
            Page page = browser.openOnPhone(service.url());
            BoardPage board = new BoardPage(page).ready();
            page.keyboard().down("Space");
            page.context().setOffline(true);
            page.keyboard().up("Space");
            board.shows("#toast", "does not answer");
            page.context().setOffline(false);
            page.waitForTimeout(2_000);
            assertEquals("turn", service.state().get("topic").asText());

            page.waitForFunction("() => !document.body.classList.contains('offline')");
            page.context()
                    .newCDPSession(page)
                    .send(
                            "Input.dispatchTouchEvent",
                            JsonParser.parseString("{type: touchStart, touchPoints: [{x: 180, y: 680}]}")
                                    .getAsJsonObject());
            board.prompts("Menu: cancel");
            board.shows("#button", "Hold to choose");
        }
    }

    @Test
    void theBigScreenAndTheVolunteersSheetFollowToo() throws IOException {
        try (RunningService service = RunningService.process(data, "demo", "--board", "virtual")) {
            service.command("set lamps corners-rgb-750");
            service.command("demo choose");
            Page page = browser.open(service.url() + "show");
            assertThat(page.locator("#instruction")).hasText("Put any piece on a lit square");
            assertThat(page.locator(".corners b")).hasCount(81);
            Browser.screenshot(page, "show-corners");

            page.navigate(service.url() + "sheet");
            assertThat(page.locator("#lights")).containsText("take off what blinks");
            Browser.screenshot(page, "sheet-corners");
            assertEquals(List.of(1L, 1L), Fit.printedSides(page));
        }
    }

    @Test
    void theVirtualBoardImitatesCornerLightsAndTheCardFollows() {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CAT))) {
            Page page = browser.open(service.url());
            BoardPage board = new BoardPage(page).ready();
            board.button("Settings").click();
            page.selectOption("[data-setting=lamps]", "corners-mono-200");
            board.button("Close").click();
            board.click("g1");

            // Those of g1 and f3. With h3's they would fake g3, so h3 has a turn of its own.
            page.waitForFunction("() => [...document.querySelectorAll('#board .corners .glow')]"
                    + ".flatMap((glow, corner) => (glow.style.opacity > 0 ? [corner] : [])).join()"
                    + " === '6,7,15,16,23,24,32,33'");
            assertThat(board.square("f3").locator(".glow")).isHidden();

            page.navigate(service.url() + "card");
            assertThat(page.locator("body")).containsText("all four of its corners");
        }
    }
}
