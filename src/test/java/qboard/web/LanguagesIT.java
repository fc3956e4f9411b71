package qboard.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import qboard.game.Game;
import qboard.game.Variant;
import qboard.testing.Await;
import qboard.testing.Browser;
import qboard.testing.RunningService;
import qboard.text.Language;
import qboard.text.Message;

/** Choosing a language in a browser, typing in it, and hearing it. */
class LanguagesIT {
    @RegisterExtension
    final Browser browser = new Browser();

    @TempDir
    Path data;

    private static String turn(String tag, String side) {
        return Language.builtIn(tag).say(Message.of("prompt.turn", Message.of("side." + side)));
    }

    @Test
    void eachPageHasItsOwnLanguageOrFollowsTheBoards() {
        try (RunningService service =
                RunningService.inProcess(data, Game.start(Variant.CAT).play("g1f3 e7e5"))) {
            BoardPage own = new BoardPage(browser.open(service.url())).ready();
            BoardPage phone = new BoardPage(browser.open(
                    service.url(),
                    new NewContextOptions()
                            .setLocale("fr-CA")
                            .setExtraHTTPHeaders(Map.of("X-Forwarded-For", "192.0.2.7"))));
            phone.prompts(turn("fr", "white"));

            service.command("set language es");
            own.prompts(turn("es", "white"));
            own.page().selectOption("#language", "de");
            own.prompts(turn("de", "white"));
            own.ready().type("Springer f3-e5");

            assertThat(own.page().locator("#toss-title")).containsText("Springer f3-e5");
            assertThat(phone.page().locator("#toss-title")).containsText("Cavalier f3-e5");
            own.page().selectOption("#language", "");
            assertThat(own.page().locator("#toss-title")).containsText("Caballo f3-e5");
        }
    }

    @Test
    void aVisitorsLanguageLastsUntilAttract() throws IOException {
        try (RunningService service = RunningService.process(data, "demo", "--board", "virtual")) {
            Page screen = browser.open(service.url() + "show");
            service.command("demo choose");
            assertThat(screen.locator("#languages")).isVisible();
            service.events("+e6");
            assertThat(screen.locator("html")).hasAttribute("lang", "fr");

            screen.selectOption("#language", "de");
            assertThat(screen.locator("#title")).hasText(Language.builtIn("de").say(Message.of("lobby.title")));
            service.command("demo attract");
            assertThat(screen.locator("#instruction")).hasText("Press the button to play");
        }
    }

    @Test
    void movesAndPromptsAreSpokenOnlyOnceThatIsAskedFor() {
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CAT))) {
            for (String path : List.of("", "show")) {
                service.command("new cat");
                service.post("/api/arrange", "");
                Page page = browser.open(service.url() + path + "?language=de");
                page.evaluate(
                        "() => { window.said = []; speechSynthesis.speak = ({ lang, text }) => said.push(`${lang}: ${text}`); }");
                page.clock().install();
                service.events("-e2 +e4");
                service.await(state -> !state.get("lastMove").isNull());
                assertThat(page.locator("#board [data-square=e4]"))
                        .hasAttribute("aria-label", Pattern.compile("Bauer"));
                page.clock().runFor(1_000);
                assertEquals("", said(page));

                page.click("#speech");
                service.events("-g8 +f6");
                Await.until("the move", () -> said(page).matches("(?s).*de: [^|]*Springer[^|]*f6.*"));
                Await.until("the turn", () -> said(page).endsWith(turn("de", "white")));

                page.reload();
                assertThat(page.locator("#speech")).hasAttribute("aria-pressed", "true");
                page.close();
            }
        }
    }

    private static String said(Page page) {
        return (String) page.evaluate("said.join('|')");
    }

    @Test
    void scriptsWordEveryMessageAsTheServiceDoes() {
        List<String> keys = Message.patterns().keySet().stream()
                .filter(key -> key.startsWith("page."))
                .toList();
        try (RunningService service = RunningService.inProcess(data, Game.start(Variant.CAT))) {
            Page page = browser.open(service.url() + "show");
            for (String tag : Language.BUILT_IN) {
                page.navigate(service.url() + "show?language=" + tag);
                List<String> expected = new ArrayList<>();
                for (String key : keys) {
                    for (Object arg : List.of(0, 1, 2, 21, Message.of("kind.queen"), Message.of("kind.pawn"))) {
                        expected.add(Language.builtIn(tag).say(Message.of(key, arg, arg, arg, arg, arg)));
                    }
                }

                assertEquals(expected, page.evaluate("""
                        async (keys) => {
                          const { Phrase, say } = await import('/assets/common/say.js');
                          const args = [0, 1, 2, 21, new Phrase('kind.queen'), new Phrase('kind.pawn')];
                          return keys.flatMap((key) => args.map((arg) => say(key, ...Array(5).fill(arg))));
                        }""", keys));
            }
        }
    }
}
