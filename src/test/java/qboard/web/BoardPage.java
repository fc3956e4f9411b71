package qboard.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.regex.Pattern;
import qboard.testing.Browser;
import qboard.testing.RunningService;
import qboard.text.Json;
import qboard.text.Words;

/** The board page, as a player uses it. */
record BoardPage(Page page) {
    /** Waits until the page may move the pieces. */
    BoardPage ready() {
        assertThat(page.locator("#button")).isVisible();
        return this;
    }

    Locator square(String name) {
        return page.locator("#board [data-square=" + name + "]");
    }

    /** Clicks squares that have spaces between them. */
    void click(String squares) {
        Words.split(squares).forEach(name -> square(name).click());
    }

    void drag(String from, String to) {
        square(from).dragTo(square(to), new Locator.DragToOptions().setSteps(3));
        assertThat(page.locator(".carried")).hasCount(0);
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    void press() {
        page.click("#button");
    }

    void type(String text) {
        assertThat(page.locator("dialog[open]")).hasCount(0);
        page.fill("#typed-text", text);
        page.press("#typed-text", "Enter");
    }

    /** Waits until every click so far has been answered. */
    void settle() {
        page.waitForFunction("() => document.getElementById('board').ariaBusy !== 'true'");
    }

    /** The moves of the game once the page has sent all that it will. */
    String moves(RunningService service) {
        settle();
        return String.join(" ", Json.texts(service.state().get("moves")));
    }

    void shows(String selector, String text) {
        assertThat(page.locator(selector)).containsText(text);
    }

    void prompts(String text) {
        shows("#prompt", text);
    }

    /** What a screen reader says of a square begins with this. */
    void has(String square, String words) {
        assertThat(square(square)).hasAttribute("aria-label", Pattern.compile("^" + square + ", " + words));
    }

    /** The light under a square is on, in a colour that the condition on r, g and b holds for. */
    void glows(String square, String condition) {
        page.waitForFunction(
                "glow => { const [r, g, b] = (glow.style.color.match(/[\\d.]+/g) ?? []).map(Number);"
                        + " return glow.style.opacity > 0.2 && " + condition + "; }",
                square(square).locator(".glow").elementHandle());
    }

    void screenshot(String name) {
        assertThat(page.locator(".thrown")).hasCount(0);
        page.mouse().move(0, 0);
        Browser.screenshot(page, name);
    }
}
