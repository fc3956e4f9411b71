package qboard.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.testing.Browser;
import qboard.testing.RunningService;

/** Measures the page on narrow phones, in English and with every text a third longer. */
class PhoneIT {
    /** Every word grows, as German's do, and so cannot break anywhere new. */
    private static final String LENGTHEN = """
            () => {
              const longer = (text) => text.replace(/\\p{L}{2,}/gu, (word) => word + word.slice(0, Math.round(word.length / 3)));
              const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
              const undo = [];
              while (texts.nextNode()) {
                const [node, was] = [texts.currentNode, texts.currentNode.data];
                undo.push(() => (node.data = was));
                node.data = longer(was);
              }
              for (const field of document.querySelectorAll('[placeholder]')) {
                const was = field.placeholder;
                undo.push(() => (field.placeholder = was));
                field.placeholder = longer(was);
              }
              return () => undo.forEach((step) => step());
            }""";

    private static final String SMALL = """
            [...(document.querySelector('dialog[open]') ?? document.body).querySelectorAll('button, a, select, input, summary, .square[tabindex]')]
              .filter((control) => control.checkVisibility())
              .map((control) => [control, (control.type === 'checkbox' ? control.closest('label') : control).getBoundingClientRect()])
              .filter(([, box]) => Math.min(box.width, box.height) < 43.95)
              .map(([{ tagName, id, textContent }, box]) => `${tagName}#${id} "${textContent.trim().slice(0, 30)}" is ${box.width} by ${box.height}`)""";

    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path data;

    private final List<String> faults = new ArrayList<>();

    private BoardPage open(RunningService service, int width) {
        return open(service.url(), width).ready();
    }

    private BoardPage open(String url, int width) {
        NewContextOptions phone = new NewContextOptions()
                .setViewportSize(width, 740)
                .setIsMobile(true)
                .setHasTouch(true)
                .setReducedMotion(ReducedMotion.REDUCE);
        return new BoardPage(browser.open(url, phone));
    }

    private void measure(BoardPage board, String name) {
        Page page = board.page();
        int width = page.viewportSize().width;
        Fit.texts(page.evaluate(SMALL)).forEach(fault -> faults.add(name + ": " + fault));
        Fit.cut(page).forEach(fault -> faults.add(name + ": " + fault));
        Fit.cut(page, LENGTHEN).forEach(fault -> faults.add(name + ", longer: " + fault));
        if (Boolean.getBoolean("screenshots")) {
            board.screenshot("phone-" + width + "-" + name);
        }
    }

    private void measureDialog(BoardPage board, String id, String loaded) {
        board.page().locator("[data-opens=" + id + "]").dispatchEvent("click");
        assertThat(board.page().locator("#" + id + " " + loaded).first()).isVisible();
        measure(board, id);
        board.page().keyboard().press("Escape");
    }

    @ParameterizedTest
    @ValueSource(ints = {360, 390})
    void targetsAreLargeEnoughAndNoLabelIsCut(int width) {
        Game game = Game.start(Variant.CAT, "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1");
        try (RunningService service = RunningService.inProcess(data, game)) {
            Stream.of("set clock 30+20", "set coin real", "set opponent black 1")
                    .forEach(service::command);
            BoardPage board = open(service, width);
            board.click("e7 d8");
            assertThat(board.page().locator("#promotion")).isVisible();
            measure(board, "promotion");
            board.button("Queen").tap();
            assertThat(board.button("Heads")).isVisible();
            measure(board, "declared");
            board.button("Heads").tap();
            assertThat(board.button("Make its move")).isVisible();
            measure(board, "proposal");
            service.command("resign white");
            assertThat(board.page().locator("#review-this")).isVisible();
            measure(board, "result");
            service.command("hold");
            board.prompts("Menu");
            measure(board, "menu");

            measureDialog(board, "games", "#review-move");
            measureDialog(board, "help", "a[href='/lights']");
            for (String dialog : List.of("settings", "setup", "remote", "names", "resigning")) {
                measureDialog(board, dialog, "h2");
            }
        }
        assertEquals("", String.join("\n", faults));
    }

    @Test
    void lessonsTheDemoAndAGuestsControlsFitToo() throws IOException {
        try (RunningService service = RunningService.process(data, "play", "--board", "virtual")) {
            BoardPage board = open(service, 360);
            Page page = board.page();
            assertThat(page.locator("#learn-welcome")).isVisible();
            measure(board, "welcome");
            page.tap("#learn");
            assertThat(page.locator("#lessons")).isVisible();
            measure(board, "lessons");
            page.locator("[data-lesson]").first().tap();
            assertThat(page.locator("#lesson")).isVisible();
            measure(board, "lesson");

            Stream.of("lesson stop", "demo choose").forEach(service::command);
            assertThat(page.locator("#demo button").first()).isVisible();
            measure(board, "demo");

            service.command("demo stop");
            BoardPage guest = open(
                    RunningService.ok(service.post("/api/invite", "white"))
                            .get("url")
                            .asText(),
                    360);
            assertThat(guest.page().locator("#guest")).isVisible();
            guest.click("e2 e4");
            measure(guest, "guest");
        }
        assertEquals("", String.join("\n", faults));
    }

    @ParameterizedTest
    @ValueSource(ints = {360, 390})
    void theWhatIfIsRightUnderItsBoard(int width) {
        Game game = Game.start(Variant.ENTANGLEMENT).play("a2a5 h7h4 b2b5 g7g4 c2c5");
        try (RunningService service = RunningService.inProcess(data, game)) {
            BoardPage board = open(service, width);
            Page page = board.page();
            measure(board, "tokens");
            board.square("b5").tap();
            page.tap("#identities [value=Q]");
            board.has("a5", "white rook");
            measure(board, "what-if");

            BoundingBox squares = page.locator("#board").boundingBox();
            BoundingBox identities = page.locator("#identities").boundingBox();
            assertTrue(identities.y + identities.height - squares.y - squares.height < 130);
            assertTrue(squares.y >= 0 && identities.y + identities.height <= 740);
        }
        assertEquals("", String.join("\n", faults));
    }
}
