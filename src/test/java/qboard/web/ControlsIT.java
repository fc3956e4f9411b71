package qboard.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.testing.Browser;
import qboard.testing.RunningService;

/** The fields, buttons and dialogs beside the board. */
class ControlsIT {
    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path data;

    private BoardPage open(RunningService service) {
        return new BoardPage(browser.open(service.url())).ready();
    }

    @Test
    void aDoubleEnterSendsOneCommand() {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CAT))) {
            BoardPage board = open(service);
            Page page = board.page();
            List<String> sent = new CopyOnWriteArrayList<>();
            page.onRequest(request -> {
                if (request.url().endsWith("/api/command")) {
                    sent.add(request.postData());
                }
            });
            // Both in one task, so that no answer can come between them.
            String twice = "form => { form.requestSubmit(); form.requestSubmit(); }";

            page.fill("#typed-text", "Knight g1-g5");
            page.locator("#typed").evaluate(twice);
            board.shows("#toast", "White forfeits");
            page.press("#typed-text", "Enter");
            assertEquals("--", board.moves(service));

            board.type("e9");
            assertThat(page.locator("#typed-text")).hasValue("e9");

            board.button("Settings").click();
            board.button("Set up a position").click();
            page.locator("#setup-form").evaluate(twice);
            board.settle();
            assertEquals(
                    List.of("declare", "move", "new"),
                    sent.stream().map(line -> line.split(" ", 2)[0]).toList());
        }
    }

    @Test
    void theEditorKeepsEnPassantTheCountsAndTheVariant() {
        Game game = Game.start(Variant.CLASSIC, "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 20");
        try (RunningService service = RunningService.inProcess(data, game)) {
            BoardPage board = open(service);
            Page page = board.page();
            Locator fen = page.locator("#setup-fen");
            board.button("Settings").click();
            board.button("Set up a position").click();
            board.button("white rook").click();
            page.click("#setup [data-square=d7]");
            assertThat(fen).hasValue("4k3/3R4/8/3pP3/8/8/8/4K3 w - - 0 20");
            page.click("#setup [data-square=d7]");
            page.selectOption("#setup-en-passant", "d6");
            page.click("#setup [data-square=a1]");
            page.fill("#setup-move", "31");
            board.screenshot("editor");
            fen.press("Enter");

            JsonNode state = service.await(now -> now.get("fen").asText().contains("R3K3"));
            assertEquals("4k3/8/8/3pP3/8/8/8/R3K3 w - d6 0 31", state.get("fen").asText());
            assertEquals("classic", state.get("variant").asText());
        }
    }

    @Test
    void aTakeBackTakesTheTossOffThePanel() {
        try (RunningService service =
                RunningService.inProcess(data, Game.start(Variant.CAT).play("e4 d5"), true)) {
            BoardPage board = open(service);
            board.click("e4 d5");
            board.press();
            board.shows("#toss-title", "Heads");

            board.button("Take back").click();

            board.shows("#toss-title", "Every capture is a toss");
        }
    }

    @Test
    void errorsShowAboveAnOpenDialog() {
        Page page;
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CAT))) {
            BoardPage board = open(service);
            page = board.page();
            board.button("Settings").click();
        }
        page.selectOption("[data-setting=coin]", "real");

        for (String alert : List.of("#toast", "#offline")) {
            assertThat(page.locator("#settings " + alert)).isVisible();
            assertEquals(true, page.locator(alert).evaluate("""
                    alert => {
                      const { x, y, width, height } = alert.getBoundingClientRect();
                      alert.style.pointerEvents = 'auto';
                      return document.elementFromPoint(x + width / 2, y + height / 2) === alert;
                    }"""));
        }
        page.keyboard().press("Escape");
        assertThat(page.locator("body > #offline")).isVisible();
    }

    @Test
    void theFocusOutlivesItsControlAndAFinishedGameHasItsReview() {
        try (RunningService service =
                RunningService.inProcess(data, Game.start(Variant.CLASSIC).play("e4"))) {
            service.command("set opponent black 1");
            BoardPage board = open(service);
            Page page = board.page();
            board.button("Make its move").press("Enter");
            assertThat(board.square("e2")).isFocused();

            board.button("Take back").press("Enter");
            assertThat(page.locator("#actions :focus:enabled")).hasCount(1);

            board.type("d4");
            board.button("Resign").press("Enter");
            board.button("White resigns").press("Enter");
            assertThat(page.locator("#review-this")).hasAttribute("href", "/review?game=1");
            assertThat(page.locator("main :focus")).hasCount(1);

            board.button("Games").click();
            assertThat(page.locator("#games-list a")).hasAttribute("href", "/review?game=1");
        }
    }
}
