package qboard.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import qboard.testing.Browser;
import qboard.testing.RunningService;

/** Lessons, puzzles and hints on the board page, by clicks alone. */
class LearnIT {
    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path data;

    @Test
    void aNewcomerLearnsAndGetsTheGameBack() throws IOException {
        try (RunningService service = RunningService.process(data, "play", "--board", "virtual")) {
            BoardPage board = new BoardPage(browser.open(service.url())).ready();
            assertThat(board.button("Take a lesson")).isInViewport();
            board.screenshot("learn-welcome");
            board.click("e2 e4");
            service.await(state -> state.get("moves").size() == 1);

            lesson(board, service);
            puzzle(board);

            board.button("Learn").click();
            assertThat(board.page().locator("#lessons .done")).hasCount(2);
            assertThat(board.button("Puzzle 2 of 32 (done)")).isVisible();
            board.screenshot("learn-list");
            board.button("Close").click();

            board.button("Back to my game").click();
            board.prompts("Black to move");
            board.has("e4", "white pawn");
            assertThat(board.page().locator("#lesson")).isHidden();
            followHint(board, service);

            onAPhone(new BoardPage(browser.openOnPhone(service.url())).ready());
        }
    }

    private void lesson(BoardPage board, RunningService service) {
        board.button("Learn").click();
        board.button("Heads captures").click();
        board.shows("#lesson", "Lesson 1 of 7");
        board.prompts("Lift your rook");
        Page screen = browser.open(service.url() + "show");
        assertThat(screen.locator("#title")).hasText("Heads captures");
        assertThat(screen.locator("#truth")).containsText("fixed");
        screen.close();

        board.click("d3");
        board.prompts("Press the button");
        board.press();
        board.prompts("Heads!");
        board.click("d6");
        board.shows("#status", "On heads you capture as usual");
        assertThat(board.page().locator("#lesson .primary")).hasText("Next");
        board.screenshot("learn-lesson");
        board.button("Next").click();
        board.shows("#lesson", "Lesson 2 of 7");
    }

    private void puzzle(BoardPage board) {
        board.button("Learn").click();
        board.button("Puzzle 2 of 32").click();
        board.prompts("Mate in one move");

        board.click("c2 c5");
        board.shows("#status", "that is not the one");
        board.has("c2", "white rook");
        board.button("Hint").click();
        board.shows("#status", "move the rook on c2");
        board.screenshot("learn-puzzle");
        board.click("c2 c8");
        board.shows("#status", "Your move needed no luck");

        board.button("Again").click();
        board.prompts("Mate in one move");
    }

    private static void followHint(BoardPage board, RunningService service) {
        board.button("Hint").click();
        String from = service.await(state -> state.hasNonNull("hint"))
                .at("/hint/from")
                .asText();
        Assertions.assertThat(service.state().at("/hint/to").isNull()).isTrue();
        board.button("Show the move").click();
        String to = service.await(state -> state.at("/hint/to").isTextual())
                .at("/hint/to")
                .asText();
        board.click(from + " " + to);
        Assertions.assertThat(
                        service.await(state -> state.get("moves").size() == 2).get("moves"))
                .hasToString("[\"e2e4\",\"" + from + to + "\"]");
    }

    /** A puzzle with tokens, and nothing too small to tap or too wide to see. */
    private static void onAPhone(BoardPage phone) {
        Page page = phone.page();
        assertThat(phone.button("Learn")).isInViewport();
        phone.button("Learn").tap();
        assertThat(page.locator("#lessons")).isVisible();
        Browser.screenshot(page, "learn-phone-list");
        fitForFingers(page.locator("#lessons button"));

        phone.button("Puzzle 17 of 32").tap();
        phone.prompts("settles the most");
        fitForFingers(page.locator("#lesson button:visible"));
        Browser.screenshot(page, "learn-phone-puzzle");
        phone.square("a4").tap();
        phone.square("b3").tap();
        phone.prompts("Solved!");
    }

    private static void fitForFingers(Locator buttons) {
        Assertions.assertThat(buttons.all())
                .map(Locator::boundingBox)
                .isNotEmpty()
                .allMatch(box -> box.width >= 44 && box.height >= 44 && box.x + box.width <= 360);
    }
}
